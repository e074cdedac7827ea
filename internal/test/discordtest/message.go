package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"
)

// A Message is what a reader sees.
type Message struct {
	ID        string
	Content   string
	Buttons   []Button
	Files     []File
	Pings     []string // the mentions that notified someone: "@everyone", "<@&role>" or "<@user>"
	Mentions  []string // the mentions that are highlighted, which each edit decides anew
	Ephemeral bool
	Edits     int
	Published bool     // to an announcement channel's followers
	Reactions []string // the bot's
	RepliesTo string   // a message's id

	author      string
	nick        string
	edited      time.Time // by a user
	fromBot     bool
	odd         bool   // has fields of types that Discord's docs do not give
	forwards    string // the text of the message that it forwards
	interaction string // the id of the interaction that it answers
	uploadLimit int
	channel     *Channel
}

// A Button is one of a message's buttons, or a list of members to pick from.
type Button struct {
	Type     int    `json:"type"`
	Style    int    `json:"style"`
	Label    string `json:"label"`
	CustomID string `json:"custom_id,omitempty"`
	URL      string `json:"url,omitempty"`
	Disabled bool   `json:"disabled"`

	Placeholder string `json:"placeholder,omitempty"` // of a list
}

// memberList is the type of component that picks a user.
const memberList = 5

// A File is an attachment.
type File struct {
	Name string
	Alt  string
	Data []byte
}

// Spoiler reports whether the file is shown blurred.
func (f File) Spoiler() bool { return strings.HasPrefix(f.Name, "SPOILER_") }

const ephemeral = 64

var mentions = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`@everyone|@here|<@[&!]?\d+>`) })

// A payload is a request to make or change a message. What an edit leaves out
// stays as it was.
type payload struct {
	Content    *string `json:"content"`
	Components *[]struct {
		Type    int      `json:"type"`
		Buttons []Button `json:"components"`
	} `json:"components"`
	Attachments *[]struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	} `json:"attachments"`
	AllowedMentions *struct {
		Parse       []string `json:"parse"`
		Roles       []string `json:"roles"`
		Users       []string `json:"users"`
		RepliedUser bool     `json:"replied_user"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`
	ThreadName   string `json:"thread_name"`
	Reference    struct {
		Type       int    `json:"type"`
		Message    string `json:"message_id"`
		FailIfGone *bool  `json:"fail_if_not_exists"` // true if left out
	} `json:"message_reference"`
}

// strictly is stricter than Discord about unknown keys, so that a misspelt one shows.
func strictly(body io.Reader, v any) error {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	return decoder.Decode(v)
}

// decode reads a JSON or multipart request into v, and returns its files.
func decode(r *http.Request, v any) ([]File, error) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "application/json" {
		return nil, strictly(r.Body, v)
	}
	if r.ContentLength > 25<<20 {
		return nil, errors.New("a request is over 25 MiB")
	}
	if err := r.ParseMultipartForm(25 << 20); err != nil {
		return nil, err
	}
	files := make([]File, len(r.MultipartForm.File))
	for i := range files {
		file, header, err := r.FormFile(fmt.Sprintf("files[%d]", i))
		if err != nil {
			return nil, err
		}
		files[i].Name = header.Filename
		if files[i].Data, err = io.ReadAll(file); err != nil {
			return nil, err
		}
	}
	return files, strictly(strings.NewReader(r.FormValue("payload_json")), v)
}

// apply returns m as the payload and its files change it.
func (p payload) apply(m Message, files []File) (Message, error) {
	if p.Content != nil {
		m.Content = *p.Content
	}
	if p.Components != nil {
		m.Buttons = nil
		for i, row := range *p.Components {
			if i >= 5 || row.Type != 1 || len(row.Buttons) < 1 || len(row.Buttons) > 5 {
				return m, errors.New("a message has at most 5 rows of 1 to 5 buttons")
			}
			if len(row.Buttons) > 1 && slices.ContainsFunc(row.Buttons, func(b Button) bool { return b.Type == memberList }) {
				return m, errors.New("a list fills its row")
			}
			m.Buttons = append(m.Buttons, row.Buttons...)
		}
	}
	if p.Attachments != nil {
		m.Files = nil
		for _, attachment := range *p.Attachments {
			i, err := strconv.Atoi(attachment.ID)
			if err != nil || i < 0 || i >= len(files) {
				return m, fmt.Errorf("attachment %s was not uploaded", attachment.ID)
			}
			files[i].Alt = attachment.Description
		}
	}
	m.Files = slices.Concat(m.Files, files)
	m.Mentions = p.pings(m.Content)
	m.RepliesTo = cmp.Or(p.Reference.Message, m.RepliesTo)
	if length(p.Nonce) > 25 {
		return m, errors.New("a nonce is over 25 characters")
	}
	if allowed := p.AllowedMentions; allowed != nil && max(len(allowed.Users), len(allowed.Roles)) > 100 {
		return m, errors.New("over 100 users or roles may be pinged")
	}
	return m, m.validate()
}

func (m Message) validate() error {
	switch {
	case m.Content == "" && len(m.Files) == 0 && len(m.Buttons) == 0:
		return errors.New("a message is empty")
	case length(m.Content) > 2000:
		return fmt.Errorf("content of %d characters is over 2000", length(m.Content))
	case len(m.Files) > 10:
		return errors.New("a message has over 10 files")
	}
	for _, file := range m.Files {
		if len(file.Data) > cmp.Or(m.uploadLimit, defaultUploadLimit) || length(file.Alt) > 1024 {
			return fmt.Errorf("%s is over the upload limit, or its alt text over 1024 characters", file.Name)
		}
	}
	seen := map[string]bool{}
	for _, b := range m.Buttons {
		const link = 5
		valid := b.Style >= 1 && b.Style < link && within(b.CustomID, 100) && b.URL == "" && !seen[b.CustomID]
		if b.Style == link {
			valid = within(b.URL, 512) && strings.HasPrefix(b.URL, "http") && b.CustomID == ""
		}
		if valid = valid && b.Type == 2 && within(b.Label, 80); b.Type == memberList {
			valid = within(b.CustomID, 100) && !seen[b.CustomID] && within(b.Placeholder, 150) && b.Label == ""
		}
		if !valid {
			return fmt.Errorf("the button %+v is malformed, too long or not unique", b)
		}
		seen[b.CustomID] = true
	}
	return nil
}

// pings returns the mentions in content that the payload lets notify someone.
func (p payload) pings(content string) []string {
	var pings []string
	for _, mention := range mentions().FindAllString(content, -1) {
		allowed, id := p.AllowedMentions, strings.Trim(mention, "<@&!>")
		switch {
		case allowed == nil:
		case strings.HasPrefix(mention, "<@&") && (slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id)):
		case strings.HasPrefix(mention, "<@&"):
			continue
		case mention[0] == '<' && (slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id)):
		case mention[0] == '<' || !slices.Contains(allowed.Parse, "everyone"):
			continue
		}
		pings = append(pings, mention)
	}
	return pings
}

// wire returns the message as the API shows it.
func (m Message) wire() object {
	wire := object{"id": m.ID, "type": 0, "content": m.Content, "author": object{"id": m.author, "bot": m.fromBot}, "member": object{"nick": m.nick}, "components": []object{}}
	if sent, err := discordgo.SnowflakeTimestamp(m.ID); err == nil {
		wire["timestamp"] = sent.Format(time.RFC3339Nano)
	}
	if !m.edited.IsZero() {
		wire["edited_timestamp"] = m.edited.Format(time.RFC3339Nano)
	}
	if m.channel != nil {
		wire["channel_id"] = m.channel.ID
	}
	attachments := []object{}
	for _, file := range m.Files {
		attachments = append(attachments, object{"filename": file.Name, "content_type": mime.TypeByExtension(path.Ext(file.Name))})
	}
	wire["attachments"] = attachments
	if m.forwards != "" {
		wire["message_reference"], wire["message_snapshots"] = object{"type": 1}, []object{{"message": object{"content": m.forwards}}}
	}
	if m.RepliesTo != "" {
		wire["type"], wire["message_reference"] = 19, object{"message_id": m.RepliesTo}
	}
	if len(m.Buttons) > 0 {
		wire["components"] = []object{{"type": 1, "components": m.Buttons}}
	}
	if m.author == stranger || m.fromBot && m.author != BotID && len(m.Files) == 0 {
		// Other bots use components that discordgo cannot decode.
		wire["components"] = []object{{"type": 17, "components": []object{{"type": 10, "content": m.Content}}}}
	}
	if m.odd {
		wire["components"] = []object{{"type": 1, "components": []object{{"type": 2, "label": 7, "custom_id": 7}}}}
		wire["flags"], wire["message_reference"], wire["interaction"] = "0", object{"message_id": 7}, []object{}
	}
	if m.Ephemeral {
		wire["flags"] = ephemeral
	}
	if m.interaction != "" {
		wire["type"], wire["webhook_id"], wire["interaction_metadata"] = 20, BotID, object{"id": m.interaction}
	}
	return wire
}

// length counts characters in the less generous of the two ways that Discord does.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

func within(text string, limit int) bool { return text != "" && length(text) <= limit }
