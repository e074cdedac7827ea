package board

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

const maxText = 256 << 10

// Parse reads a board, row by row from the top, in any of the forms in which
// players save one:
//
//   - nine lines, one line, or nested lists, with any separators and quotes,
//     perhaps with a title, in a frame, behind a prompt or inside code;
//   - the letters O (or Y), P (or R), G and B in either case, or the digits 1
//     to 4 or 0 to 3, also as 1.0, which are given the colours in that order;
//   - the colours' names, in English or Norwegian, also qualified as in Colour.BLUE;
//   - an empty cell as ".", "#", "-", None, a spreadsheet's blank, or 0 beside 1 to 4;
//   - the JSON array of tiles that the game's page keeps.
//
// It reads at most 256 KiB. Its only error is a [ParseError].
func Parse(text string) (Board, error) {
	rows, err := textRows(text)
	if err != nil {
		return Board{}, err
	}
	return fromRows(rows)
}

// textRows returns the rows of a text, which need not be nine of seven.
func textRows(text string) ([]row, error) {
	if len(text) > maxText {
		return nil, &ParseError{Cause: TooLong}
	}
	if strings.Contains(strings.ReplaceAll(text, `\`, ""), `"gemColor"`) {
		return pageRows(text)
	}
	// Phones type three full stops as one sign, and NumPy saves 1 as 1.0e+00.
	text = strings.NewReplacer("\r", "\n", "…", "...", "e+00", "", "E+00", "").Replace(text)
	rows, err := symbolRows(text)
	if cells := slices.Concat(rows...); len(cells) == Rows*Columns && anyColours.foreign(cells) == 0 && !sheetError().MatchString(text) {
		return rows, nil
	}
	if len(text) > maxFramed {
		return rows, err
	}
	// Words are taken for cells only now, since the title of a board in symbols may name a colour.
	var unknown unknownWords
	if short := tidyFields(abbreviate(text, &unknown), &unknown); short != text {
		if rows, err = symbolRows(short); err == nil {
			err = unknown.errorIn(rows)
		}
	}
	return rows, err
}

// symbolRows returns the rows of a text in which each cell is one symbol.
func symbolRows(text string) ([]row, error) {
	rows, apart := findRows(text)
	switch cells := unbrokenCells(text); {
	case apart:
		return rows, nil
	case len(cells) == Rows*Columns:
		return slices.Collect(slices.Chunk(cells, Columns)), nil
	case len(rows) > 1 && len(rows) <= Rows:
		return rows, nil // to name the first row of the wrong length
	case len(cells) == 0 || alphabetOf(cells).isProse(cells):
		return nil, &ParseError{Cause: NoBoard}
	default:
		return nil, &ParseError{Cause: CellCount, Count: len(cells)}
	}
}

func fromRows(rows []row) (Board, error) {
	if err := checkSize(rows); err != nil {
		return Board{}, err
	}
	colours, err := legend(rows)
	if err != nil {
		return Board{}, err
	}
	var grid Grid
	for y, r := range rows {
		for x, symbol := range r {
			grid[y][x] = colours[unicode.ToUpper(symbol)]
		}
	}
	b, err := New(grid)
	if e, ok := errors.AsType[*ParseError](err); ok && e.Cause == FloatingTile && lacksColumn(grid[e.Row:], e.Cell.X) {
		e.Cause = EmptyColumn
	}
	return b, err
}

// lacksColumn reports whether there are several rows, each with tiles but with none in column x.
func lacksColumn(rows [][Columns]Colour, x int) bool {
	return len(rows) > 1 && !slices.ContainsFunc(rows, func(r [Columns]Colour) bool { return r[x] != Empty || r == [Columns]Colour{} })
}

func checkSize(rows []row) error {
	if len(rows) == 0 {
		return &ParseError{Cause: NoBoard}
	}
	if hasSize(rows, Columns, Rows) {
		return &ParseError{Cause: ColumnWise}
	}
	if y := slices.IndexFunc(rows, func(r row) bool { return len(r) != Columns }); y >= 0 {
		return &ParseError{Cause: RowLength, Row: y + 1, Count: len(rows[y])}
	}
	if len(rows) != Rows {
		return &ParseError{Cause: RowCount, Count: len(rows)}
	}
	return nil
}

func hasSize(rows []row, count, length int) bool {
	return len(rows) == count && !slices.ContainsFunc(rows, func(r row) bool { return len(r) != length })
}

// legend returns the colour of each upper-case symbol in nine rows of seven. A symbol that
// is not in the map is an empty cell.
func legend(rows []row) (map[rune]Colour, error) {
	typed := slices.Concat(rows...)
	tiles, cells := alphabetOf(typed), slices.Clone(typed)
	count := map[rune]int{}
	for i := range cells {
		cells[i] = unicode.ToUpper(cells[i])
		count[cells[i]]++
	}
	blame := func(cause Cause, symbol rune) error {
		i := slices.Index(cells, symbol)
		return &ParseError{Cause: cause, Row: i/Columns + 1, Text: string(typed[i])}
	}
	for _, symbol := range cells {
		if !tiles.has(symbol) && !emptyMarks.has(symbol) {
			return nil, blame(UnknownColour, symbol)
		}
	}

	if tiles == colourLetters {
		if count['0'] > 0 { // a slip for O, or an empty cell
			return nil, blame(AmbiguousZero, '0')
		}
		for _, pair := range [][]rune{{'R', 'P'}, {'Y', 'O'}} {
			if rarer := slices.MinFunc(pair, func(a, b rune) int { return count[a] - count[b] }); count[rarer] > 0 {
				return nil, blame(FifthColour, rarer)
			}
		}
		return map[rune]Colour{'O': Orange, 'Y': Orange, 'P': Pink, 'R': Pink, 'G': Green, 'B': Blue}, nil
	}

	if count['4'] > 0 || count['0'] == 0 {
		return map[rune]Colour{'1': Orange, '2': Pink, '3': Green, '4': Blue}, nil
	}
	// 0 is a colour if empty cells have a mark of their own, or if a tile rests on a 0.
	for i, symbol := range cells {
		if emptyMarks.has(symbol) || symbol == '0' && i >= Columns && cells[i-Columns] != '0' {
			return map[rune]Colour{'0': Orange, '1': Pink, '2': Green, '3': Blue}, nil
		}
	}
	return nil, blame(AmbiguousZero, '0')
}
