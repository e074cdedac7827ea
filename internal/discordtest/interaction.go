package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// The kinds of interaction, and of first reply.
const (
	commandUsed   = 2
	buttonPressed = 3
	optionTyped   = 4

	replyMessage  = 4
	deferMessage  = 5
	deferUpdate   = 6
	updateMessage = 7
	replyChoices  = 8
)

// A User uses the bot in a channel.
type User struct {
	ID      string
	Locale  string // "en-GB" if empty
	Channel *Channel
}

// Options are a command's options by name: a string, a bool or an Attachment each.
type Options map[string]any

// An Attachment is a file that a user gives a command.
type Attachment struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// An Interaction is one use of a command or button.
type Interaction struct {
	id     string
	kind   int
	user   User
	sent   time.Time
	answer Answer
	done   chan struct{}
}

// An Answer is what an interaction led to.
type Answer struct {
	Message
	Choices  []Choice      // for autocomplete
	Deferred bool          // the first reply only promised the message
	InPlace  bool          // the message replaced the one whose button was pressed
	First    time.Duration // until the first reply
	Whole    time.Duration // until the message
}

// Upload puts a file on Discord's content server.
func (s *Server) Upload(data []byte) Attachment {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := s.newID()
	s.files[id] = data
	return Attachment{URL: s.URL + "/attachments/" + id + "?ex=ffffffff&hm=signature", Size: len(data)}
}

// Command uses a slash command.
func (u User) Command(name string, options Options) *Interaction {
	list, attachments := []object{}, object{}
	for name, value := range options {
		option := object{"name": name, "type": 3, "value": value}
		switch value.(type) {
		case bool:
			option["type"] = 5
		case Attachment:
			option["type"], option["value"], attachments["1"] = 11, "1", value
		}
		list = append(list, option)
	}
	return u.interact(commandUsed, object{"type": 1, "name": name, "options": list, "resolved": object{"attachments": attachments}}, nil)
}

// Type asks for suggestions for an option that is half typed.
func (u User) Type(command, option, text string) *Interaction {
	return u.interact(optionTyped, object{"type": 1, "name": command, "options": []object{
		{"name": option, "type": 3, "value": text, "focused": true},
	}}, nil)
}

// Press presses the button of a message that has the given label.
func (u User) Press(m Message, label string) *Interaction {
	t := u.Channel.server.t
	t.Helper()
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Label == label && !b.Disabled })
	if i < 0 {
		t.Fatalf("no button %q to press among %+v under %q", label, m.Buttons, m.Content)
	}
	return u.interact(buttonPressed, object{"component_type": 2, "custom_id": m.Buttons[i].CustomID}, &m)
}

func (u User) interact(kind int, data object, pressed *Message) *Interaction {
	s := u.Channel.server
	s.t.Helper()
	var i *Interaction
	s.Await("the bot to connect", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.ready == nil {
			return false
		}
		i = &Interaction{id: s.newID(), kind: kind, user: u, sent: time.Now(), done: make(chan struct{})}
		token := InteractionSecret + i.id
		s.interactions[token] = i
		event := object{
			"id": i.id, "application_id": BotID, "type": kind, "token": token, "data": data,
			"guild_id": GuildID, "channel_id": u.Channel.ID, "locale": cmp.Or(u.Locale, "en-GB"),
			"member": object{"user": object{"id": u.ID}},
		}
		if pressed != nil {
			event["message"], i.answer.Message = pressed.wire(), *pressed
		}
		s.dispatch("INTERACTION_CREATE", event)
		return true
	})
	return i
}

// InteractionSecret begins the token of every interaction.
const InteractionSecret = "interaction-secret-"

// AwaitFirstReply waits until the bot has answered or promised to.
func (i *Interaction) AwaitFirstReply() {
	s := i.user.Channel.server
	s.t.Helper()
	s.Await("a first reply", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return i.answer.First > 0
	})
}

// Answer waits for the whole answer.
func (i *Interaction) Answer() Answer {
	t := i.user.Channel.server.t
	t.Helper()
	select {
	case <-i.done:
	case <-time.After(patience):
		t.Fatal("the interaction got no answer")
	}
	return i.answer
}

func (s *Server) routeInteractions(mux *http.ServeMux) {
	mux.Handle("PUT /applications/"+BotID+"/commands", s.locked(s.authorised(s.register)))
	mux.Handle("POST /interactions/{id}/{token}/callback", s.locked(s.firstReply))
	mux.Handle("PATCH /webhooks/"+BotID+"/{token}/messages/@original", s.locked(s.laterReply))
	mux.HandleFunc("GET /attachments/{id}", func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		data, found := s.files[r.PathValue("id")]
		s.mu.Unlock()
		if !found {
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
		Type int     `json:"type"`
		Data payload `json:"data"`
	}
	files, err := decode(r, &body)
	if err != nil {
		return s.invalid(err)
	}
	a := &i.answer
	a.First = max(1, time.Since(i.sent))
	a.Deferred = body.Type == deferMessage || body.Type == deferUpdate
	a.InPlace = body.Type == updateMessage || body.Type == deferUpdate
	if !a.InPlace {
		a.Message = Message{ID: s.newID(), Ephemeral: body.Data.Flags&ephemeral != 0, author: BotID, interaction: i.id}
	}
	switch {
	case body.Type < replyMessage || body.Type > replyChoices,
		(body.Type == replyChoices) != (i.kind == optionTyped),
		a.InPlace && i.kind != buttonPressed:
		err = fmt.Errorf("a reply of type %d does not suit an interaction of type %d", body.Type, i.kind)
	case body.Type == replyChoices:
		a.Choices, err = body.Data.Choices, validateChoices(body.Data.Choices)
		close(i.done)
	case !a.Deferred:
		err = i.finish(body.Data, files)
	}
	if err != nil {
		return s.invalid(err)
	}
	return reply{status: http.StatusNoContent}
}

func (s *Server) laterReply(r *http.Request) reply {
	i := s.interactions[r.PathValue("token")]
	if i == nil || !i.answer.Deferred || i.answer.Whole > 0 {
		return s.invalid(errors.New("an answer was edited that was not promised"))
	}
	var p payload
	files, err := decode(r, &p)
	if err == nil {
		err = i.finish(p, files)
	}
	if err != nil {
		return s.invalid(err)
	}
	return ok(i.answer.wire())
}

func (i *Interaction) finish(p payload, files []File) (err error) {
	defer close(i.done)
	a := &i.answer
	a.Message, err = p.apply(a.Message, files)
	a.Pings, a.Whole = p.pings(a.Content), max(1, time.Since(i.sent))
	if !a.Ephemeral && !a.InPlace {
		c, public := i.user.Channel, a.Message
		c.messages = append(c.messages, &public)
	}
	return err
}
