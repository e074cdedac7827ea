//go:build browser && linux

package server

import (
	"testing"

	"former/config"
)

// Every browser on an iPhone is WebKit.
func TestBrowserWebKitPlaysAWholeGame(t *testing.T) {
	inBothForms(t, func(t *testing.T, f form) {
		r := newRig(t, config.Web{}, unlimited)
		b := newWebKitTab(t, phone, r.base(f))
		moves := r.slipping()

		b.open("/?month=2024-11")
		b.sees("#day-28 b", "13")
		b.until(`!document.querySelector("[data-pending]")`)
		b.look("archive")
		b.tap("#day-28")
		b.sees("#par", "13")
		b.look("start")
		// Links work without the script too, so only the lack of a reload shows that the script works.
		webkitEval[bool](b, `window.sameDocument = true`)

		b.play(moves[:3], 0)
		b.back()
		b.after(moves[:2])
		b.tap("#undo-move")
		b.after(moves[:1])

		b.tap("#coach-hint")
		b.until(`document.querySelector(".board .chosen")`)
		b.look("hint")
		b.play(moves[:2], 1)
		b.tap("#coach-costs")
		b.sees(".costless .cost", "0")
		b.look("costs")
		b.tap("#coach-costs")
		b.until(`!document.querySelector(".cost")`)
		b.tap("#coach-par")
		b.sees(".caption", "11 moves to go")
		b.play(moves[:3], 2)
		b.sees(".caption", "Par is gone")
		b.look("par")

		b.play(moves, 3)
		awaitReview(b)
		b.look("ending")
		b.tap("#shortest")
		b.sees("#step", "1 / 13")
		b.tap("#next")
		b.sees("#step", "2 / 13")
		b.look("steps")
		b.tap("#previous")
		b.sees("#step", "1 / 13")
		b.tap("#my-game")
		awaitReview(b)
		b.tap(".mistakes a")
		b.after(moves[:2])
		b.look("retry")

		b.play(r.shortest(thursday.Date)[:3], 2)
		if !webkitEval[bool](b, `Boolean(window.sameDocument)`) {
			t.Error("the page was reloaded during the game")
		}
	})
}

// awaitReview waits for the review of the slipping game.
func awaitReview(b *webkitTab) {
	b.Helper()
	b.sees("#verdict", "1 over par")
	b.sees(".mistakes", "Move 3")
}
