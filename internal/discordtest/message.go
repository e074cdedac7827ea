package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
)

// A Message is what a reader sees.
type Message struct {
	ID        string
	Content   string
	Buttons   []Button
	Files     []File
	Pings     []string // the mentions that notified someone: "@everyone", "<@&role>" or "<@user>"
	Ephemeral bool
	Edits     int

	author      string
	interaction string // the id of the interaction that it answers
	channel     *Channel
}

// A Button is one of a message's buttons.
type Button struct {
	Type     int    `json:"type"`
	Style    int    `json:"style"`
	Label    string `json:"label"`
	CustomID string `json:"custom_id"`
	Disabled bool   `json:"disabled"`
}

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
		ID          json.Number `json:"id"`
		Filename    string      `json:"filename"`
		Description string      `json:"description"`
	} `json:"attachments"`
	AllowedMentions *struct {
		Parse       []string `json:"parse"`
		Roles       []string `json:"roles"`
		RepliedUser bool     `json:"replied_user"`
	} `json:"allowed_mentions"`
	Flags        int      `json:"flags"`
	Nonce        string   `json:"nonce"`
	EnforceNonce bool     `json:"enforce_nonce"`
	Choices      []Choice `json:"choices"`
}

// decode reads a JSON or multipart request into v, and returns its files. It
// is stricter than Discord about unknown keys, so that a misspelt one shows.
func decode(r *http.Request, v any) ([]File, error) {
	strictly := func(body io.Reader) error {
		decoder := json.NewDecoder(body)
		decoder.DisallowUnknownFields()
		return decoder.Decode(v)
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "application/json" {
		return nil, strictly(r.Body)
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
	return files, strictly(strings.NewReader(r.FormValue("payload_json")))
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
			m.Buttons = append(m.Buttons, row.Buttons...)
		}
	}
	if p.Attachments != nil {
		m.Files = nil
		for _, attachment := range *p.Attachments {
			i, err := attachment.ID.Int64()
			if err != nil || i < 0 || int(i) >= len(files) {
				return m, fmt.Errorf("attachment %s was not uploaded", attachment.ID)
			}
			files[i].Alt = attachment.Description
		}
	}
	m.Files = slices.Concat(m.Files, files)
	if length(p.Nonce) > 25 {
		return m, errors.New("a nonce is over 25 characters")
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
		if len(file.Data) > 10<<20 || length(file.Alt) > 1024 {
			return fmt.Errorf("%s is over 10 MiB, or its alt text over 1024 characters", file.Name)
		}
	}
	seen := map[string]bool{}
	for _, b := range m.Buttons {
		if b.Type != 2 || b.Style < 1 || b.Style > 4 || !within(b.Label, 80) || !within(b.CustomID, 100) || seen[b.CustomID] {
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
		kind := "everyone"
		role, isRole := strings.CutPrefix(strings.TrimSuffix(mention, ">"), "<@&")
		if isRole {
			kind = "roles"
		} else if mention[0] == '<' {
			kind = "users"
		}
		allowed := p.AllowedMentions
		if allowed == nil || slices.Contains(allowed.Parse, kind) || isRole && slices.Contains(allowed.Roles, role) {
			pings = append(pings, mention)
		}
	}
	return pings
}

// wire returns the message as the API shows it.
func (m Message) wire() object {
	wire := object{"id": m.ID, "type": 0, "content": m.Content, "author": object{"id": m.author}, "components": []object{}}
	if len(m.Buttons) > 0 {
		wire["components"] = []object{{"type": 1, "components": m.Buttons}}
	}
	if m.author == stranger {
		// Other bots use components that discordgo cannot decode.
		wire["components"] = []object{{"type": 17, "components": []object{{"type": 10, "content": m.Content}}}}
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
