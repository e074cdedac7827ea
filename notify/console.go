package notify

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"former/config"
	"former/internal/message"
	"former/puzzle"
)

// keptPictures is how many pictures the console leaves on disk.
const keptPictures = 14

// Console returns a destination that prints the post to w, and saves its
// picture in the data folder.
func Console(cfg config.Config, w io.Writer) Destination {
	cfg.Discord.Reveal = config.RevealOpen // a terminal has neither spoilers nor buttons
	return console{cfg: cfg, w: w, folder: filepath.Join(cfg.DataDir, "pictures")}
}

type console struct {
	cfg    config.Config
	w      io.Writer
	folder string
}

func (console) ID() string { return "console" }

func (c console) Send(ctx context.Context, post Post, _ string) (string, error) {
	return post.Puzzle.Date.String(), c.print(ctx, post, false)
}

func (c console) Edit(ctx context.Context, _ string, post Post) error {
	return c.print(ctx, post, true)
}

func (console) Find(context.Context, puzzle.Date) (string, error) {
	return "", ErrCannotTell
}

func (console) Check(context.Context) error { return nil }

func (c console) Say(_ context.Context, text string) error {
	_, err := fmt.Fprintln(c.w, text)
	return err
}

func (c console) print(ctx context.Context, post Post, edit bool) error {
	m, err := post.compose(c.cfg, edit)
	if err != nil {
		return err
	}
	// A full disk must not cost the day its moves.
	saved := message.Language(c.cfg.Language).Saved(c.save(m.Files[0]))
	return c.Say(ctx, message.Plain(m.Text)+"\n"+saved)
}

func (c console) save(picture message.File) (path string, err error) {
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return "", err
	}
	c.prune(picture.Name)
	path = filepath.Join(c.folder, picture.Name)
	return path, os.WriteFile(path, picture.Data, 0o644)
}

// prune makes room for one picture by removing those of the earliest dates.
// What it cannot remove now, it tries again tomorrow.
func (c console) prune(coming string) {
	ours := regexp.MustCompile(`^former-\d{4}-\d\d-\d\d\.png$`)
	files, _ := os.ReadDir(c.folder) // sorted by name, and so by date
	files = slices.DeleteFunc(files, func(f os.DirEntry) bool { return !ours.MatchString(f.Name()) || f.Name() == coming })
	for _, f := range files[:max(0, len(files)+1-keptPictures)] {
		_ = os.Remove(filepath.Join(c.folder, f.Name()))
	}
}
