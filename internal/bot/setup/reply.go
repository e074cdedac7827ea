package setup

import (
	"context"
	"fmt"
	"strings"
	"time"

	"former/config"
	"former/internal/bot"
	"former/internal/channels"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/timetable"
	"former/internal/wording"
)

var topic = wording.Load[words]("setup")

type words struct {
	State struct {
		Started, Changed, Shown, Stopped   wording.Phrase
		Language, Time, Reveal, Role, Next wording.Phrase
		Forum, Nobody, League, Due, Change string
		NoLeague                           string `yaml:"no_league"`
	}
	League struct {
		Days     wording.Phrase
		Pastes   string
		NoPastes string `yaml:"no_pastes"`
	}
	Competition struct {
		Question, Button string
		Started          wording.Phrase
	}
	Trouble struct {
		Lacking, Silent, Failed, Answered wording.Phrase
		Access, Permissions, Other, Retry string
	}
	Refusal struct {
		Server, Manager, Operators, None, Private, Locked, Tag string
		Full, Elsewhere, Lacking                               wording.Phrase
	}
	Invitation wording.Phrase
}

// describe gives the channel's troubles and settings under a heading.
func (r *request) describe(ctx context.Context, heading wording.Phrase) (message.Draft, error) {
	s, err := r.Channels.State(ctx, r.channel, r.Now())
	if err != nil {
		return message.Draft{}, err
	}
	w := r.words.State
	m := message.Text(heading.With(channelLinks(r.channel.ID)))
	if r.channel.Type.IsForum() {
		m.Add(w.Forum)
	}
	if s.Due && s.Failure.At.IsZero() {
		m.Add(w.Due)
	}
	m.Add(r.troubles(s)...)
	m.Add("", w.Language.With(wording.About.In(s.Settings.Language).Name))
	if own, exact := timetable.Of(s.Settings.Post, r.Today); exact {
		m.Add(w.Time.With(own.Time, bot.NameDays(r.PlayerLanguage, own.Days)))
	}
	role, footer := w.Nobody, w.Change
	if s.Role.ID != "" {
		role = roleMention(s.Role.ID)
	}
	if !s.Managed {
		footer = r.words.Refusal.Operators
	}
	reveal := bot.ChoiceName(r.PlayerLanguage, string(s.Settings.Reveal), "former-setup", "start", "reveal")
	m.Add(w.Reveal.With(reveal), w.Role.With(role))
	m.Add(r.leagueLines(ctx, s.Settings)...)
	m.Add(w.Next.With(timestamp(s.Next, 'F')), message.Small(footer))
	return m, nil
}

// leagueLines say whether the channel has a league, and if so which days give points and whether pasted results count.
func (r *request) leagueLines(ctx context.Context, settings config.Settings) []string {
	if !settings.League {
		return []string{r.words.State.NoLeague}
	}
	w, lines := r.words.League, []string{r.words.State.League}
	if rules, err := r.scores.Rules(ctx, r.Server); err == nil && rules.Days != timetable.EveryDay {
		lines = append(lines, w.Days.With(bot.NameDays(r.PlayerLanguage, rules.Days)))
	}
	if r.GetsMessages() {
		return append(lines, w.Pastes)
	}
	return append(lines, w.NoPastes)
}

func (r *request) troubles(s channels.State) (lines []string) {
	w := r.words.Trouble
	if !s.Failure.At.IsZero() {
		line := w.Failed.With(timestamp(s.Failure.At, 'R'), r.cause(s.Failure.Answer))
		if s.Managed {
			line += " " + w.Retry
		}
		lines = append(lines, line)
	}
	if s.Channel == "" { // a webhook does not depend on the bot's permissions
		return lines
	}
	if lacking := r.lacking(s.Settings); lacking != "" {
		lines = append(lines, w.Lacking.With(lacking))
	}
	if s.Role.ID != "" && !s.Role.Mentionable && !r.BotPermissions.Has(discord.MentionEveryone) {
		lines = append(lines, w.Silent.With(roleMention(s.Role.ID)))
	}
	return lines
}

func (r *request) cause(answer discord.Error) string {
	switch w := r.words.Trouble; {
	case answer.Code == discord.CodeMissingAccess:
		return w.Access
	case answer.Code == discord.CodeMissingPermissions:
		return w.Permissions
	case answer.Code == discord.CodeThreadArchived, answer.Code == discord.CodeThreadLocked:
		return r.words.Refusal.Locked
	case answer.Code == discord.CodeForumNeedsTag:
		return r.words.Refusal.Tag
	case answer.Status != 0:
		return w.Answered.With(answer.Status)
	default:
		return w.Other
	}
}

// lacking lists the permissions that the bot needs in the channel and does not have, or returns "".
func (r *request) lacking(settings config.Settings) string {
	names := channels.Lacking(r.PlayerLanguage, r.BotPermissions, r.channel.Type, settings)
	for i := range names {
		names[i] = message.Bold(names[i])
	}
	return strings.Join(names, ", ")
}

// channelLinks lists channels by id, which Discord shows as links.
func channelLinks(ids ...string) string { return "<#" + strings.Join(ids, ">, <#") + ">" }

func roleMention(id string) string { return "<@&" + id + ">" }

// timestamp returns markup that Discord shows in each reader's time zone and
// language: in full with the style F, and as "5 minutes ago" with R.
func timestamp(t time.Time, style rune) string { return fmt.Sprintf("<t:%d:%c>", t.Unix(), style) }
