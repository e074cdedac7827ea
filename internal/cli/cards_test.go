package cli

import (
	"strings"
	"testing"
)

func TestCards(t *testing.T) {
	const rows = "1003\r\n2000\r\n0002\r\n3010\r\n"
	for _, arg := range []string{"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]", rows, tempFile(t, "cards.txt", "\ufeff"+rows), "-"} {
		out := formerWith(t.Context(), rows, "cards", arg, "1", "0")
		if out.status != 0 || !strings.HasPrefix(out.stdout, "14 key presses\nPair 2: enter ") || strings.Count(out.stdout, "Pair") != 3 {
			t.Errorf("%q: %+v", arg, out)
		}
	}
	for arg, want := range map[string]string{
		"0000 1001 0000 0000": `{"length":4,"keys":["down","enter","ctrl+right","enter"]}`,
		"0000 0000 0000 0000": `{"length":0,"keys":[]}`,
	} {
		if got := succeed(t, "cards", arg, "0", "0", "--json"); got != want+"\n" {
			t.Errorf("%s gives %s", arg, got)
		}
	}
}
