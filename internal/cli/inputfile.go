package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"former/internal/reading/screenshot"
)

// file reads the typed board or the screenshot in a file.
func (r boardReader) file(path string) (input, error) {
	data, err := r.readFile(path)
	if err != nil {
		return input{}, err
	}
	read := r.textFile
	if isImage(data) {
		read = r.screenshot
	}
	in, err := read(data)
	switch {
	case err != nil && r.Context.Err() != nil:
		return input{}, errInterrupted
	case err != nil:
		return input{}, usagef("%s: %w", fileName(path), err)
	}
	in.path, in.title = path, fileName(path)+in.title
	return in, nil
}

func (r boardReader) textFile(data []byte) (input, error) {
	text := decode(data)
	in, err := r.typed(text)
	if err != nil && strings.Contains(text, "\x00") {
		err = errors.New("neither text nor a picture; save a spreadsheet as CSV")
	}
	return in, err
}

func (r boardReader) screenshot(data []byte) (input, error) {
	read, err := r.reader.Screenshot(r.Context, r.asker, r.scope, int64(len(data)), bytes.NewReader(data))
	in := inputOf(read)
	in.title = ", as read from the picture: check it against your screen"
	if read.Date != 0 {
		in.title = ", which shows the board of " + read.Date.String()
	}
	return in, err
}

// open opens a file, or standard input for "-".
func (a *App) open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(path)
}

// readFile reads a board's file.
func (a *App) readFile(path string) ([]byte, error) { return a.readAtMost(path, screenshot.MaxBytes) }

// readAtMost reads a file, and refuses a file of more than limit bytes. Ctrl-C ends the wait.
func (a *App) readAtMost(path string, limit int) ([]byte, error) {
	type result struct {
		data []byte
		err  error
	}
	done := make(chan result, 1)
	go func() {
		source, err := a.open(path)
		if err != nil {
			done <- result{err: err}
			return
		}
		defer source.Close()
		data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
		if len(data) > limit {
			err = fmt.Errorf("%s is too large: the limit is %d MiB", fileName(path), limit>>20)
		}
		done <- result{data, err}
	}()
	select {
	case <-a.Context.Done():
		return nil, errInterrupted
	case r := <-done:
		if r.err != nil {
			return nil, usageError{r.err}
		}
		return r.data, nil
	}
}

// decode returns the text of a file in UTF-8, or in UTF-16 as Windows saves it.
func decode(data []byte) string {
	// These decoders replace bad bytes and do not fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text)
}

func isFile(arg string) bool {
	_, err := os.Stat(arg)
	return arg == "-" || err == nil || errors.Is(err, os.ErrPermission)
}

// looksLikePath reports whether arg ends in a file extension, such as .txt. A typed board
// can end in a dot and letters too, so the extension must have a letter that no tile has.
func looksLikePath(arg string) bool {
	extension := strings.ToLower(filepath.Ext(arg))
	return len(extension) <= len(".jpeg") && strings.ContainsAny(extension, "cdejnstvwx")
}

func fileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// isImage reports whether data starts as a picture does, whether or not the picture's format can be read.
func isImage(data []byte) bool {
	kind := http.DetectContentType(data)
	// A BMP starts with two plain letters, and so may a mistyped board.
	return strings.HasPrefix(kind, "image/") && kind != "image/bmp"
}
