package server

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"time"

	"former/internal/reading/screenshot"
	"former/internal/web/pages"
)

const (
	// maxTyped is room for the longest text of a board, which is the JSON from NRK's game page.
	maxTyped = 256 << 10
	// maxUpload allows for the multipart headers that a browser sends round a file.
	maxUpload = screenshot.MaxBytes + 16<<10
)

// submission reads the form as far as its text, or the start of its picture.
func (s *Server) submission(w http.ResponseWriter, r *http.Request, client string) (sent pages.Submission) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		r.Body = http.MaxBytesReader(w, r.Body, maxTyped)
		err := r.ParseForm()
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
			return pages.Submission{Err: pages.ErrLongText}
		} else if err != nil {
			return pages.Submission{Err: fmt.Errorf("%w: %w", pages.ErrBrokenForm, err)}
		}
		return pages.Submission{Typed: r.PostForm.Get("board")}
	}
	if r.ContentLength > maxUpload {
		return pages.Submission{Err: screenshot.ErrTooLarge}
	}
	if sent.Err = s.uploads.Spend(client, time.Now()); sent.Err == nil {
		r.Body, sent.Size = limitedUpload{http.MaxBytesReader(w, r.Body, maxUpload)}, min(r.ContentLength, screenshot.MaxBytes)
		sent.Picture, sent.Err = firstFile(r)
	}
	return sent
}

// A limitedUpload gives [screenshot.ErrTooLarge] for a body that passes its limit.
type limitedUpload struct{ io.ReadCloser }

func (u limitedUpload) Read(p []byte) (int, error) {
	n, err := u.ReadCloser.Read(p)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = screenshot.ErrTooLarge
	}
	return n, err
}

func firstFile(r *http.Request) (io.Reader, error) {
	parts, err := r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err == nil && part.FileName() != "" {
			return part, nil
		}
	}
	if err == io.EOF { //nolint:errorlint // wrapped, it means that the form was cut short
		return nil, pages.ErrNoFile
	}
	return nil, fmt.Errorf("%w: %w", pages.ErrBrokenForm, err)
}

// discardUnreadBody reads the rest of a request that asks for its connection to
// be closed, as nginx's requests do by default. Closing a socket with unread data
// resets the connection, and nginx then answers 502 in place of the page. The body
// is read before the page is sent, because nginx stops sending once it has an answer.
//
// On any other connection, net/http itself gives the client time to read the page.
func discardUnreadBody(r *http.Request) {
	const maxDiscarded = 2 * maxUpload
	if r.Close && r.ContentLength <= maxDiscarded {
		_, _ = io.CopyN(io.Discard, r.Body, maxDiscarded) // the server's ReadTimeout ends a slow upload
	}
}
