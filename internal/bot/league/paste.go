package league

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/refusal"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// reactions tell the player what became of a pasted result.
var reactions = map[scores.Fate]string{scores.Counted: "✅", scores.KeptAside: "⏳", scores.Refused: "❌", scores.Unclear: "❓"}

// pastes counts the results that players paste in the leagues' channels.
type pastes struct {
	// The first event sets the bot and the context for answers, which outlasts a stop by a little.
	*bot.Bot
	sending context.Context

	scores *scores.Service
	wake   chan struct{} // holds a value when a server has been added to behind

	mu        sync.Mutex
	threads   map[string]discord.Channel   // by id, since a message does not name its thread's parent
	answering map[string]chan struct{}     // by channel; closed when the channel's latest answer is sent
	behind    map[string][]discord.Channel // the servers to catch up on, with their channels and threads
	overtaken map[string]bool              // the messages that were edited or deleted during the catch-up that is under way, if any
}

// Pastes counts the results that players paste, and catches up on those that the bot has missed.
func Pastes(leagues *scores.Service) bot.Feature {
	p := &pastes{
		scores: leagues, wake: make(chan struct{}, 1),
		threads: map[string]discord.Channel{}, answering: map[string]chan struct{}{}, behind: map[string][]discord.Channel{},
	}
	return bot.Feature{Observe: p.observe, Run: p.catchUp}
}

func (p *pastes) observe(ctx context.Context, b *bot.Bot, event discord.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.Bot == nil {
		p.Bot, p.sending = b, ctx
	}
	switch e := event.(type) {
	case discord.MessageCreated:
		_ = p.follow(ctx, e.Message, scores.Paste{}) // the player is told of a failure
	case discord.MessageEdited:
		p.noteChange(e.Server, e.Channel, e.ID, p.follow(ctx, e.Message, scores.Paste{Edited: time.Now()}))
	case discord.MessageDeleted:
		if p.Config().Discord.Serves(e.Server) {
			p.noteChange(e.Server, e.Channel, e.ID, p.scores.Deleted(ctx, e.Server, e.ID))
		}
	case discord.ServerAvailable:
		p.dropThreads(e.Server)
		for _, c := range e.Channels {
			p.addThread(c)
		}
		p.fallBehind(e.Server, e.Channels...)
	case discord.ServerRemoved:
		delete(p.behind, e.Server)
		p.dropThreads(e.Server)
	case discord.ChannelChanged:
		p.addThread(e.Channel)
	case discord.ChannelDeleted:
		delete(p.threads, e.ID)
	}
}

// noteChange takes the outcome of applying a message's edit or deletion. Discord does not repeat
// either event, so after a failure the message's channel is caught up on.
func (p *pastes) noteChange(server, channel, id string, err error) {
	if p.overtaken != nil && err == nil {
		p.overtaken[id] = true
	}
	if err != nil {
		p.fallBehind(server, discord.Channel{ID: channel, Parent: p.threads[channel].Parent})
	}
}

func (p *pastes) addThread(c discord.Channel) {
	if c.Parent != "" {
		p.threads[c.ID] = c
	}
}

func (p *pastes) dropThreads(server string) {
	maps.DeleteFunc(p.threads, func(_ string, c discord.Channel) bool { return c.Server == server })
}

// follow counts the results in a message, and answers the message. The caller sets only Edited and Late in paste, and
// neither for a new message. An error means that ctx has ended, or that a message which is not new must be followed again.
func (p *pastes) follow(ctx context.Context, m discord.Message, paste scores.Paste) error {
	to, found := p.Channels.In(m.Channel, p.threads[m.Channel].Parent)
	if !found || !to.Settings.League || m.Server == "" || !p.Config().Discord.Serves(m.Server) || m.FromBot || m.Forwarded {
		return nil
	}
	paste.Request = scores.Request{ID: m.ID, Server: m.Server, Player: m.Author, Name: m.AuthorName, Sent: m.Time}
	paste.Channel, paste.Text = m.Channel, m.Text
	fate, awaitBackup, err := p.scores.PastedSafely(ctx, paste)
	edited := !paste.Edited.IsZero()
	switch {
	case fate == scores.Unchanged && (err == nil || ctx.Err() != nil):
		return ctx.Err()
	case fate == scores.Unchanged && (edited || paste.Late):
		return err
	}
	language, ctx := to.Settings.Language, p.sending
	p.inTurn(m.Channel, func() {
		if err == nil {
			if err = awaitBackup(); err != nil {
				fate = scores.Unchanged
			}
		}
		why := p.explainPaste(language, m, err)
		err := p.react(ctx, m, fate, edited)
		if why != "" {
			err = errors.Join(err, p.Client.SendReply(ctx, m, discord.Content{Text: why}))
		}
		if err != nil && ctx.Err() == nil && discord.Failure(err).Code != discord.CodeUnknownMessage {
			p.Log.Warn("cannot answer a pasted result; the bot needs Add Reactions and Read Message History", "channel", m.Channel, "error", err)
		}
	})
	return nil
}

func (p *pastes) explainPaste(l wording.Language, m discord.Message, err error) string {
	why, known := errors.AsType[bot.Refusal](worded(p.Log, l, err))
	if below, ok := errors.AsType[league.BelowParError](err); ok && below.Date == puzzle.Today() {
		return string(why) + " " + refusalWords.In(l).Date.Yesterday.With(below.Moves)
	}
	if err != nil && !known {
		p.Log.Error("cannot judge a pasted result", "channel", m.Channel, "error", err)
		return refusal.InDiscord.In(l).Solver.Fault
	}
	return string(why)
}

// inTurn answers in the background, after the channel's earlier answers. Discord
// takes only a few reactions a second, and no score should wait for the reactions.
func (p *pastes) inTurn(channel string, answer func()) {
	maps.DeleteFunc(p.answering, func(_ string, done chan struct{}) bool {
		select {
		case <-done:
			return true
		default:
			return false
		}
	})
	earlier, done := p.answering[channel], make(chan struct{})
	p.answering[channel] = done
	p.Go(func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		answer()
	})
}

// react adds the reaction for a fate. After an edit it also removes the bot's other reactions.
func (p *pastes) react(ctx context.Context, m discord.Message, fate scores.Fate, edited bool) (err error) {
	if emoji := reactions[fate]; emoji != "" {
		err = p.Client.React(ctx, m.Channel, m.ID, emoji)
	}
	if discord.Failure(err).Code == discord.CodeReactionBlocked {
		err = nil // the player has blocked the bot, which the operator cannot mend
	}
	for other, emoji := range reactions {
		if edited && fate != scores.Unchanged && other != fate {
			err = errors.Join(err, p.Client.Unreact(ctx, m.Channel, m.ID, emoji))
		}
	}
	return err
}
