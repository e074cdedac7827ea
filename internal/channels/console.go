package channels

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

var consoleWords = wording.Load[struct{ Saved, Unsaved wording.Phrase }]("console")

// ConsoleID is the ID of the console, which is a destination only when there is no other.
const ConsoleID = "console"

// keptPictures is how many pictures the console leaves on disk.
const keptPictures = 14

// Console returns the destination that prints to w, and saves pictures in the data folder.
func Console(cfg config.Config, w io.Writer) Destination {
	settings := cfg.Settings(config.Destination{})
	settings.Reveal, settings.League = config.RevealOpen, false // a terminal has neither spoilers nor buttons
	return Destination{Sender: console{cfg.Language, w, filepath.Join(cfg.DataDir, "pictures")}, Settings: settings}
}

type console struct {
	language wording.Language
	w        io.Writer
	folder   string
}

func (console) ID() string { return ConsoleID }

func (c console) Send(ctx context.Context, key delivery.Key, draft message.Draft, _ string) (string, error) {
	return key.Date.String(), c.Edit(ctx, key.Kind, "", draft)
}

func (c console) Edit(ctx context.Context, _ delivery.Kind, _ string, draft message.Draft) error {
	m, err := draft.Draw()
	if err != nil {
		return err
	}
	lines := []string{message.Plain(m.Text)}
	for _, picture := range m.Files {
		if path, err := c.save(picture); err != nil { // the moves are printed even if the disk is full
			lines = append(lines, consoleWords.In(c.language).Unsaved.With(err))
		} else {
			lines = append(lines, consoleWords.In(c.language).Saved.With(path))
		}
	}
	return c.Say(ctx, strings.Join(lines, "\n"))
}

func (console) Find(context.Context, delivery.Key) (string, error) { return "", delivery.ErrCannotTell }

func (console) Publish(context.Context, string) error { return nil }

func (console) Check(context.Context) error { return nil }

func (c console) Say(_ context.Context, text string) error {
	_, err := fmt.Fprintln(c.w, text)
	return err
}

func (c console) save(picture discord.File) (path string, err error) {
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return "", err
	}
	c.prune(picture.Name)
	path = filepath.Join(c.folder, picture.Name)
	return path, os.WriteFile(path, picture.Data, 0o644)
}

// prune makes room for one picture by removing the pictures of the earliest dates.
// Failures are ignored, since the next post prunes again.
func (c console) prune(coming string) {
	ours := regexp.MustCompile(`^former-\d{4}-\d\d-\d\d\.png$`)
	files, _ := os.ReadDir(c.folder) // sorted by name, and so by date
	files = slices.DeleteFunc(files, func(f os.DirEntry) bool { return !ours.MatchString(f.Name()) || f.Name() == coming })
	for _, f := range files[:max(0, len(files)+1-keptPictures)] {
		_ = os.Remove(filepath.Join(c.folder, f.Name()))
	}
}
