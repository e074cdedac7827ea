package league

import (
	"context"

	"former/internal/bot"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
)

var rulesWords = wording.Load[struct {
	Title, Changed, Past, Change string
	Days, Reminder               wording.Phrase
	Best                         wording.Counted
	EveryDay                     string `yaml:"every_day"`
	Helped                       string
	NotHelped                    string `yaml:"not_helped"`
	BadBest                      string `yaml:"bad_best"`
}]("league-rules")

// rules shows the server's rules, or changes those that are given as options.
func (r *request) rules(ctx context.Context) (message.Draft, error) {
	if len(r.Options) > 0 {
		return asManager((*request).changeRules)(r, ctx)
	}
	w := rulesWords.In(r.Language())
	rules, err := r.scores.Rules(ctx, r.Server)
	return describeRules(r.Language(), w.Title, rules, message.Small(w.Change)), err
}

func (r *request) changeRules(ctx context.Context) (message.Draft, error) {
	// A trial refuses a bad option before any rule is stored.
	if err := r.applyOptions(new(league.Rules)); err != nil {
		return message.Draft{}, err
	}
	rules, err := r.scores.ChangeRules(ctx, r.Server, func(rules *league.Rules) { _ = r.applyOptions(rules) })
	if err != nil {
		return message.Draft{}, err
	}
	r.Log.Info("a manager changed the league's rules", "server", r.Server,
		"days", bot.NameDays(wording.English, rules.Days), "best", rules.Best, "helped", rules.Helped, "reminder", rules.Reminder)
	w := rulesWords.In(r.Language())
	return describeRules(r.Language(), w.Changed, rules, w.Past), nil
}

func (r *request) applyOptions(rules *league.Rules) (err error) {
	for _, o := range r.Options {
		switch o.Name {
		case "days":
			rules.Days, err = r.ParseDays(o.Text)
		case "best":
			if rules.Best = o.Integer; rules.Best < 1 || rules.Best > league.DaysInWeek {
				err = bot.Refusal(rulesWords.In(r.PlayerLanguage).BadBest)
			}
		case "helped":
			rules.Helped = o.Bool
		case "reminder":
			rules.Reminder, err = r.ParseTime(o.Text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func describeRules(l wording.Language, title string, rules league.Rules, footer string) message.Draft {
	w := rulesWords.In(l)
	best, helped := w.EveryDay, w.NotHelped
	if rules.Best < league.DaysInWeek {
		best = w.Best.Of(rules.Best)
	}
	if rules.Helped {
		helped = w.Helped
	}
	return message.Text(title, w.Days.With(bot.NameDays(l, rules.Days)), best, helped, w.Reminder.With(rules.Reminder), footer)
}
