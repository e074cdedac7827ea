package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"former/board"
	"former/internal/picture"
)

// An imageFile is the value of --image, and empty if no picture is wanted.
type imageFile string

func (f imageFile) extension() string { return strings.ToLower(filepath.Ext(string(f))) }

// check refuses, before any search, a picture that could not be drawn or saved.
func (f imageFile) check(inputs []input, extensions ...string) error {
	switch {
	case f == "":
		return nil
	case !slices.Contains(extensions, f.extension()):
		return usagef("--image %s: the name must end in %s", f, strings.Join(extensions, " or "))
	case len(inputs) > 1:
		return usagef("--image draws one board, not %d; give them one at a time", len(inputs))
	case inputs[0].board.Cleared():
		return usagef("--image: the board is already cleared, so there is no move to draw")
	}
	return f.checkNotSource(inputs[0])
}

// checkNotSource refuses to write over the file that an input came from.
func (f imageFile) checkNotSource(in input) error {
	target, _ := os.Stat(string(f))
	if source, _ := os.Stat(in.path); os.SameFile(source, target) {
		return usagef("--image %s would overwrite the screenshot; choose another name", f)
	}
	return nil
}

// save writes the picture that a function of package picture returned, or reports that function's error.
func (f imageFile) save(data []byte, err error) error {
	if err == nil {
		err = os.WriteFile(string(f), data, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot save the picture: %w", err)
	}
	return nil
}

// saveSteps draws a solution: as one sheet, or move by move in a GIF.
func (f imageFile) saveSteps(steps []board.Step) error {
	if f.extension() == ".gif" {
		return f.save(picture.Animation(steps))
	}
	return f.save(picture.Solution(steps))
}
