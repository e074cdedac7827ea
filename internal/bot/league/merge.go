package league

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/store"
)

// askToMerge asks before one player's scores are given to a member.
func (r *request) askToMerge(ctx context.Context) (message.Draft, error) {
	typed, _ := r.Option("from")
	into, _ := r.Option("into")
	from, err := r.scores.Find(ctx, r.Server, typed.Text, func(id string) bool { return id != into.Text })
	if err != nil {
		return message.Draft{}, err
	}
	w := playerWords.In(r.Language()).Merge
	m := message.Text(w.Ask.With(message.Player(from.ID, from.Name), message.Mention(into.Text)))
	m.Buttons = []discord.Button{press{Action: mergePlayers, Source: from.ID, Player: into.Text}.button(w.Button)}
	return m, nil
}

func (r *request) merge(ctx context.Context) (message.Draft, error) {
	from, into := r.press.Source, r.press.Player
	name := message.Player(from, r.scores.NameOf(ctx, r.Server, from))
	if err := r.scores.Merge(ctx, r.Server, from, into); err != nil {
		return message.Draft{}, err
	}
	r.Log.Info("a manager merged two players", "server", r.Server)
	return message.Text(playerWords.In(r.Language()).Merge.Done.With(name, message.Mention(into))), nil
}

// suggestPlayers offers a manager the server's players that among accepts and whose names hold the typed text, with the guests first.
func suggestPlayers(leagues *scores.Service, among func(id string) bool) func(*bot.Request, string) []discord.Choice {
	const most = 25 // Discord's limit
	return func(r *bot.Request, typed string) (choices []discord.Choice) {
		if !r.Permissions.Has(discord.ManageServer) {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second) // Discord waits for three seconds
		defer cancel()
		players, _ := leagues.Members(ctx, r.Server) // the name can still be typed
		slices.SortFunc(players, func(a, b store.Player) int { return cmp.Compare(a.Name, b.Name) })
		var members []discord.Choice
		for _, p := range players {
			switch name := cmp.Or(p.Name, p.ID); {
			case !among(p.ID) || !strings.Contains(strings.ToLower(name), strings.ToLower(strings.TrimSpace(typed))):
			case league.IsGuest(p.ID):
				choices = append(choices, discord.Choice{Name: sheetWords.In(r.PlayerLanguage).Names.Guest.With(name), Value: p.ID})
			default:
				members = append(members, discord.Choice{Name: name, Value: p.ID})
			}
		}
		choices = append(choices, members...)
		return choices[:min(len(choices), most)]
	}
}
