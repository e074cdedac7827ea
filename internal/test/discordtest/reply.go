package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// The kinds of first reply.
const (
	replyMessage  = 4
	deferMessage  = 5
	deferUpdate   = 6
	updateMessage = 7
	replyChoices  = 8
	replyForm     = 9
)

// InteractionSecret begins the token of every interaction.
const InteractionSecret = "interaction-secret-"

// An Interaction is one use of a command, button or form.
type Interaction struct {
	id    string
	kind  int
	user  User
	under *Message // whose button was pressed
	event object
	sent  time.Time

	answer  Answer
	deleted bool // the first reply
	done    chan struct{}
}

// An Answer is what an interaction led to. If the bot deleted a deferral, the
// message is the follow-up that took its place.
type Answer struct {
	Message
	Choices  []Choice      // for autocomplete
	Form     Form          // if that is what the user was shown
	Deferred bool          // the first reply only promised the message
	InPlace  bool          // the message replaced the one whose button was pressed
	First    time.Duration // until the first reply
	Whole    time.Duration // until the message
}

// A Form asks for one line of text, or for a file.
type Form struct {
	ID, Title, Label, Placeholder, Value string

	field string
	kind  int
	under *Message
}

// Repeat delivers the interaction's event a second time.
func (i *Interaction) Repeat() {
	s := i.user.Channel.server
	s.change(func() { s.dispatch("INTERACTION_CREATE", i.event) })
}

// AwaitFirstReply waits until the bot has answered or promised to.
func (i *Interaction) AwaitFirstReply() {
	s := i.user.Channel.server
	s.t.Helper()
	s.Await("a first reply", func() (replied bool) {
		s.change(func() { replied = i.answer.First > 0 })
		return replied
	})
}

// Answer waits for the whole answer.
func (i *Interaction) Answer() (a Answer) {
	s := i.user.Channel.server
	s.t.Helper()
	select {
	case <-i.done:
	case <-time.After(patience):
		s.t.Fatal("the interaction got no answer")
	}
	s.change(func() { a = i.answer })
	return a
}

// Answered reports whether the whole answer has come.
func (i *Interaction) Answered() (answered bool) {
	i.user.Channel.change(func() { answered = i.answer.Whole > 0 })
	return answered
}

func (s *Server) routeReplies() {
	s.handle("PUT /applications/"+BotID+"/commands", s.authorised(s.register))
	s.handle("POST /interactions/{id}/{token}/callback", s.firstReply)
	s.handle("PATCH /webhooks/"+BotID+"/{token}/messages/@original", s.later(s.editReply))
	s.handle("DELETE /webhooks/"+BotID+"/{token}/messages/@original", s.later(deleteReply))
	s.handle("POST /webhooks/"+BotID+"/{token}", s.later(s.followUp))
	s.mux.HandleFunc("GET /attachments/{id}", func(w http.ResponseWriter, r *http.Request) {
		var data []byte
		s.change(func() { data = s.files[r.PathValue("id")] })
		if data == nil {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(data) // the client may stop at its size limit
	})
}

func (s *Server) firstReply(r *http.Request) reply {
	i := s.interactions[r.PathValue("token")]
	if i == nil || i.id != r.PathValue("id") || time.Since(i.sent) > 3*time.Second {
		return refuse(http.StatusNotFound, 10062, "Unknown interaction")
	}
	if i.answer.First > 0 {
		return refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	}
	var body struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	files, err := decode(r, &body)
	if err == nil {
		err = i.reply(body.Type, string(body.Data), files)
	}
	if err != nil {
		return s.invalid(err)
	}
	return reply{status: http.StatusNoContent}
}

func (i *Interaction) reply(kind int, data string, files []File) error {
	a := &i.answer
	a.First = max(1, time.Since(i.sent))
	a.Deferred = kind == deferMessage || kind == deferUpdate
	a.InPlace = kind == updateMessage || kind == deferUpdate
	switch {
	case kind < replyMessage || kind > replyForm, (kind == replyChoices) != (i.kind == optionTyped),
		a.InPlace && i.under == nil, kind == replyForm && i.kind == formSent:
		return fmt.Errorf("a reply of type %d does not suit an interaction of type %d", kind, i.kind)
	case kind == replyChoices:
		defer i.finish()
		var list struct{ Choices []Choice }
		err := strictly(strings.NewReader(data), &list)
		a.Choices = list.Choices
		return errors.Join(err, validateChoices(a.Choices))
	case kind == replyForm:
		defer i.finish()
		return i.showForm(data)
	}
	var p payload
	if err := strictly(strings.NewReader(data), &p); err != nil {
		return err
	}
	if a.Message = i.newMessage(p); a.InPlace {
		a.Message = *i.under
	}
	if a.Deferred {
		return nil
	}
	return i.show(p, files)
}

// The kinds of component in a form.
const (
	textInput = 4
	formLabel = 18
	fileInput = 19
)

// showForm refuses a text input in an action row, which Discord has deprecated.
func (i *Interaction) showForm(data string) error {
	var form struct {
		ID     string `json:"custom_id"`
		Title  string
		Labels []struct {
			Type  int
			Label string
			Input struct {
				ID                 string `json:"custom_id"`
				Type, Style        int
				Required           bool
				Placeholder, Value string
			} `json:"component"`
		} `json:"components"`
	}
	err := strictly(strings.NewReader(data), &form)
	if err != nil || len(form.Labels) != 1 || form.Labels[0].Type != formLabel || form.Labels[0].Input.Type != textInput && form.Labels[0].Input.Type != fileInput {
		return errors.Join(errors.New("a form is expected to have one text or file input, in a label"), err)
	}
	label, input := form.Labels[0].Label, form.Labels[0].Input
	i.answer.Form = Form{form.ID, form.Title, label, input.Placeholder, input.Value, input.ID, input.Type, i.under}
	if !within(form.ID, 100) || !within(form.Title, 45) || !within(label, 45) || !within(input.ID, 100) || length(input.Placeholder) > 100 {
		return fmt.Errorf("the form %q breaks a limit", form.Title)
	}
	return nil
}

func (i *Interaction) newMessage(p payload) Message {
	c := i.user.Channel
	return Message{ID: c.server.newID(), Ephemeral: p.Flags&ephemeral != 0, author: BotID, fromBot: true, interaction: i.id, uploadLimit: i.user.UploadLimit, channel: c}
}

// show gives the answer its message.
func (i *Interaction) show(p payload, files []File) error {
	defer i.finish()
	return i.place(&i.answer.Message, p, files)
}

// place changes m, and puts it in the channel unless it is private.
func (i *Interaction) place(m *Message, p payload, files []File) (err error) {
	*m, err = p.apply(*m, files)
	m.Pings = p.pings(m.Content)
	c := i.user.Channel
	switch kept := c.message(m.ID); {
	case kept != nil:
		m.Edits++
		*kept = *m
	case !m.Ephemeral:
		c.messages = append(c.messages, new(*m))
	}
	return err
}

func (i *Interaction) finish() {
	if i.answer.Whole == 0 {
		i.answer.Whole = max(1, time.Since(i.sent))
		close(i.done)
	}
}

// later serves what may follow a first reply.
func (s *Server) later(e func(*http.Request, *Interaction) reply) endpoint {
	return func(r *http.Request) reply {
		i := s.interactions[r.PathValue("token")]
		if i == nil || i.answer.First == 0 || time.Since(i.sent) > 15*time.Minute {
			return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		}
		return e(r, i)
	}
}

func (s *Server) editReply(r *http.Request, i *Interaction) reply {
	if i.deleted {
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	var p payload
	files, err := decode(r, &p)
	if err == nil {
		err = i.show(p, files)
	}
	if err != nil {
		return s.invalid(err)
	}
	return ok(i.answer.wire())
}

func deleteReply(_ *http.Request, i *Interaction) reply {
	i.deleted = true
	i.user.Channel.remove(i.answer.ID)
	return reply{status: http.StatusNoContent}
}

func (s *Server) followUp(r *http.Request, i *Interaction) reply {
	var p payload
	files, err := decode(r, &p)
	m := i.newMessage(p)
	switch unanswered := i.answer.Whole == 0; {
	case err != nil:
	case unanswered && !i.deleted && !i.answer.InPlace: // it takes the deferral's place, private or not
		err = i.show(p, files)
	case unanswered:
		i.answer.Message, i.answer.InPlace = m, false
		err = i.show(p, files)
	default:
		err = i.place(&m, p, files)
	}
	if err != nil {
		return s.invalid(err)
	}
	return ok(m.wire())
}
