package board_test

import (
	"errors"
	"fmt"
	"log"

	"former/board"
)

func Example() {
	b, err := board.Parse("OBPGPBO OOOPPOP BBGOPBB OGGGBPO PPOBBOG GGPOOOP GOOGBPO BOGGOPG PPGPPPO")
	if err != nil {
		log.Fatal(err)
	}
	moves, err := board.ParseMoves("B2 G5 C4 D4 A3 A1 A2 G2 A1 A2 D2 F2 A1")
	if err != nil {
		log.Fatal(err)
	}
	first := moves[0]
	fmt.Println(first, "removes", len(b.Group(first)), b.At(first), "tiles")
	fmt.Println(b.Click(first).Lines()[0])
	fmt.Println(b.ClearedBy(moves))
	// Output:
	// B2 removes 3 orange tiles
	// O..GPBO
	// true
}

func ExampleParseError() {
	_, err := board.Parse("OBPGPBO\nOOOPPOP\nBBGOPB\nOGGGBPO\nPPOBBOG\nGGPOOOP\nGOOGBPO\nBOGGOPG\nPPGPPPO")
	if mistake, ok := errors.AsType[*board.ParseError](err); ok && mistake.Cause == board.RowLength {
		fmt.Println("row", mistake.Row, "has", mistake.Count, "cells")
	}
	// Output: row 3 has 6 cells
}
