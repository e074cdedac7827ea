package league

import (
	"testing"
	"testing/synctest"

	"former/internal/bot"
)

// A forum has a new thread for each date.
func TestNothingIsKeptOfAChannelWhosePastesAreAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &pastes{answering: map[string]chan struct{}{}}
		p.Bot = new(bot.Bot)
		for _, channel := range []string{"1", "2", "3"} {
			p.inTurn(channel, func() {})
			synctest.Wait()
		}
		if len(p.answering) > 1 {
			t.Errorf("%d channels are kept", len(p.answering))
		}
	})
}
