package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

var players = map[string]string{"130000000000000071": "Åse", "72": "Bo Ek", "73": "Ola", "74": "ola", "75": "Dag", "140000000000000000": ""}

func read(t *testing.T, file []byte, players map[string]string) Sheet {
	t.Helper()
	s, err := Read(t.Context(), file, NewRoster(players))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range s.Problems {
		for _, l := range wording.Languages {
			if why := p.Explain(l, strings.ToUpper); len(why) < len("Line 1: ...") || strings.Contains(why, "%") {
				t.Errorf("%s is explained as %q", p.Fault, why)
			}
		}
	}
	return s
}

// scoresOf gives each score with the last two digits of its player, or with its name if that is not known.
func scoresOf(s Sheet) string {
	var parts []string
	for _, r := range s.Rows {
		who := cmp.Or(r.Name.Player[max(len(r.Name.Player)-2, 0):], r.Name.Written)
		parts = append(parts, fmt.Sprint(r.Date, " ", who, ":", r.Moves, map[bool]string{true: " helped"}[r.Helped]))
	}
	return strings.Join(parts, ", ")
}

// summary gives a sheet's problems, or else its scores and what it leaves out.
func summary(s Sheet) string {
	var parts []string
	for _, p := range s.Problems {
		parts = append(parts, fmt.Sprint(p.Line, " ", p.Fault))
	}
	if len(parts) == 0 {
		parts = append([]string{scoresOf(s)}, s.LeftOut.Explain(wording.English, func(text string) string { return text })...)
	}
	return strings.Join(parts, ", ")
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	const want = "2025-03-01 71:15, 2025-03-01 72:14, 2025-03-02 72:16"
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, file := range []string{
		"date|player|name|moves|par|helped\n2025-03-01|<@130000000000000071>|x|15|13|no\n2025-03-01|72||14|13|no\n2025-03-02||Bo Ek|16||\n",
		"Former, våren|||\n|||\n|TREKK|Navn|Dato|\n|15|åse|01.03.2025|\n\n|\"14,0\"| bo  ek |1.3.25|\n|1.6E+01|@Bo Ek|2. mars 2025|",
		"Dato|01.04.2025\n" + strings.Repeat("|||\n", 400) + "Dato|Par|Åse||Bo Ek\n01.03.2025 00:00|13|15||14\n02.03.2025|13|-||16\n03.03.2099\nSum||15||30\n",
		"|Dag|Dato|Åse|Bo Ek\n|lør|lørdag 1. mars 2025|15|14\n|Søndag|02.mar.25||16\nSum|||15|30\n",
		"Dato|Navn|Trekk|Merknad\n1. mar. 25|Åse|15|\"to\nlinjer\"\nlør. 1. mar. 2025|Bo Ek|14|<meta charset=iso-2022-kr>\n2.3.25|Åse|-\n2.3.25|Bo Ek|16\n3.3.25|Åse|\n",
		"dato|Åse|Bo Ek\n" + strings.Repeat("\n", 3000) + "1.3.25|15|14\n2.3.25||16",
		"sep=|\nLiga\n|Åse|<@!72>\n2025-03-01|15|14\n2025-03-02||16\n",
	} {
		for _, separator := range []string{",", ";", "\t"} {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				for name, e := range encodings {
					text := strings.NewReplacer("|", separator, "\n", end).Replace(file)
					saved, _ := e.NewEncoder().Bytes([]byte(text))
					if s := read(t, saved, players); scoresOf(s) != want || len(s.Problems) > 0 {
						t.Fatalf("%q in %s gives %s", text, name, summary(s))
					}
				}
			}
		}
	}
}

func TestEachProblemIsNamed(t *testing.T) {
	t.Parallel()
	const long = "dato;spiller;trekk;hjelp\n"
	for file, want := range map[string]string{
		long + "1.3.2025;Kari;14\n1.3.2025;OLA;14\n1.3.2025;Kari;14":                            "2025-03-01 Kari:14, 2025-03-01 OLA:14, 2025-03-01 Kari:14",
		long + "1.3.2025;1,3E+17;14\n1.3.2025;130000000000000000;14\n1.3.2025;99;14":            "2 rounded id, 3 rounded id",
		long + "1.3.2025;140000000000000000;14;ja\n1.3.2025;150000000000000012;15":              "2025-03-01 00:14 helped, 2025-03-01 12:15",
		long + "01/03/2025;Åse;14\n30.02.2025;Åse;14\n;Åse;14":                                  "2 either order, 3 bad date, 4 empty cell",
		long + "1.3.25;Åse;0\n1.3.25;Åse;64\n1.3.25;Åse;14,5\n1.3.25;Åse;+2\n1.3.25;;14":        "2 bad moves, 3 bad moves, 4 bad moves, 5 bad moves, 6 empty cell",
		long + "1.3.25;Åse;14;kanskje\n1.3.25;Åse;14;;15\n1.3.25;\"Åse;14\n2.3.25;Åse;14":       "2 bad helped, 3 no heading, 4 bad quotes",
		"dato;Kari;Dag;;Åse;åse\n1.3.25;14;15;16;17;18\n2.3.25;14;ferie\ni går;;15\nEn merknad": "2 no heading, 1 name twice, 4 bad date",
		"dato\tÅse\tkommentar\n1.3.25\t14\tveldig \"lett\"":                                     "2025-03-01 71:14, Left out the column kommentar",
		";Åse\n;14\n2.3.25;15":                  "0 no headings",
		"dato;trekk\n1.3.25;14":                 "0 no headings",
		"dato;navn;trekk;moves\n1.3.25;Åse;1;2": "0 no headings",
		"":                                      "0 no headings",
		long:                                    "0 no scores",
		"PK\x03\x04\x00":                        "0 not a spreadsheet",
	} {
		if got := summary(read(t, []byte(file), players)); got != want {
			t.Errorf("%q gives %s, want %s", file, got, want)
		}
	}
}

func TestANameIsNoFormulaAndImportsBack(t *testing.T) {
	t.Parallel()
	startsFormula := regexp.MustCompile(`[,;\t]["\s]*[-=+@]`)
	for _, name := range []string{"=1+1", "+47", "-_-", "@Åse", " =A1", "'=A1", `"=A1"`, "a;=cmd|x", "a\t+1", "O'Neil", "Ek, Bo"} {
		var file bytes.Buffer
		if err := WriteCSV(t.Context(), &file, []Line{{Try: league.Try{Player: "71", Date: puzzle.NewDate(2025, 3, 1), Moves: 15, Helped: true}, Name: name, Par: 13}}); err != nil {
			t.Fatal(err)
		}
		if startsFormula.Match(file.Bytes()) {
			t.Errorf("%q is exported as a formula: %s", name, &file)
		}
		if got := read(t, file.Bytes(), nil).Names[0].Label; got != name {
			t.Errorf("%q comes back as %q", name, got)
		}
		byName := bytes.Replace(file.Bytes(), []byte("<@71>"), nil, 1)
		if got := summary(read(t, byName, map[string]string{"71": name})); got != "2025-03-01 71:15 helped" {
			t.Errorf("%q gives %s", byName, got)
		}
	}
}
