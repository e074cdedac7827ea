package league

import (
	"errors"
	"math"
	"testing"
)

func TestReadShared(t *testing.T) {
	for _, text := range []string{
		"Eg klarte dagens Former på 13 trekk!",
		"Jeg klarte dagens Former på 13 trekk!",
		"Eg klarte dagens Former på 13 trekk! https://www.nrk.no/spill/former-1.17105310",
		"Eg klarte dagens Former på 13 trekk!\r\nKlarer du det betre?\r\nnrk.no/former",
		"  eg klarte dagens former på 13 trekk  ",
		"EG KLARTE DAGENS FORMER PÅ 13 TREKK",
		"Eg klarte dagens Former på 13",
		"klarte dagens Former på 13 trekk",
		"dagens Former på 13 trekk!",
		"Former på 13 trekk",
		"🎉 Former på 13!",
		"Eg klarte dagens Former pa\u030a\u00a013\u00a0trekk!",
		"Eg klarte dagens Former på ||13|| trekk!",
		"**Eg klarte dagens Former på 13 trekk!**",
		"Endelig, etter 4 forsøk! Eg klarte dagens Former på 13 trekk! 🎉",
		"<@71> <:party:123456> Eg klarte dagens Former på 13 trekk!",
		"> Eg klarte dagens Former på 15 trekk!\nEg klarte dagens Former på 13 trekk!",
		"Eg klarte dagens Former på 13 trekk!\nEg klarte dagens Former på 13 trekk!",
		"That's it! Eg klarte dagens Former på 13 trekk! It's par",
	} {
		if moves, err := ReadShared(text); moves != 13 || err != nil {
			t.Errorf("ReadShared(%q) = %d, %v; want 13", text, moves, err)
		}
	}
	for _, text := range []string{
		"", "13", "13 trekk", "Møtet er kl. 13", "I got 13 today", "Wordle 1,234 3/6",
		"Kari klarte dagens Former på 13 trekk!",
		"<@71> klarte dagens Former på 13 trekk!",
		"Klarte du dagens Former på 13 trekk?",
		"Former på 13 trekk?",
		"Eg klarte ikkje dagens Former på 13 trekk",
		"Eg klarte gårsdagens Former på 13 trekk",
		"Eg klarte dagens Former på 13 minutt",
		"Eg klarte dagens Former på 13,5 trekk",
		"Eg klarte dagens Former på N trekk!",
		"Kari skrev: Eg klarte dagens Former på 13 trekk!",
		"<@71>: Eg klarte dagens Former på 13 trekk!",
		"> Eg klarte dagens Former på 13 trekk!\nImponerende",
		">>> Se her\nEg klarte dagens Former på 13 trekk!",
		`"Eg klarte dagens Former på 13 trekk!" sa hun`,
		"Hun sa «Eg klarte dagens Former på 13 trekk!»",
		"“Eg klarte dagens Former på 13 trekk!”",
		"'Eg klarte dagens Former på 13 trekk!'",
		"`Eg klarte dagens Former på 13 trekk!`",
		"```\nEg klarte dagens Former på 13 trekk!\n```",
		"~~Eg klarte dagens Former på 13 trekk!~~",
	} {
		if moves, err := ReadShared(text); !errors.Is(err, ErrNoResult) {
			t.Errorf("ReadShared(%q) = %d, %v; want no result", text, moves, err)
		}
	}
}

func TestReadNumber(t *testing.T) {
	for _, c := range []struct {
		text  string
		moves int
		err   error
	}{
		{"14", 14, nil},
		{" １４ ", 14, nil},
		{"14.", 14, nil},
		{"-3", -3, nil},
		{"14 trekk på 3. forsøk", 14, nil},
		{"got ||14|| today <@71>, starting at B2", 14, nil},
		{"2 kopper kaffe. Eg klarte dagens Former på 14 trekk!", 14, nil},
		{"99999999999999999999", math.MaxInt, nil},
		{"14 eller 15", 0, ErrSeveralResults},
		{"Eg klarte dagens Former på 14 trekk!\nEg klarte dagens Former på 15 trekk!", 0, ErrSeveralResults},
		{"fjorten", 0, ErrNoResult},
		{"14,5", 0, ErrNoResult},
		{"14.5 trekk", 0, ErrNoResult},
		{"kl. 12:30", 0, ErrNoResult},
		{"> Eg klarte dagens Former på 14 trekk!", 0, ErrNoResult},
		{"Kari skrev: Eg klarte dagens Former på 14 trekk!", 14, nil}, // its writer says that it is theirs
	} {
		if moves, err := ReadNumber(c.text); moves != c.moves || !errors.Is(err, c.err) {
			t.Errorf("ReadNumber(%q) = %d, %v; want %d, %v", c.text, moves, err, c.moves, c.err)
		}
	}
}
