package channels

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"former/config"
	"former/internal/discord"
	"former/internal/store"
	"former/internal/timetable"
	"former/puzzle"
)

// MostChannels is how many channels a server's managers may set up.
const MostChannels = 5

// The reasons, besides the store's faults, for which a set-up is refused.
var (
	ErrOperators = errors.New("the channel is in the configuration")
	ErrTooMany   = fmt.Errorf("the server has %d channels already", MostChannels)
	ErrNotSetUp  = errors.New("the channel is not set up")
)

// Choices are the options of one /former-setup start. A zero field leaves its setting unchanged.
type Choices struct {
	Language config.Language
	Time     *timetable.Time
	Days     timetable.Days
	Reveal   config.Reveal
	Role     discord.Role // the id of @everyone, which equals the server's id, means no role
	League   *bool

	// FirstLanguage and FirstReveal replace the global settings in a channel that is not yet set up.
	FirstLanguage config.Language
	FirstReveal   config.Reveal
}

func (c Choices) over(setup store.Setup) store.Setup {
	setup.Language = cmp.Or(string(c.Language), setup.Language)
	setup.Days = cmp.Or(uint8(c.Days), setup.Days)
	setup.Reveal = cmp.Or(string(c.Reveal), setup.Reveal)
	setup.Role = cmp.Or(c.Role.ID, setup.Role)
	if c.Time != nil {
		setup.Time = c.Time.String()
	}
	if c.League != nil {
		setup.League = *c.League
	}
	return setup
}

// ChannelOf returns the channel that a command is about. Nobody can type in a forum itself, so
// a command in a forum's thread is about the forum, unless the thread gets a post of its own.
func (d *Directory) ChannelOf(ctx context.Context, command *discord.Interaction) (in discord.Channel, err error) {
	if in = command.Channel; !command.Described {
		if in, err = d.describe(ctx, in); err != nil {
			return in, err
		}
	}
	if _, hasPost := d.In(in.ID, ""); hasPost || in.Parent == "" {
		return in, nil
	}
	parent, err := d.describe(ctx, discord.Channel{ID: in.Parent, Server: in.Server})
	if parent.Type.IsForum() {
		return parent, nil
	}
	return in, err
}

// describe looks a channel up. If Discord refuses to answer, describe returns c unchanged.
func (d *Directory) describe(ctx context.Context, c discord.Channel) (discord.Channel, error) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	described, err := d.client.Channel(ctx, c.ID)
	if discord.Failure(err).Lasting() {
		return c, nil
	}
	described.ID, described.Server = c.ID, c.Server
	return described, err
}

// ShutOutOfThread reports whether a channel is a private thread that the bot cannot
// enter, given the bot's permissions there. It returns false if Discord does not answer.
func (d *Directory) ShutOutOfThread(ctx context.Context, c discord.Channel, has discord.Permissions) bool {
	if c.Type != discord.PrivateThread || has.Has(discord.ManageThreads) {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	outside, _ := d.client.OutsideThread(ctx, c.ID)
	return outside
}

// Start sets a channel up, or changes its set-up. accept is shown the settings that
// would result. Nothing changes if accept returns an error or the store fails.
func (d *Directory) Start(ctx context.Context, channel discord.Channel, choices Choices, accept func(config.Settings) error) (isNew bool, err error) {
	d.storing.Lock()
	defer d.storing.Unlock()
	if err := d.prepare(ctx, channel.ID); err != nil {
		return false, err
	}
	d.mu.Lock()
	removals := d.removals[channel.Server]
	d.mu.Unlock()
	setup, isNew, err := d.setupOf(channel)
	if err != nil {
		return false, err
	}
	if isNew {
		setup.Language, setup.Reveal = string(choices.FirstLanguage), string(choices.FirstReveal)
	}
	setup = choices.over(setup)
	if err := accept(newDefaults(d.config()).with(setup)); err != nil {
		return false, err
	}
	if err := d.store.Safely(func() error { return d.store.Apply(ctx, store.SaveSetup(setup)) }); err != nil {
		return false, err
	}
	d.described.learnChannel(channel)
	d.described.forgetRefusals()
	if role := choices.Role; role.ID != "" {
		d.described.replaceRole(channel.Server, role.ID, role)
	}
	d.update(func() {
		if _, kept := d.setups[channel.ID]; !isNew && !kept || d.removals[channel.Server] != removals {
			d.record(store.DeleteChannel(channel.ID)) // the channel or the bot was removed during the write
			return
		}
		d.setups[channel.ID] = setup
		d.mendings[channel.ID]++
		delete(d.failures, channel.ID)
	})
	if isNew {
		d.log.Info("a manager set up a channel", "server", channel.Server, "channel", channel.ID)
	} else {
		d.log.Info("a manager changed a channel's set-up", "server", channel.Server, "channel", channel.ID)
	}
	return isNew, nil
}

// Stop ends the posts in a managed channel, and forgets its settings.
func (d *Directory) Stop(ctx context.Context, channel string) error {
	d.storing.Lock()
	defer d.storing.Unlock()
	if err := d.prepare(ctx, channel); err != nil {
		return err
	}
	to, found := d.In(channel, "")
	if !found {
		return ErrNotSetUp
	} else if !to.Managed { // a configured webhook posts there
		return ErrOperators
	}
	if err := d.store.Safely(func() error { return d.store.Apply(ctx, store.DeleteChannel(channel)) }); err != nil {
		return err
	}
	d.update(func() { d.drop(func(id, _ string) bool { return id == channel }) })
	d.log.Info("a manager removed a channel's set-up", "server", to.Server, "channel", channel)
	return nil
}

// prepare refuses a channel from the configuration. It then syncs with the store,
// so that a manager changes the set-up that is really stored.
func (d *Directory) prepare(ctx context.Context, channel string) error {
	d.mu.Lock()
	operators := d.configured[channel]
	d.mu.Unlock()
	if operators {
		return ErrOperators
	}
	return d.sync(ctx)
}

// setupOf returns a channel's set-up, or a new set-up if the server has fewer than MostChannels.
func (d *Directory) setupOf(channel discord.Channel) (_ store.Setup, isNew bool, _ error) {
	managed := 0
	for _, to := range d.InServer(channel.Server) {
		if to.Managed {
			managed++
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if setup, found := d.setups[channel.ID]; found {
		return setup, false, nil
	} else if managed >= MostChannels {
		return setup, false, ErrTooMany
	}
	return store.Setup{Channel: channel.ID, Server: channel.Server, League: true}, true, nil
}

// defaults are the global settings, which a set-up starts from.
type defaults struct {
	config.Settings
	timetable timetable.Timetable // supplies the time or the days that a set-up leaves out
}

func newDefaults(cfg config.Config) defaults {
	global := defaults{Settings: cfg.Settings(config.Destination{})}
	if global.Post != nil { // a program that uses package notify may give no schedule
		global.timetable, _ = timetable.Of(global.Post, puzzle.Today())
	}
	return global
}

func (global defaults) with(setup store.Setup) config.Settings {
	s := config.Settings{
		Language:    cmp.Or(config.Language(setup.Language), global.Language),
		Post:        global.Post,
		Reveal:      cmp.Or(config.Reveal(setup.Reveal), global.Reveal),
		MentionRole: cmp.Or(setup.Role, global.MentionRole),
		League:      setup.League,
	}
	if s.MentionRole == setup.Server {
		s.MentionRole = ""
	}
	if setup.Time != "" || setup.Days != 0 {
		own := timetable.Timetable{Time: global.timetable.Time, Days: cmp.Or(timetable.Days(setup.Days), global.timetable.Days)}
		if at, ok := timetable.ParseTime(setup.Time); ok {
			own.Time = at
		}
		s.Post = own
	}
	return s
}
