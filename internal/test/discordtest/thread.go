package discordtest

import "net/http"

// ManageThreads is a permission that the invitation does not ask for. It opens every private thread of a channel.
const ManageThreads = 1 << 34

// NewThread adds a public thread to the channel. The thread's webhook is the channel's.
func (c *Channel) NewThread() (t *Channel) {
	c.change(func() { t = c.addThread(publicThread, "", stranger) })
	return t
}

// NewPrivateThread adds a private thread of which the bot is not a member.
func (c *Channel) NewPrivateThread() (t *Channel) {
	c.change(func() { t = c.addThread(privateThread, "", stranger) })
	return t
}

func (c *Channel) addThread(kind ChannelType, name, owner string) *Channel {
	t := c.server.add(&Channel{Name: name, guild: c.guild, kind: kind, parent: c, owner: owner})
	t.Webhook = c.Webhook + "?thread_id=" + t.ID
	return t
}

// AddBot makes the bot a member of a private thread, as mentioning the bot there does.
func (c *Channel) AddBot() {
	c.change(func() {
		c.joined = true
		c.server.dispatch("THREAD_CREATE", c.wire())
	})
}

// Archive archives a thread, or reopens the thread.
func (c *Channel) Archive(archived bool) {
	c.change(func() {
		c.archived = archived
		c.server.dispatch("THREAD_UPDATE", c.wire())
	})
}

// Lock closes a thread to the bot.
func (c *Channel) Lock() {
	c.change(func() {
		c.locked = true
		c.server.dispatch("THREAD_UPDATE", c.wire())
	})
}

// Grant gives the bot permissions in the channel beyond those of the invitation.
func (c *Channel) Grant(permissions int) { c.change(func() { c.granted = permissions }) }

// Threads returns the channel's threads, oldest first.
func (c *Channel) Threads() (threads []*Channel) {
	c.change(func() {
		for _, t := range c.guild.channels {
			if t.parent == c && !t.deleted {
				threads = append(threads, t)
			}
		}
	})
	return threads
}

// syncThreads tells the bot of the threads in a channel to which the bot has just gained access.
func (c *Channel) syncThreads() {
	threads := []object{}
	for _, t := range c.guild.channels {
		if t.parent == c && !t.deleted && t.visible() {
			threads = append(threads, t.wire())
		}
	}
	c.server.dispatch("THREAD_LIST_SYNC", object{"guild_id": c.guild.ID, "channel_ids": []string{c.ID}, "threads": threads, "members": []object{}})
}

func threadMember(_ *http.Request, c *Channel, _ string) reply {
	if !c.joined && c.owner != BotID {
		return refuse(http.StatusNotFound, 10007, "Unknown Member")
	}
	return ok(object{"id": c.ID, "user_id": BotID})
}
