package scores

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// A Paste is a member's message, as it reads now. Its Request has the message's id, author and time.
type Paste struct {
	Request
	Channel string
	Text    string
	Edited  time.Time // zero if never edited
	Late    bool      // read from the channel's history, which lacks the author's nickname
}

// A Fate is what became of a message's tries.
type Fate int

const (
	Unchanged Fate = iota // includes ordinary chat, and a message that says what it said before
	Counted
	KeptAside // at least one of the tries is
	Refused   // like Unclear and Removed, it removes any earlier tries from the message
	Unclear
	Removed // the message no longer holds a result
)

// Pasted makes a message's tries match its text, whether the message is new, edited or unchanged. A message
// counts whole or not at all. If the fate is Refused, the error is the reason. Any other error has changed nothing.
func (s *Service) Pasted(ctx context.Context, p Paste) (Fate, error) {
	sent := puzzle.DateAt(p.Sent)
	results, unread := league.ReadPasted(p.Text, sent)
	if sent < firstOpen(p.Request) || p.Edited.IsZero() && errors.Is(unread, league.ErrNoResult) {
		return Unchanged, nil
	}
	was, err := s.store.Paste(ctx, p.Server, p.ID, firstOpen(p.Request))
	if err != nil {
		return Unchanged, notStored(err)
	}
	// A message that has not been edited keeps its tries, even if its text would be read otherwise today.
	if p.Late && len(was.Entries) > 0 && !p.written().After(was.Entries[0].Sent) {
		return Unchanged, nil
	}
	if was.Recorded {
		results, unread = league.ReadStated(p.Text, sent, sent)
	}
	reading := p.reading(results, unread)
	// Once a try from the message has been withdrawn, corrected or closed, no edit may bring that try back.
	if settled := was.Handled && len(was.Entries) < max(1, len(strings.Fields(was.Said))); settled || reading.Said == was.Said {
		return Unchanged, nil
	}

	fate, reason := Refused, unread
	switch {
	case p.Late && len(was.Entries) == 0 && s.overrides.since(p.Player, p.written()):
		fate, reason = Unchanged, nil // the reading is stored, so that no later catch-up counts the message
	case errors.Is(unread, league.ErrNoResult):
		fate, reason = Removed, nil
	case errors.Is(unread, league.ErrUnclear):
		fate, reason = Unclear, nil
	case unread == nil:
		var entered store.Reading
		if entered, fate, reason = s.withTries(ctx, p.Request, reading, p.tries(results, was)); reason == nil {
			reason = notStored(s.store.SavePaste(ctx, entered, was))
		}
		if !breaksRule(reason) {
			return unlessFailed(fate, reason)
		}
		fate = Refused
	}
	if err := s.store.SavePaste(ctx, reading, was); err != nil {
		return unlessFailed(fate, notStored(err))
	}
	return fate, reason
}

// PastedSafely is [Service.Pasted] for a message that will be answered. Unless there is an error, call awaitBackup
// before the answer: it waits for the backup that holds the message's tries, and enters them again if the store was lost meanwhile.
func (s *Service) PastedSafely(ctx context.Context, p Paste) (fate Fate, awaitBackup func() error, err error) {
	await, err := s.store.Guard(func() (err error) {
		fate, err = s.Pasted(ctx, p)
		return err
	})
	return fate, func() error { return notStored(await()) }, err
}

// Record enters the results in a message at its author's command, in the place of any earlier
// tries from that message. It returns the last of the results.
func (s *Service) Record(ctx context.Context, command Request, p Paste) (Report, error) {
	sent := puzzle.DateAt(p.Sent)
	results, err := league.ReadStated(p.Text, sent, sent)
	if err != nil {
		return Report{}, err
	}
	was, err := s.store.Paste(ctx, p.Server, p.ID, firstOpen(command))
	if err != nil {
		return Report{}, notStored(err)
	}
	was.Said = "" // the command dates each try anew
	tries := p.tries(results, was)
	reading, _, err := s.withTries(ctx, command, p.reading(results, nil), tries)
	if err != nil {
		return Report{}, err
	}
	return tries[len(tries)-1], notStored(s.store.RecordPaste(ctx, command, reading))
}

// Deleted removes a message's tries, on the dates that are still open.
func (s *Service) Deleted(ctx context.Context, server, message string) error {
	return notStored(s.store.RemovePasted(ctx, server, message, firstOpen(Request{Sent: time.Now()})))
}

// CountedPastes returns the messages behind a server's tries on the dates that are open.
func (s *Service) CountedPastes(ctx context.Context, server string) ([]store.CountedPaste, error) {
	return s.store.CountedPastes(ctx, server, league.FirstOpen(puzzle.Today()))
}

// reading returns a reading with no tries. Its Said has a word for each result, "?" for a text that is not clear, and "" for chat.
func (p Paste) reading(results []league.Result, unread error) store.Reading {
	var words []string
	for _, result := range results {
		words = append(words, p.word(result))
	}
	if unread != nil && !errors.Is(unread, league.ErrNoResult) {
		words = []string{"?"}
	}
	return store.Reading{Request: p.Request, Channel: p.Channel, Said: strings.Join(words, " "), Since: firstOpen(p.Request), Late: p.Late}
}

// word is "14" for a result on the message's own date, and "14@2025-01-27" for a result on another date.
func (p Paste) word(result league.Result) string {
	if result.Date == puzzle.DateAt(p.Sent) {
		return strconv.Itoa(result.Moves)
	}
	return fmt.Sprint(result.Moves, "@", result.Date)
}

// tries returns a try for each result. was is the message as it was last read, before an edit. A try that
// the player has moved to yesterday stays there. A try that is no better than an earlier try from the
// message takes the earlier try's time, and so gains no help mark.
func (p Paste) tries(results []league.Result, was store.Paste) (tries []Report) {
	said := strings.Fields(was.Said)
	for i, result := range results {
		try := Report{Date: result.Date, Moves: result.Moves, Source: store.PasteSource(p.ID, i), Written: p.written()}
		if i < min(len(said), len(was.Entries)) && said[i] == p.word(league.Result{Date: result.Date, Moves: was.Entries[i].Moves}) {
			try.Date = was.Entries[i].Date
		}
		for _, old := range was.Entries {
			if try.Date == old.Date && try.Moves >= old.Moves && old.Sent.Before(try.Written) {
				try.Written = old.Sent
			}
		}
		tries = append(tries, try)
	}
	return tries
}

func (p Paste) written() time.Time {
	if p.Edited.IsZero() {
		return p.Sent
	}
	return p.Edited
}

// withTries adds tries to a reading, unless one of them breaks a rule.
func (s *Service) withTries(ctx context.Context, r Request, reading store.Reading, tries []Report) (store.Reading, Fate, error) {
	fate := Counted
	for _, try := range tries {
		entry := try.by(r.Player)
		par, err := s.check(ctx, r, entry.Try)
		if err != nil {
			return store.Reading{}, Unchanged, err
		}
		if reading.Entries = append(reading.Entries, entry); !par.Allows(try.Moves) {
			fate = KeptAside
		}
	}
	return reading, fate, nil
}

// breaksRule tells the refusal of a try from a failure that may pass.
func breaksRule(err error) bool {
	for _, rule := range []error{league.ErrNoMoves, league.ErrTooManyMoves, league.ErrTooManyTries, league.ErrClosed, league.ErrFuture} {
		if errors.Is(err, rule) {
			return true
		}
	}
	_, below := errors.AsType[league.BelowParError](err)
	return below
}

func unlessFailed(fate Fate, err error) (Fate, error) {
	switch {
	case errors.Is(err, store.ErrPasteChanged):
		return Unchanged, nil // the player's own change stands
	case err != nil:
		return Unchanged, err
	}
	return fate, nil
}
