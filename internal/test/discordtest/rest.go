package discordtest

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
)

func (s *Server) routeChannels() {
	for pattern, e := range map[string]endpoint{
		"GET /channels/{channel}":                                             s.asBot(describe),
		"GET /channels/{channel}/messages":                                    s.asBot(s.history),
		"POST /channels/{channel}/messages":                                   s.asBot(s.create),
		"GET /channels/{channel}/thread-members/" + BotID:                     s.asBot(threadMember),
		"POST /channels/{channel}/threads":                                    s.asBot(s.startThread),
		"GET /channels/{channel}/threads/archived/public":                     s.asBot(archivedThreads),
		"GET /channels/{channel}/messages/{message}":                          s.asBot(onMessage(show)),
		"PATCH /channels/{channel}/messages/{message}":                        s.asBot(onMessage(s.edit)),
		"POST /channels/{channel}/messages/{message}/crosspost":               s.asBot(onMessage(s.publish)),
		"PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me":    s.asBot(onMessage(react)),
		"DELETE /channels/{channel}/messages/{message}/reactions/{emoji}/@me": s.asBot(onMessage(react)),
		"GET /webhooks/{channel}/{secret}":                                    s.asWebhook(describeWebhook),
		"POST /webhooks/{channel}/{secret}":                                   s.asWebhook(s.create),
		"PATCH /webhooks/{channel}/{secret}/messages/{message}":               s.asWebhook(onMessage(s.edit)),
	} {
		s.mux.Handle(pattern, s.faulty(e))
	}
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
		s.nextFault(r)(w, r.WithContext(ctx), func() reply { return s.answer(e, r) })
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
		case c == nil || c.deleted || c.parent != nil && c.parent.deleted:
			return refuse(http.StatusNotFound, 10003, "Unknown Channel")
		case !c.visible():
			return refuse(http.StatusForbidden, 50001, "Missing Access")
		}
		return e(r, c, BotID)
	})
}

// mostNotFound allows for a few processes that each learn for themselves that a webhook is gone.
const mostNotFound = 8

func (s *Server) asWebhook(e channelEndpoint) endpoint {
	return s.limited(func(r *http.Request) reply {
		c := s.target(r)
		switch {
		case r.Header.Get("Authorization") != "":
			return s.invalid(errors.New("the bot's token was sent to a webhook's address"))
		case c != nil && c.deleted && c.parent != nil && !c.parent.deleted:
			return refuse(http.StatusNotFound, 10003, "Unknown Channel")
		case c != nil && c.deleted:
			if c.notFound++; c.notFound > mostNotFound {
				s.t.Errorf("a webhook that answers 404 was called %d times, which Discord punishes", c.notFound)
			}
			fallthrough
		case c == nil:
			return refuse(http.StatusNotFound, 10015, "Unknown Webhook")
		case r.PathValue("secret") != WebhookSecret:
			return refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		}
		answer := e(r, c, r.PathValue("channel"))
		if r.Method == http.MethodPost && answer.status == http.StatusOK && r.URL.Query().Get("wait") != "true" {
			return reply{status: http.StatusNoContent}
		}
		return answer
	})
}

func describe(_ *http.Request, c *Channel, _ string) reply { return ok(c.wire()) }

func describeWebhook(_ *http.Request, c *Channel, id string) reply {
	return ok(object{"id": id, "channel_id": id, "guild_id": c.guild.ID})
}

func archivedThreads(*http.Request, *Channel, string) reply { return ok(object{"threads": []object{}}) }

func (s *Server) history(r *http.Request, c *Channel, _ string) reply {
	limit, err := strconv.Atoi(cmp.Or(r.FormValue("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return s.invalid(errors.New("a page of history holds 1 to 100 messages"))
	}
	page := []object{}
	for _, m := range slices.Backward(c.messages) {
		if before := r.FormValue("before"); !c.lacks(ReadMessageHistory) && len(page) < limit && (before == "" || older(m.ID, before)) {
			page = append(page, m.listed())
		}
	}
	return ok(page)
}

func (s *Server) create(r *http.Request, c *Channel, author string) reply {
	var p payload
	files, err := decode(r, &p)
	switch {
	case err != nil:
		return s.invalid(err)
	case c.kind == Forum && author == BotID:
		return refuse(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel")
	case c.kind == Forum && p.ThreadName == "":
		return refuse(http.StatusBadRequest, 220001, "Webhooks posted to forum channels must have a thread_name or thread_id")
	case c.kind != Forum && p.ThreadName != "":
		return s.invalid(errors.New("a webhook can start threads only in a forum"))
	}
	return s.post(c, author, p, files, p.ThreadName)
}

func (s *Server) startThread(r *http.Request, c *Channel, author string) reply {
	var body struct {
		Name         string  `json:"name"`
		ArchiveAfter int     `json:"auto_archive_duration"`
		Message      payload `json:"message"`
	}
	files, err := decode(r, &body)
	if err != nil || c.kind != Forum || body.Name == "" {
		return s.invalid(errors.Join(errors.New("a thread needs a name, a message and a forum"), err))
	}
	answer := s.post(c, author, body.Message, files, body.Name)
	if first, made := answer.body.(object); made && answer.status == http.StatusOK {
		answer.body = object{"id": first["channel_id"], "message": first}
	}
	return answer
}

// post adds a message to the channel or, if a name is given, to a new thread in it.
func (s *Server) post(c *Channel, author string, p payload, files []File, threadName string) reply {
	m, err := p.apply(Message{ID: s.newID(), author: author, fromBot: true, channel: c}, files)
	needed := SendMessages
	if c.parent != nil {
		needed = SendMessagesInThreads
	}
	switch {
	case err != nil:
		return s.invalid(err)
	case length(threadName) > 100:
		return s.invalid(errors.New("a thread's name is over 100 characters"))
	case author != BotID && (p.Nonce != "" || slices.ContainsFunc(m.Buttons, func(b Button) bool { return b.URL == "" })):
		return s.invalid(errors.New("a webhook's message has a nonce, or a button that is no link"))
	case c.locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked")
	case author == BotID && (c.lacks(needed) || c.lacks(AttachFiles) && len(m.Files) > 0):
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	}
	if m.RepliesTo != "" && c.message(m.RepliesTo) == nil {
		if fail := p.Reference.FailIfGone; fail == nil || *fail {
			return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
		}
		m.RepliesTo = ""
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
	if threadName != "" {
		m.channel = c.addThread(publicThread, threadName, author)
		m.ID = m.channel.ID
	}
	m.Pings, c.archived = m.Mentions, false
	m.channel.messages = append(m.channel.messages, &m)
	s.dispatchMessage("MESSAGE_CREATE", m.channel, m.wire())
	return ok(m.wire())
}

// A messageEndpoint answers a request about a message that exists.
type messageEndpoint func(r *http.Request, m *Message, author string) reply

func onMessage(e messageEndpoint) channelEndpoint {
	return func(r *http.Request, c *Channel, author string) reply {
		if m := c.message(r.PathValue("message")); m != nil {
			return e(r, m, author)
		}
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
}

func show(_ *http.Request, m *Message, _ string) reply {
	if m.channel.lacks(ReadMessageHistory) {
		return refuse(http.StatusForbidden, 50001, "Missing Access")
	}
	return ok(m.listed())
}

func (s *Server) edit(r *http.Request, m *Message, author string) reply {
	if m.author != author {
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	var p payload
	files, err := decode(r, &p)
	edited := *m
	if err == nil {
		edited, err = p.apply(edited, files)
	}
	switch c := m.channel; {
	case err != nil:
		return s.invalid(err)
	case c.locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked")
	case c.archived:
		return refuse(http.StatusBadRequest, 50083, "Thread is archived")
	case author == BotID && len(files) > 0 && c.lacks(AttachFiles):
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	}
	*m = edited
	m.Edits++
	return ok(m.wire())
}

func (s *Server) publish(_ *http.Request, m *Message, _ string) reply {
	switch {
	case m.channel.kind != Announcement:
		return s.invalid(errors.New("only an announcement channel's messages can be published"))
	case m.Published:
		return refuse(http.StatusBadRequest, 40033, "This message has already been crossposted")
	}
	m.Published = true
	return ok(m.wire())
}

func react(r *http.Request, m *Message, _ string) reply {
	if r.Method == http.MethodPut && m.channel.lacks(AddReactions|ReadMessageHistory) {
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	}
	if r.Method == http.MethodPut && m.channel.server.blockedBy[m.author] {
		return refuse(http.StatusForbidden, 90001, "Reaction blocked")
	}
	emoji := r.PathValue("emoji")
	if r.Method == http.MethodDelete && !slices.Contains(m.Reactions, emoji) { // Discord's docs do not promise a success
		return refuse(http.StatusNotFound, 0, "Reaction not found")
	}
	m.Reactions = slices.DeleteFunc(slices.Clone(m.Reactions), func(e string) bool { return e == emoji })
	if r.Method == http.MethodPut {
		m.Reactions = append(m.Reactions, emoji)
	}
	return reply{status: http.StatusNoContent}
}
