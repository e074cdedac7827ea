package message

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"former/board"
	"former/internal/dates"
	"former/internal/discord"
	"former/puzzle"
)

// A button's id holds all that is needed to answer a press, so buttons work after a restart.
// The buttons under a post stay in its channel for good, so the formats of their ids must not change.
//
//	s3:2024-11-28:1f0c55aa:9be201d4   a date, and fingerprints of its board and moves
//	s3:<packed>                       a player's position and its solution
//	s3:2024-11-28+5:<packed>          the same, five moves into that date's game
//	s3@2:2024-11-28+2:<packed>        the same, packed from two moves earlier with the player's own two moves first
//	l0:2024-11-28                     a date's lesson, whatever its solution is by then
//
// The letter is the view. The number counts hints, moves or mistakes, or is a review's
// index in [Details]. A capital letter turns a page: the answer replaces the
// message. A leading ! is Subject.Consent.
var idForm = regexp.MustCompile(`^(!?)([phsatlvmwPHSATLVMW])(\d\d?)(?:@(\d\d?))?:(?:(\d{4}-\d\d-\d\d):(\w{8}:\w{8})|(?:(\d{4}-\d\d-\d\d)\+(\d\d?):)?([\w-]+))$`)

// A View is what a button shows of its subject.
type View string

const (
	PlanView     View = "p"
	HintView     View = "h"
	StepsView    View = "s"
	SolutionView View = "a"
	TotalsView   View = "t"
	LessonView   View = "l" // a date's plan and a link to replay its board, for a player who has entered a score
	ReviewView   View = "v"
	MistakeView  View = "m" // one of a review's mistakes, numbered from the costliest
	WayView      View = "w" // the way to the needed join that such a mistake broke
)

// OfOwnGame reports whether the subject's moves are the player's own, which need not clear its board.
func (v View) OfOwnGame() bool { return v == ReviewView || v == MistakeView || v == WayView }

// A Subject is the solution that a message and its buttons are about.
type Subject struct {
	puzzle.Puzzle // Date is zero for a player's position

	From puzzle.Date // the date whose board leads to the position, or zero
	Made int         // the number of moves that lead from that date's board to the position

	Played []board.Step // the player's own moves to the position, if known, along which the plan keeps to its tiles

	Consent bool // the player has confirmed wanting moves that the channel withholds
}

// Day returns the date whose game the subject is a part of, or zero.
func (s Subject) Day() puzzle.Date { return cmp.Or(s.Date, s.From) }

// Game returns the board before the player's own moves, and those moves followed by the first n of the solution.
func (s Subject) Game(n int) (start board.Board, moves []board.Cell) {
	if start = s.Board; len(s.Played) > 0 {
		start = s.Played[0].Before
	}
	for _, step := range s.Played {
		moves = append(moves, step.Cell)
	}
	return start, append(moves, s.Moves[:n]...)
}

// WithMoves returns the subject with another solution of the same length. The id of a date's
// button holds no moves, so a date becomes an undated board whose From is that date.
func (s Subject) WithMoves(moves []board.Cell) Subject {
	if !slices.Equal(moves, s.Moves) {
		s.From, s.Puzzle = s.Day(), puzzle.Puzzle{Board: s.Board, Moves: moves, LowerBound: s.LowerBound}
	}
	return s
}

// A Press is what a button asks for.
type Press struct {
	View    View
	Number  int
	InPlace bool
	// Subject, for a date's button, has only its Date until the caller looks the solution up.
	Subject Subject

	fingerprints string // of the solution that a date's button was made for
}

// Outdated reports whether a date's solution has changed since the button was made.
func (p Press) Outdated() bool {
	return p.Subject.Date != 0 && p.View != LessonView && p.fingerprints != fingerprints(p.Subject.Puzzle)
}

// ForOtherBoard reports whether a date's board has changed since the button was made.
func (p Press) ForOtherBoard() bool {
	return !strings.HasPrefix(p.fingerprints, fingerprint(p.Subject.Board.String()))
}

// InRange reports whether the subject has a hint or move with the press's Number.
func (p Press) InRange() bool {
	switch p.View {
	case HintView: // the first hint names no move
		return p.Number >= 1 && p.Number <= len(p.Subject.Moves)+1
	case StepsView, TotalsView, MistakeView, WayView:
		return p.Number >= 1 && p.Number <= len(p.Subject.Moves)
	case ReviewView:
		return p.Number < len(Details)
	}
	return true
}

// Button returns a button that makes the press, and is disabled if the press is out of range.
func (p Press) Button(label string) discord.Button {
	return discord.Button{Label: label, ID: p.ID(), Disabled: !p.InRange()}
}

func fingerprints(p puzzle.Puzzle) string {
	return fingerprint(p.Board.String()) + ":" + fingerprint(Names(p.Moves))
}

func fingerprint(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// ID returns the id of a button that makes the press. The id leaves out the player's own moves if it has no room for them.
func (p Press) ID() string {
	if len(p.id()) > discord.LongestButtonID {
		p.Subject.Played = nil
	}
	return p.id()
}

func (p Press) id() string {
	s, head := p.Subject, fmt.Sprintf("%s%d:", p.View, p.Number)
	if len(s.Played) > 0 {
		head = fmt.Sprintf("%s%d@%d:", p.View, p.Number, len(s.Played))
		s.Board, s.Moves = s.Game(len(s.Moves))
	}
	if p.InPlace {
		head = strings.ToUpper(head)
	}
	if s.Consent {
		head = "!" + head
	}
	switch {
	case p.View == LessonView:
		return head + s.Date.String()
	case s.Date != 0:
		return fmt.Sprintf("%s%s:%s", head, s.Date, fingerprints(s.Puzzle))
	case s.From != 0:
		return fmt.Sprintf("%s%s+%d:%s", head, s.From, s.Made, pack(s.Puzzle))
	}
	return head + pack(s.Puzzle)
}

// ParsePress reads a button's id, and reports false if the id is not a valid Press.
func ParsePress(id string) (Press, bool) {
	parts := idForm.FindStringSubmatch(id)
	if parts == nil {
		return Press{}, false
	}
	consent, letter, number, played, date, prints, from, made, packed := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7], parts[8], parts[9]
	p := Press{View: View(strings.ToLower(letter)), InPlace: letter != strings.ToLower(letter), fingerprints: prints}
	p.Number, _ = strconv.Atoi(number)
	s := &p.Subject
	s.Consent = consent != ""
	if p.View == LessonView {
		s.Date = dates.ParseISO(packed)
		return p, s.Date != 0 && from == ""
	}
	if date != "" {
		s.Date = dates.ParseISO(date)
		return p, s.Date != 0 && !p.View.OfOwnGame()
	}
	s.From = dates.ParseISO(from)
	s.Made, _ = strconv.Atoi(made)
	var ok bool
	s.Puzzle, ok = unpack(packed)
	if n, _ := strconv.Atoi(played); ok && n > 0 {
		if n >= len(s.Moves) {
			return Press{}, false
		}
		s.Played = Steps(s.Puzzle)[:n]
		s.Board, s.Moves = s.Played[n-1].After, s.Moves[n:]
	}
	return p, ok && (from == "") == (s.From == 0) && (p.View.OfOwnGame() || s.Board.ClearedBy(s.Moves))
}
