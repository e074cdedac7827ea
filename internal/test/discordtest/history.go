package discordtest

// listed returns the message as a channel's history shows it. Only the gateway adds the author's nickname.
func (m Message) listed() object {
	wire := m.wire()
	delete(wire, "member")
	return wire
}
