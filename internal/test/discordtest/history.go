package discordtest

// listed returns the message as the REST API shows it. Only the gateway adds the author's nickname.
// Others' text is empty without the Message Content switch.
func (m Message) listed() object {
	wire := m.wire()
	delete(wire, "member")
	if m.channel.server.contentHidden && m.author != BotID {
		wire["content"] = ""
	}
	return wire
}

// HideMessageContent turns off the portal's switch for reading messages, in the gateway and in history.
func (s *Server) HideMessageContent() {
	s.change(func() { s.messageContent, s.contentHidden = false, true })
}

// Attach writes in the channel, with a file.
func (u User) Attach(content, filename string) Message {
	return u.write(Message{Content: content, Files: []File{{Name: filename}}})
}
