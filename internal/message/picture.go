package message

import (
	"fmt"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"former/board"
	"former/internal/discord"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
)

const (
	cachedPictures = 64
	drawnAtOnce    = 2 // drawing a picture takes megabytes of memory
)

// A Picture is a file that is yet to be drawn. Its alt text must name no move, since a spoiler does not hide alt text.
type Picture struct {
	discord.File
	Subject string // the cache key, which must be equal only for equal pictures
	Draw    func() ([]byte, error)
}

var (
	// drawn lets all the channels and players that want the same picture share one drawing.
	drawn, _ = lru.New[string, func() ([]byte, error)](cachedPictures)
	drawing  = make(chan struct{}, drawnAtOnce) // holds a token for each picture being drawn
)

func (p Picture) png() ([]byte, error) {
	png := sync.OnceValues(func() ([]byte, error) {
		drawing <- struct{}{}
		defer func() { <-drawing }()
		return p.Draw()
	})
	if earlier, found, _ := drawn.PeekOrAdd(p.Subject, png); found {
		drawn.Get(p.Subject) // marks the picture as recently used
		return earlier()
	}
	return png()
}

// SolutionPicture shows every move of a solution.
func SolutionPicture(l wording.Language, p puzzle.Puzzle, cover Cover) Picture {
	name := "former.png"
	if p.Date != 0 {
		name = "former-" + p.Date.String() + ".png"
	}
	return Picture{
		File:    discord.File{Name: name, Alt: resultWords.In(l).Picture.With(wording.Moves(l, len(p.Moves))), Spoiler: bool(cover)},
		Subject: fmt.Sprint("solution", p.Board, p.Moves),
		Draw:    func() ([]byte, error) { return picture.Solution(Steps(p)) },
	}
}

// Steps replays a solution. That cannot fail, since a solution is checked when it is found, loaded or read from a button.
func Steps(p puzzle.Puzzle) []board.Step {
	steps, _ := p.Board.Replay(p.Moves)
	return steps
}
