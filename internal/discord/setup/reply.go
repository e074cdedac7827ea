package message

import (
	"fmt"
	"strings"
	"time"

	"former/internal/daily/timetable"
	"former/internal/wording"
)

// SetupCommand is what Discord shows of /former-setup while it is typed.
type SetupCommand struct {
	Description, Start, Show, Stop             string
	Language, Time, Days, Reveal, Role, League OptionWords
}

// SetupRefusals are the reasons for which /former-setup does nothing.
type SetupRefusals struct {
	Server, Manager, Operators, None, Private, Locked, Tag string
	Full, Elsewhere, Lacking, Time, Days                   wording.Phrase
}

var setupWords = wording.Load[struct {
	Command SetupCommand
	Reveals map[Reveal]string
	Days    struct{ Every, Weekdays, Weekends string }
	State   struct {
		Started, Changed, Shown, Stopped   wording.Phrase
		Language, Time, Reveal, Role, Next wording.Phrase
		Forum, Nobody, League, Due, Change string
		NoLeague                           string `yaml:"no_league"`
	}
	Trouble struct {
		Lacking, Silent, Failed, Answered wording.Phrase
		Access, Permissions, Other, Retry string
	}
	Refusal SetupRefusals
}]("setup")

// SetupCommand returns the language's names and descriptions.
func (l Language) SetupCommand() *SetupCommand { return &in(l, setupWords).Command }

// SetupRefusals returns the language's refusals.
func (l Language) SetupRefusals() *SetupRefusals { return &in(l, setupWords).Refusal }

// Name returns what a language calls itself.
func (l Language) Name() string {
	if l == Norwegian {
		return "Norsk"
	}
	return "English"
}

// Reveal describes a reveal to a manager.
func (l Language) Reveal(r Reveal) string { return in(l, setupWords).Reveals[r] }

// Days names a set of days, in words that [timetable.ParseDays] takes back.
func (l Language) Days(days timetable.Days) string {
	switch w := in(l, setupWords).Days; days {
	case timetable.EveryDay:
		return w.Every
	case timetable.Weekdays:
		return w.Weekdays
	case timetable.Weekends:
		return w.Weekends
	}
	var list []string
	for i := range 7 {
		if day := (time.Monday + time.Weekday(i)) % 7; days.Has(day) {
			list = append(list, in(l, gameWords).Weekdays[day])
		}
	}
	return strings.Join(list, ", ")
}

// A Setup is how a channel gets the daily post.
type Setup struct {
	Channel   string
	Forum     bool
	Operators bool // it is in the configuration

	Language  Language
	Timetable timetable.Timetable // zero for a schedule that is no timetable
	Reveal    Reveal
	Role      string
	League    bool

	Due  bool      // today's post is due, and has not arrived
	Next time.Time // of the post after that

	Lacking    []Permission
	SilentRole bool // the bot may not ping Role
	Failure    Failure
}

// A Failure is why the last message to a channel did not arrive. It is zero if it did.
type Failure struct {
	At     time.Time
	Cause  Cause
	Status int // of Discord's answer; 0 if there was none
}

// A Cause is a reason for a Failure that a manager can do something about.
type Cause int

// The causes. Zero is any other.
const (
	NoAccess Cause = iota + 1
	NoPermission
	ThreadLocked
	TagNeeded
)

// SetupStarted answers the first /former-setup start in a channel.
func (l Language) SetupStarted(s Setup) Draft { return l.setup(in(l, setupWords).State.Started, s) }

// SetupChanged answers a later one.
func (l Language) SetupChanged(s Setup) Draft { return l.setup(in(l, setupWords).State.Changed, s) }

// SetupShown answers /former-setup show.
func (l Language) SetupShown(s Setup) Draft { return l.setup(in(l, setupWords).State.Shown, s) }

// SetupStopped answers /former-setup stop.
func (l Language) SetupStopped(channel string) Draft {
	return text(in(l, setupWords).State.Stopped.With(Channels(channel)))
}

func (l Language) setup(heading wording.Phrase, s Setup) Draft {
	w := in(l, setupWords).State
	m := text(heading.With(Channels(s.Channel)))
	if s.Forum {
		m.add(w.Forum)
	}
	if s.Due && s.Failure.At.IsZero() {
		m.add(w.Due)
	}
	m.add(l.setupTroubles(s)...)

	m.add("", w.Language.With(s.Language.Name()))
	if s.Timetable.Days != 0 {
		m.add(w.Time.With(s.Timetable.Time, l.Days(s.Timetable.Days)))
	}
	role, league, footer := w.Nobody, w.NoLeague, w.Change
	if s.Role != "" {
		role = roleMention(s.Role)
	}
	if s.League {
		league = w.League
	}
	if s.Operators {
		footer = l.SetupRefusals().Operators
	}
	m.add(w.Reveal.With(l.Reveal(s.Reveal)), w.Role.With(role), league, w.Next.With(timestamp(s.Next, 'F')), small(footer))
	return m
}

func (l Language) setupTroubles(s Setup) (lines []string) {
	w := in(l, setupWords).Trouble
	if f := s.Failure; !f.At.IsZero() {
		line := w.Failed.With(timestamp(f.At, 'R'), l.cause(f))
		if !s.Operators {
			line += " " + w.Retry
		}
		lines = append(lines, line)
	}
	if len(s.Lacking) > 0 {
		lines = append(lines, w.Lacking.With(l.Permissions(s.Lacking)))
	}
	if s.SilentRole {
		lines = append(lines, w.Silent.With(roleMention(s.Role)))
	}
	return lines
}

func (l Language) cause(f Failure) string {
	switch w := in(l, setupWords).Trouble; {
	case f.Cause == NoAccess:
		return w.Access
	case f.Cause == NoPermission:
		return w.Permissions
	case f.Cause == ThreadLocked:
		return l.SetupRefusals().Locked
	case f.Cause == TagNeeded:
		return l.SetupRefusals().Tag
	case f.Status != 0:
		return w.Answered.With(f.Status)
	default:
		return w.Other
	}
}

// Permissions lists permissions by name.
func (l Language) Permissions(permissions []Permission) string {
	var list []string
	for _, p := range permissions {
		list = append(list, "**"+l.Permission(p)+"**")
	}
	return strings.Join(list, ", ")
}

// Channels lists channels by id, which Discord shows as links.
func Channels(ids ...string) string { return "<#" + strings.Join(ids, ">, <#") + ">" }

func roleMention(id string) string { return "<@&" + id + ">" }

// timestamp is shown in each reader's zone and language: in full with F, and as "5 minutes ago" with R.
func timestamp(t time.Time, style rune) string { return fmt.Sprintf("<t:%d:%c>", t.Unix(), style) }
