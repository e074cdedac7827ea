package notify

import (
	"strings"
	"testing"

	"former/internal/test/discordtest"
)

func TestABotWithNoServiceAnswers(t *testing.T) {
	r := newRig(t)
	logger, _ := discordtest.NewLog(t)
	bot, ended := NewBot(r.cfg, nil, logger), make(chan error)
	go func() { ended <- bot.Run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	const position = "....... ....... ....... ....... ....... ....... O...... P...... OO....B"
	answer := discordtest.User{ID: "1", Channel: r.Channel}.Command("former", discordtest.Options{"board": position}).Answer()
	r.server.Await("the commands", func() bool { return r.Offered("former") })
	if !strings.Contains(answer.Content, "3 moves") || bot.LastHeartbeat().IsZero() || r.Offered("former-setup") {
		t.Errorf("the answer is %q, and the commands are %v", answer.Content, r.server.Commands())
	}
}
