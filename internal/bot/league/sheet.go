package league

import "former/internal/wording"

var sheetWords = wording.Load[struct {
	Export struct {
		Own, Server  wording.Counted
		None, Zipped string
	}
	Progress struct {
		Waiting                  string
		Reading, Solving, Saving wording.Phrase
	}
	Scores, Players wording.Counted
	Import          struct {
		Ask, Done                wording.Phrase
		Better, Known, Skipped   wording.Counted
		Button, Nothing, Channel string
	}
	Refused struct {
		File, Unfetched, Expired, Unread, Closed, Slow, Stopped string
		More                                                    wording.Phrase
	}
}]("league-sheet")
