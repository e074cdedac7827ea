package server

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/coach/queue"
	"former/internal/dates"
	"former/internal/picture"
	"former/internal/reading/screenshot"
	"former/internal/test/midnight"
	"former/internal/web/pages"
	"former/puzzle"
)

var endgame = must(board.Parse(strings.Repeat(".", 42) + "O.....B" + "OPG..GB" + "PPGBOGO"))

// hurried keeps a page from waiting for the par of whatever board it shows.
func hurried(s *Server) { s.patience = 0 }

// withOneTileChanged returns b with another colour at the top left.
func withOneTileChanged(b board.Board) board.Board {
	other := map[byte]string{'O': "P", 'P': "G", 'G': "B", 'B': "O"}[b.String()[0]]
	return must(board.Parse(other + b.String()[1:]))
}

func TestATypedBoardIsOpened(t *testing.T) {
	midnight.WaitOut()
	r := newRig(t, config.Web{}, hurried)
	defer r.holdSolver()()
	yesterday := must(dates.Predicted(puzzle.Today() - 1))
	rowsUp := thursday.Board.Lines()
	slices.Reverse(rowsUp)
	for _, c := range []struct {
		text          string
		board         board.Board
		title, notice string
	}{
		{strings.ToLower(strings.Join(endgame.Lines(), "\r\n")), endgame, "Your own board", ""},
		{thursday.Board.String(), thursday.Board, "28 November 2024", "Tap a group"},
		{strings.Join(rowsUp, " "), thursday.Board, "28 November 2024", "read row by row from the bottom"},
		{withOneTileChanged(yesterday.Board).String(), withOneTileChanged(yesterday.Board), "Your own board", "almost the board of"},
	} {
		if p := r.typeBoard(c.text).want(http.StatusOK, "h1", c.title, ".caption", c.notice); p.board() != c.board {
			t.Errorf("%q opens %s", c.text, p.board())
		}
	}
}

func TestTheGamePagesOwnJSONFitsTheForm(t *testing.T) {
	dump, err := os.ReadFile("../../../../shared/data/page-dump-2024-11-25.json")
	if err != nil {
		t.Skip(err)
	}
	newRig(t, config.Web{}, hurried).typeBoard(string(dump)).want(http.StatusOK, "h1", "25 November 2024")
}

func TestARefusedTextIsExplainedAndKept(t *testing.T) {
	r := newRig(t, config.Web{})
	rows := strings.Join(endgame.Lines(), "\n")
	for text, want := range map[string]string{
		"":                                     "no board in that text",
		"\n</textarea><script>x()</script>":    "no board in that text",
		rows + "O":                             "Row 9 from the top has 8 cells",
		rows[8:]:                               "9 rows, not 8",
		strings.Replace(rows, "G", "X", 1):     "Row 8 from the top has “X”",
		"O" + rows[1:]:                         "the cell under A9 is empty",
		endgame.String()[1:]:                   "63 cells, not 62",
		strings.Repeat(".", 63):                "already cleared",
		strings.Repeat("OOOOOOOOP\n", 7) + " ": "7 columns of 9",
	} {
		p := r.typeBoard(text).want(http.StatusBadRequest, "[role=alert]", want)
		if got := p.Find("textarea").Text(); got != text || p.Find("script").Length() != 1 {
			t.Errorf("%q comes back as %q", text, got)
		}
	}
	r.typeBoard(strings.Repeat("O", maxTyped)).want(http.StatusRequestEntityTooLarge, "[role=alert]", "far longer")
}

func TestAPictureIsOpenedOrExplained(t *testing.T) {
	midnight.WaitOut()
	r := newRig(t, config.Web{}, hurried)
	defer r.holdSolver()()
	shot := must(picture.Board(endgame))
	if p := r.upload(shot).want(http.StatusOK); p.board() != endgame {
		t.Errorf("the picture opens %s", p.board())
	}
	yesterday := must(dates.Predicted(puzzle.Today() - 1)).Board
	for want, file := range map[string][]byte{
		"Choose a picture":   nil,
		"not a whole PNG":    shot[:len(shot)/2],
		"no Former board":    must(picture.Board(board.Board{})),
		"but for 1 tile, so": must(picture.Board(withOneTileChanged(yesterday))),
	} {
		r.upload(file).want(http.StatusBadRequest, "[role=alert]", want)
	}
	body, contentType := uploadOf(shot)
	for _, cut := range []int{30, len(body) / 2} {
		r.send(http.MethodPost, pages.FormPath, bytes.NewReader(body[:cut]), "Content-Type", contentType).want(http.StatusBadRequest)
	}
}

// postPart promises an upload of some length, sends only its start, and returns the answer.
func (r *rig) postPart(length int) (status int, page string) {
	connection := must(net.Dial("tcp", strings.TrimPrefix(r.url, "http://")))
	defer connection.Close()
	body, contentType := uploadOf(make([]byte, 1000))
	fmt.Fprintf(connection, "POST /board HTTP/1.1\r\nHost: former\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s", contentType, length, body[:500])
	response, err := http.ReadResponse(bufio.NewReader(connection), nil)
	if err != nil {
		r.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestAnUploadHasALimitOfSizeAndOfTime(t *testing.T) {
	r := newRig(t, config.Web{})
	if status, page := r.postPart(maxUpload + 1); status != http.StatusRequestEntityTooLarge || !strings.Contains(page, "over 20 MiB") {
		t.Errorf("a large upload: status %d\n%s", status, page)
	}
	body, contentType := uploadOf(make([]byte, screenshot.MaxBytes+1))
	unannounced := struct{ io.Reader }{bytes.NewReader(body)}
	r.send(http.MethodPost, pages.FormPath, unannounced, "Content-Type", contentType).want(http.StatusRequestEntityTooLarge)

	r = newRig(t, config.Web{}, func(s *Server) { s.uploadTimeout = 300 * time.Millisecond })
	if status, page := r.postPart(5000); status != http.StatusRequestTimeout || !strings.Contains(page, "took too long") {
		t.Errorf("a slow upload: status %d\n%s", status, page)
	}
}

// By default nginx asks for the connection to be closed, and answers 502 if it cannot send the whole request.
func TestAProxyThatClosesEachConnectionCanSendAllOfARefusedUpload(t *testing.T) {
	r := newRig(t, config.Web{}, func(s *Server) { s.uploads = queue.NewAllowance(0, time.Hour) })
	allowed, multipartType := uploadOf(make([]byte, screenshot.MaxBytes)) // more than a socket's buffers hold
	tooLarge, _ := uploadOf(make([]byte, maxUpload))
	for _, protocol := range []string{"HTTP/1.0", "HTTP/1.1"} {
		for name, c := range map[string]struct {
			path, contentType string
			body              []byte
			status            int
		}{
			"a large picture":   {pages.FormPath, multipartType, tooLarge, http.StatusRequestEntityTooLarge},
			"too many pictures": {pages.FormPath, multipartType, allowed, http.StatusTooManyRequests},
			"a long text":       {pages.FormPath, "application/x-www-form-urlencoded", allowed, http.StatusRequestEntityTooLarge},
			"the wrong page":    {"/", multipartType, allowed, http.StatusMethodNotAllowed},
		} {
			t.Run(protocol+" "+name, func(t *testing.T) {
				connection := must(net.Dial("tcp", strings.TrimPrefix(r.url, "http://")))
				defer connection.Close()
				fmt.Fprintf(connection, "POST %s %s\r\nHost: former\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n",
					c.path, protocol, c.contentType, len(c.body))
				if _, err := connection.Write(c.body); err != nil {
					t.Fatal(err)
				}
				response, err := http.ReadResponse(bufio.NewReader(connection), nil)
				if err != nil {
					t.Fatal(err)
				}
				defer response.Body.Close()
				if page, err := io.ReadAll(response.Body); err != nil || response.StatusCode != c.status || !bytes.Contains(page, []byte("</html>")) {
					t.Errorf("status %d, want %d and a whole page (%v)", response.StatusCode, c.status, err)
				}
			})
		}
	}
}
