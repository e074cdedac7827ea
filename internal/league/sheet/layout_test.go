package sheet

import (
	"os"
	"testing"
)

// The samples are made up, in layouts that people use.
func TestTheSamples(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"headings.csv":      "2025-03-01 71:19, 2025-03-01 72:20",
		"gave-up.csv":       "2025-03-01 72:20, 2025-03-02 71:19, 2025-03-02 72:21, Left out 1 cell with no score: X",
		"text-column.csv":   "2025-03-01 71:19, 2025-03-01 72:20, 2025-03-02 71:21, 2025-03-02 72:18, Left out the column round",
		"repeated-date.csv": "3 date twice",
		"slash-dates.csv":   "2025-03-01 71:19, 2025-03-13 71:20, 2025-03-14 71:21",
		"timestamps.csv":    "2025-03-02 71:19, 2025-03-02 72:20",
		"dates-across.csv":  "2025-03-01 71:19, 2025-03-02 71:20, 2025-03-01 72:21, 2025-03-02 72:22",
		"mac-excel.csv":     "1 garbled name, 1 garbled name",
		"saved-again.csv":   "3 lacks columns, 4 lacks columns",
		"office.xlsx":       "2025-09-01 71:19, 2025-09-01 72:20, 2025-09-02 72:21, 2025-09-03 71:18, Left out 1 cell with no score: ferie, Left out the column Vinner, Left out the row Snitt",
	} {
		file, err := os.ReadFile("testdata/" + name)
		if got := summary(read(t, file, map[string]string{"71": "Åse", "72": "Bjørn"})); got != want || err != nil {
			t.Errorf("%s gives %s, want %s (%v)", name, got, want, err)
		}
	}
}

func TestWhatIsNoScoreIsLeftOutAndWhatMayBeOneRefusesTheFile(t *testing.T) {
	t.Parallel()
	const byDate, across, long = "Dato;Åse;Bo Ek\n", "Navn;1.3.25;2.3.25;Sum\n", "Date;Name;Score\n"
	for file, want := range map[string]string{
		// Left out, and reported
		byDate + "1.3.25;ferie;14\nUke 10\n2.3.25;#DIV/0!;syk\nVinner;;Bo":                       "2025-03-01 72:14, Left out 3 cells with no score: ferie, #DIV/0!, syk, Left out the row Vinner",
		"Dag;Dato;Åse;Best i dag\nlør;1.3.25;14;Åse (14)":                                        "2025-03-01 71:14, Left out 1 cell with no score: lør, Left out the column Best i dag",
		"Nr;Dato;Åse;Par\n1;1.3.25;14;13":                                                        "2025-03-01 71:14, Left out the columns Nr, Par",
		across + "Åse;14;x;14\nKari;15\nSnitt;14,5\nFørst ferdig;Åse;Kari":                       "2025-03-01 71:14, 2025-03-01 Kari:15, Left out 1 cell with no score: x, Left out the column Sum, Left out the rows Snitt, Først ferdig",
		"Liga;1.3.25\nPlass;Spiller;1.3.25;2.3.25\n1;Åse;14;15":                                  "2025-03-01 71:14, 2025-03-02 71:15, Left out the column Plass",
		long + "1.3.25;Åse;ferie\n1.3.25;Kari;14\n2.3.25;KARI;15":                                "2025-03-01 Kari:14, 2025-03-02 Kari:15, Left out 1 cell with no score: ferie",
		"Tidsmerke;Navn;Antall trekk;Resultat\n01.03.2025 kl. 08.10.00;Åse;14;9 poeng":           "2025-03-01 71:14",
		"Day,Åse\n03/01/2025,14\n03/13/2025,15":                                                  "2025-03-01 71:14, 2025-03-13 71:15",
		";01/03/2025;13/03/2025\nÅse;14;15":                                                      "2025-03-01 71:14, 2025-03-13 71:15",
		byDate + "1.3.25;;\n1.3.25;14;15":                                                        "2025-03-01 71:14, 2025-03-01 72:15",
		"ID;Dato;Navn;Trekk\n1;1.3.25;Åse;14;ny rekord!":                                         "2025-03-01 71:14, Left out 1 cell with no score: ny rekord!",
		"Start;Slutt;Navn;Antall trekk\n1.3.25 08:00;1.3.25 08:01;Åse;14":                        "2025-03-01 71:14",
		"Ansatt;Avdeling;1.3.25;2.3.25\nÅse;Salg;14":                                             "2025-03-01 71:14, Left out the column Avdeling",
		";Sum;1.3.25;2.3.25\nÅse;14;14":                                                          "2025-03-01 71:14, Left out the column Sum",
		"Dag;Åse;Bo Ek\n28.2.25;;\n1.3.25;14\nPåske;ferie;ferie":                                 "2025-03-01 71:14, Left out 2 cells with no score: ferie",
		"Dato;Åse;Fasit;Dagens beste;Resultat\n1.3.25;14;13;14;Åse vant\nSnitt mars;14\nSeire;1": "2025-03-01 71:14, Left out the columns Fasit, Dagens beste, Resultat, Left out the rows Snitt mars, Seire",

		// Refused
		"Navn;27.2.25;28.2.25\nÅse;14;15\nNavn;1.3.25;2.3.25;3.3.25\nÅse;14;15;16": "3 new headings",
		"Februar;Åse\n28.2.25;14\nDato;Åse\n1.3.25;14":                             "3 new headings",
		byDate + "2. mars 2025 14 15\nman 03.03.2025 14 15\nResultater uke 10":     "2 lacks columns, 3 lacks columns",
		"Dato;Navn;Trekk;Kommentar\nÅse 1.3.25 15\n2.3.25;Åse;;15\n3.3.25;16;;":    "2 lacks columns, 3 lacks columns, 4 lacks columns",
		byDate + "1.3.25;14*;(15)\n2.3.25;99;ca. 14\n3.3.25;-2;14?":                "2 bad moves, 2 bad moves, 3 bad moves, 4 bad moves, 4 bad moves, 3 bad moves",
		"Dato;Kari\n1.3.25;14\n2.3.25;ca. 14":                                      "3 bad moves",
		byDate + "1.3.25;14\n2.3.25;14\n2025-03-01;;15":                            "4 date twice",
		"Navn;1.3.25;1.3.25;i går\nÅse;14;15;16\nåse;17":                           "1 date twice, 1 bad date, 3 name twice",
		byDate + "01/03/2025;14\n02/03/2025;14":                                    "2 either order, 3 either order",
		byDate + "13/03/2025;14\n03/14/2025;14":                                    "2 either order, 3 either order",
		byDate + "1.3.25;14;15\n2.3.25,14,15\n3.3.25 14 15":                        "3 lacks columns, 4 lacks columns",
		long + "1.3.25;Åse;14\n2.3.25;14\n3.3.25;Åse;;15":                          "3 lacks columns, 4 lacks columns",
		byDate + "1.3.25;14;15\n;Bo Ek;Åse\n2.3.25;14;15":                          "3 new headings",
		byDate + "1.3.25;14;15\nDato;Kari\n2.3.25;14":                              "3 new headings",
		long + "1.3.25;Åse;14\nName;Date;Score\nÅse;2.3.25;14":                     "3 new headings, 4 bad date",
		across + "Åse;14;15\nNavn;3.3.25;4.3.25\nBo Ek;14;15\n;16;ferie":           "3 bad moves, 3 bad moves, 5 no heading",
	} {
		if got := summary(read(t, []byte(file), players)); got != want {
			t.Errorf("%q gives\n%s, want\n%s", file, got, want)
		}
	}
}

func TestALikelyPlayerFitsPlainlyAndAlone(t *testing.T) {
	t.Parallel()
	roster := NewRoster(map[string]string{"1": "Åse Lien", "2": "Per Olsen", "3": "Per Moe", "4": "Kari", "5": "Annelise"})
	for name, want := range map[string]string{"åse": "1", "Åse L.": "1", "Åse Berg": "", "Per": "", "Per M": "3", "Kari Nordmann": "4", "Anne": "", "Lien": "", ".": ""} {
		if got := roster.Likely(name); got != want {
			t.Errorf("%q is taken for %q, want %q", name, got, want)
		}
	}
}
