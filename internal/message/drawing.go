package message

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"former/board"
	"former/internal/picture"
	"former/puzzle"
)

// A drawing is a picture to be made.
type drawing struct {
	file    File
	subject string // equal for equal pictures
	draw    func() ([]byte, error)
}

// sheet names no move in its alt text, which a spoiler does not hide.
func (l Language) sheet(p puzzle.Puzzle, cover Cover) drawing {
	name := "former.png"
	if p.Date != 0 {
		name = "former-" + p.Date.String() + ".png"
	}
	alt := l.say("A solution in %s: a small numbered board for each move, with the group to click marked.",
		"En løsning på %s: et lite, nummerert brett for hvert trekk, der gruppen som skal klikkes, er merket.", l.moves(len(p.Moves)))
	return drawing{
		file:    File{Name: name, Alt: alt, Spoiler: bool(cover)},
		subject: fmt.Sprint(p.Board, p.Moves),
		draw:    func() ([]byte, error) { return picture.Solution(steps(p)) },
	}
}

func (l Language) stepPicture(p puzzle.Puzzle, n int) drawing {
	alt := l.say("The board before move %d, with the group at %s marked. ",
		"Brettet før trekk %d, der gruppen i %s er merket. ", n, p.Moves[n-1])
	return drawing{
		file:    File{Name: fmt.Sprintf("step-%d.png", n), Alt: alt + l.spell(steps(p)[n-1].Before)},
		subject: fmt.Sprint(p.Board, p.Moves, n),
		draw:    func() ([]byte, error) { return picture.Step(steps(p), n-1) },
	}
}

func (l Language) boardPicture(b board.Board) drawing {
	return drawing{
		file:    File{Name: "board.png", Alt: l.say("The board as it was read. ", "Brettet slik det ble lest. ") + l.spell(b)},
		subject: b.String(),
		draw:    func() ([]byte, error) { return picture.Board(b) },
	}
}

func (l Language) spell(b board.Board) string {
	return l.say("Rows from the top, in O (orange), P (pink), G (green) and B (blue): %s",
		"Radene ovenfra, med O (oransje), P (rosa), G (grønn) og B (blå): %s", rows(b))
}

func rows(b board.Board) string { return strings.Join(b.Lines(), " ") }

// steps cannot fail: solutions are replayed when they are found, loaded or read from a button.
func steps(p puzzle.Puzzle) []board.Step {
	steps, _ := p.Board.Replay(p.Moves)
	return steps
}

// gallery spares the work when many players ask for the same picture.
var gallery = recent{easels: make(chan struct{}, 2)}

// recent holds the pictures last used, and draws each only once.
type recent struct {
	easels chan struct{} // a picture takes megabytes while it is drawn, so a rush must queue

	mu       sync.Mutex
	pictures []kept // the latest last
}

type kept struct {
	subject string
	draw    func() ([]byte, error)
}

func (r *recent) get(subject string, draw func() ([]byte, error)) ([]byte, error) {
	const capacity = 64
	r.mu.Lock()
	k := kept{subject, sync.OnceValues(func() ([]byte, error) {
		r.easels <- struct{}{}
		defer func() { <-r.easels }()
		return draw()
	})}
	if i := slices.IndexFunc(r.pictures, func(k kept) bool { return k.subject == subject }); i >= 0 {
		k = r.pictures[i]
		r.pictures = slices.Delete(r.pictures, i, i+1)
	} else if len(r.pictures) == capacity {
		r.pictures = slices.Delete(r.pictures, 0, 1)
	}
	r.pictures = append(r.pictures, k)
	r.mu.Unlock()
	return k.draw()
}
