package discordtest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
)

func (s *Server) routeChannels(mux *http.ServeMux) {
	mux.Handle("GET /channels/{channel}", s.faulty(s.asBot(s.describe)))
	mux.Handle("GET /channels/{channel}/messages", s.faulty(s.asBot(s.history)))
	mux.Handle("POST /channels/{channel}/messages", s.faulty(s.asBot(s.create)))
	mux.Handle("PATCH /channels/{channel}/messages/{message}", s.faulty(s.asBot(s.edit)))
	mux.Handle("GET /webhooks/{channel}/{secret}", s.faulty(s.asWebhook(s.describe)))
	mux.Handle("POST /webhooks/{channel}/{secret}", s.faulty(s.asWebhook(s.create)))
	mux.Handle("PATCH /webhooks/{channel}/{secret}/messages/{message}", s.faulty(s.asWebhook(s.edit)))
}

// target returns the channel or thread that a request is for, or nil.
func (s *Server) target(r *http.Request) *Channel {
	return s.channels[cmp.Or(r.URL.Query().Get("thread_id"), r.PathValue("channel"))]
}

// faulty serves an endpoint through its channel's next fault.
func (s *Server) faulty(e endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !receive(r) {
			return
		}
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(s.t.Context(), cancel)()
		s.nextFault(r)(w, r.WithContext(ctx), func() reply {
			s.mu.Lock()
			defer s.mu.Unlock()
			return e(r)
		})
	}
}

func (s *Server) nextFault(r *http.Request) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.target(r); c != nil {
		c.requests++
		if c.failing != nil {
			return c.failing
		}
		queue := &c.faults
		if r.Method == http.MethodGet {
			queue = &c.lookups
		}
		if len(*queue) > 0 {
			fault := (*queue)[0]
			*queue = (*queue)[1:]
			return fault
		}
	}
	return Around(nil, nil)
}

// A channelEndpoint answers a request that may reach the channel. The author is
// the bot or a webhook.
type channelEndpoint func(r *http.Request, c *Channel, author string) reply

func (s *Server) asBot(e channelEndpoint) endpoint {
	return s.authorised(func(r *http.Request) reply {
		c := s.target(r)
		switch {
		case c == nil || c.deleted:
			return refuse(http.StatusNotFound, 10003, "Unknown Channel")
		case c.denied&ViewChannel != 0:
			return refuse(http.StatusForbidden, 50001, "Missing Access")
		}
		return e(r, c, BotID)
	})
}

func (s *Server) asWebhook(e channelEndpoint) endpoint {
	return func(r *http.Request) reply {
		c := s.target(r)
		switch {
		case r.Header.Get("Authorization") != "":
			return s.invalid(errors.New("the bot's token was sent to a webhook's address"))
		case c == nil || c.deleted:
			return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		case r.PathValue("secret") != WebhookSecret:
			return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		}
		answer := e(r, c, r.PathValue("channel"))
		if r.Method == http.MethodPost && answer.status == http.StatusOK && r.URL.Query().Get("wait") != "true" {
			return reply{status: http.StatusNoContent}
		}
		return answer
	}
}

func (s *Server) describe(_ *http.Request, c *Channel, _ string) reply {
	if c.parent != nil {
		return ok(object{"id": c.ID, "guild_id": GuildID, "type": 11, "parent_id": c.parent.ID})
	}
	return ok(object{"id": c.ID, "guild_id": GuildID, "type": 0, "permission_overwrites": []object{
		{"id": BotID, "type": 1, "allow": "0", "deny": strconv.Itoa(c.denied)},
	}})
}

func (s *Server) history(r *http.Request, c *Channel, _ string) reply {
	limit, err := strconv.Atoi(cmp.Or(r.FormValue("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return s.invalid(errors.New("a page of history holds 1 to 100 messages"))
	}
	page := []object{}
	for _, m := range slices.Backward(c.messages) {
		// Snowflakes of one era have one length, so they compare as text.
		if before := r.FormValue("before"); c.denied&ReadMessageHistory == 0 && len(page) < limit && (before == "" || m.ID < before) {
			page = append(page, m.wire())
		}
	}
	return ok(page)
}

func (s *Server) create(r *http.Request, c *Channel, author string) reply {
	p, m, err := read(r, Message{ID: s.newID(), author: author, channel: c})
	switch {
	case err != nil:
		return s.invalid(err)
	case author != BotID && (len(m.Buttons) > 0 || p.Nonce != ""):
		return s.invalid(errors.New("a webhook's message has buttons or a nonce"))
	case author == BotID && (c.denied&SendMessages != 0 || c.denied&AttachFiles != 0 && len(m.Files) > 0):
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	}
	// A nonce belongs to its author, whatever the channel.
	if first := s.nonces[p.Nonce]; first != nil && p.EnforceNonce {
		if !slices.Contains(first.channel.messages, first) {
			return refuse(http.StatusNotFound, 10008, "Unknown Message")
		}
		return ok(first.wire())
	}
	if p.Nonce != "" {
		s.nonces[p.Nonce] = &m
	}
	m.Pings = p.pings(m.Content)
	c.messages = append(c.messages, &m)
	return ok(m.wire())
}

func (s *Server) edit(r *http.Request, c *Channel, author string) reply {
	i := slices.IndexFunc(c.messages, func(m *Message) bool { return m.ID == r.PathValue("message") && m.author == author })
	if i < 0 {
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	_, m, err := read(r, *c.messages[i])
	if err != nil {
		return s.invalid(err)
	}
	m.Edits++
	*c.messages[i] = m
	return ok(m.wire())
}

// read returns a request's payload, and m as the request changes it.
func read(r *http.Request, m Message) (payload, Message, error) {
	var p payload
	files, err := decode(r, &p)
	if err == nil {
		m, err = p.apply(m, files)
	}
	return p, m, err
}
