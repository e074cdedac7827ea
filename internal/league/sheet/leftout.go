package sheet

import (
	"slices"
	"strings"

	"former/internal/wording"
)

// mostListed is how many texts, columns, rows or tabs a report names of each. More may not fit in a message.
const mostListed = 4

// LeftOut is what a file has that is plainly no score.
type LeftOut struct {
	Cells int      // how many, outside the columns and rows that are left out whole
	Texts []string // the first distinct texts of those cells

	Columns, Rows, Tabs []string // by their labels
}

func (o *LeftOut) addCells(text string, cells int) {
	o.Cells, o.Texts = o.Cells+cells, addOnce(o.Texts, text)
}

func (o *LeftOut) addAll(more LeftOut) {
	o.Cells += more.Cells
	for _, text := range more.Texts {
		o.addCells(text, 0)
	}
}

// addOnce keeps one more than mostListed, which shows that the list is cut short.
func addOnce(list []string, text string) []string {
	if len(list) > mostListed || slices.Contains(list, text) {
		return list
	}
	return append(list, strings.Clone(text))
}

// Explain returns a line for each kind of thing that is left out. quote makes the file's text safe to show.
func (o LeftOut) Explain(l wording.Language, quote func(string) string) (lines []string) {
	w := fileWords.In(l).LeftOut
	list := func(texts []string) string {
		quoted := make([]string, min(len(texts), mostListed))
		for i := range quoted {
			quoted[i] = quote(texts[i])
		}
		if len(texts) > mostListed {
			quoted = append(quoted, "…")
		}
		return strings.Join(quoted, ", ")
	}
	if o.Cells > 0 {
		lines = append(lines, w.Cells.For(o.Cells).With(o.Cells, list(o.Texts)))
	}
	for i, labels := range [][]string{o.Columns, o.Rows, o.Tabs} {
		if len(labels) > 0 {
			lines = append(lines, []wording.Counted{w.Columns, w.Rows, w.Tabs}[i].For(len(labels)).With(list(labels)))
		}
	}
	return lines
}
