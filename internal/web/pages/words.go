package pages

import (
	"former/board"
	"former/internal/wording"
)

// A wordingCase is what decides which phrases replace those of web.yaml.
type wordingCase struct{ onDevice, hasPar bool }

var wordsByCase = map[wordingCase]wording.Topic[words]{
	{hasPar: true}:                 wording.Load[words]("web"),
	{}:                             wording.Load[words]("web", "web-undated"),
	{onDevice: true, hasPar: true}: wording.Load[words]("web", "web-device"),
	{onDevice: true}:               wording.Load[words]("web", "web-device", "web-undated"),
}

func (v *visit) chooseWords(hasPar bool) {
	v.words = wordsByCase[wordingCase{v.OnDevice, hasPar}].In(v.language)
}

type words struct {
	Site struct{ Name, Tagline, Disclaimer, Archive, Back, Again, Slow, Offline string }
	Game struct {
		Own, Board, Moves, Par, Unknown, Undo, Restart, Review, Rules, Keys, Back, Cut string
		Group, Played, Unproven                                                        wording.Phrase
	}
	Origin struct {
		Found    wording.Phrase
		On, None string
	}
	Coach struct {
		Name, Thinking                                   string
		Ask                                              struct{ Par, Plan, Hint, Costs questionWords }
		On, Gone, Retry, Hint, Play, Costs, Costly, Free wording.Phrase
		Brief                                            struct{ On, Gone, Costs string }
	}
	Ending struct {
		Cleared, Par, Perfect, Review, Unreviewed, Retry, Show, Day, Drill, Share, Copied string
		Over, Lost, Before, Challenge                                                     wording.Phrase
	}
	Drill struct {
		Title, About, Next, Again, Missed string
		Task, Length, Advice, Other       wording.Phrase
	}
	Training struct {
		Title, Task, Solved, Next, None string
		Due, Returns, Later             wording.Phrase
	}
	Record struct {
		Resume, Review, Unplayed, Legend, Unsaved, Script string
		Moves, Score, Helped                              wording.Phrase
	}
	Progress struct {
		Title, Chart, Empty, About, Played, AtPar, Recent, Learnt, Waiting, Solved, Clean string
		Keep, Private, Save, Load, Erase, Sure, Erased, Loaded                            string
		Refused                                                                           struct{ Wrong, Large, Newer string }
	}
	Steps struct {
		Show, Shortest, Finish, Way, Unproven, Previous, Next, Play, Pause, Close, Branch string
		Done                                                                              wording.Phrase
	}
	Archive struct {
		Latest, Previous, Next, Choose, Legend, Pending, Reload string
		Months                                                  [12]string // abbreviated
		Weekdays                                                [7]string
		Solved, Rated                                           wording.Phrase
	}
	Form struct {
		Title, Picture, Privacy, Large, Unreadable, Typed, Letters, Read, Open string
		Orders                                                                 [4]string
		Reordered, Cropped, Like                                               wording.Phrase
	}
	Refused refusalTitles
	Refusal struct {
		Page, Date, Method, Address, Moves, File, Long, Slow, Broken string
		Drill                                                        wording.Phrase
	}
}

type questionWords struct{ Name, Key string }

type refusalTitles struct{ Missing, Wait, Fault, Other string }

func (t refusalTitles) title(status int) string {
	switch status {
	case statusNotFound:
		return t.Missing
	case statusTooManyRequests, statusServiceUnavailable:
		return t.Wait
	case statusInternalServerError:
		return t.Fault
	}
	return t.Other
}

// groupName names the group of a tile, as in "B2 (orange, 3 tiles)".
func (v *visit) groupName(b board.Board, tile board.Cell) string {
	return v.words.Game.Group.With(tile, wording.Colour(v.language, b.At(tile)), wording.Tiles(v.language, len(b.Group(tile))))
}
