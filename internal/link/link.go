// Package link writes the addresses of the web pages, and says which dates have a page.
package link

import (
	"net/url"
	"strings"

	"former/board"
	"former/internal/formula"
	"former/puzzle"
)

// Web is what the settings say of the pages' addresses and dates.
type Web struct {
	URL   string // the public address, with no final slash; or ""
	Today bool   // whether today's board is offered
}

// To returns the public address of p's board after some moves. The address names p's date, or p's
// cells if p has no date. To returns "" if web.url is unset, or if the date is not offered today.
func (web Web) To(today puzzle.Date, p puzzle.Puzzle, moves []board.Cell) string {
	if web.URL == "" || p.Date != 0 && !web.Offered(today, p.Date) {
		return ""
	}
	return web.URL + Path(p, moves)
}

// Front returns the public address of the front page, or "" if web.url is unset.
func (web Web) Front() string {
	if web.URL == "" {
		return ""
	}
	return web.URL + "/"
}

// ToPosition is [Web.To] for a position, with the date whose game it comes from, or zero. It returns "" if that
// date is not offered, so that a link cannot get round that limit.
func (web Web) ToPosition(today, from puzzle.Date, at board.Board, moves []board.Cell) string {
	address := web.To(today, puzzle.Puzzle{Board: at}, moves)
	switch {
	case from == 0 || address == "":
		return address
	case !web.Offered(today, from):
		return ""
	}
	return With(address, "from", from.String())
}

// With adds a parameter to an address, unless its value is empty. The value must need no escaping.
func With(address, name, value string) string {
	switch {
	case value == "":
		return address
	case strings.Contains(address, "?"):
		return address + "&" + name + "=" + value
	}
	return address + "?" + name + "=" + value
}

// Path returns the part of a game's address that follows web.url.
func Path(p puzzle.Puzzle, moves []board.Cell) string {
	path := "/play/" + p.Board.String()
	if p.Date != 0 {
		path = "/play/" + p.Date.String()
	}
	if len(moves) == 0 {
		return path
	}
	return path + "?moves=" + Moves(moves)
}

// Moves lists cells as an address does.
func Moves(cells []board.Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return strings.Join(names, ",")
}

// Latest returns the last date that the pages offer today.
func (web Web) Latest(today puzzle.Date) puzzle.Date {
	if web.Today {
		return today
	}
	return today - 1
}

func (web Web) Offered(today, date puzzle.Date) bool {
	_, tooEarly := formula.Seed(date.Midnight())
	return tooEarly == nil && date <= web.Latest(today)
}

// Base returns the path of web.url, with which every link on the served pages starts. It
// returns "" if web.url is the static site's, which says nothing about the served pages.
func (web Web) Base() string {
	if strings.HasSuffix(web.URL, "#") {
		return ""
	}
	public, _ := url.Parse(web.URL) // the configuration has checked the URL
	return public.Path
}
