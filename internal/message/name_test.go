package message

import (
	"strings"
	"testing"
)

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"Åse Marie":             "Åse Marie",
		"":                      "<@7>",
		"\u200b\u202e ":         "<@7>",
		"**a** ||b|| `c`":       "\\*\\*a\\*\\* \\|\\|b\\|\\| \\`c\\`",
		"@everyone <@&5>":       `\@everyone \<\@\&5\>`,
		"[x](https://a.no)":     `\[x\]\(https\:\/\/a\.no\)`,
		"a\n# b\\":              `a \# b\\`,
		"a\u202eb\u2069":        "ab",
		"דנה":                   "\u2068דנה\u2069",
		"👩\u200d🚀":              "👩\u200d🚀",
		strings.Repeat("x", 99): strings.Repeat("x", 32),
	} {
		if got := Player("7", name); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}
