package setup

import (
	"context"

	"former/config"
	"former/internal/channels"
	"former/internal/league"
	"former/internal/message"
)

// competitionID is the id of the button under a server's first set-up.
const competitionID = "setup:competition"

// startCompetition makes the channel's solution wait for the next post, and gives the server a competition's rules.
func (r *request) startCompetition(ctx context.Context) (message.Draft, error) {
	if !r.HasPost {
		return message.Draft{}, channels.ErrNotSetUp
	}
	if _, err := r.Channels.Start(ctx, r.channel, channels.Choices{Reveal: config.RevealNextDay}, r.accept(ctx)); err != nil {
		return message.Draft{}, err
	}
	if _, err := r.scores.ChangeRules(ctx, r.Server, (*league.Rules).Competition); err != nil {
		return message.Draft{}, err
	}
	return r.describe(ctx, r.words.Competition.Started)
}
