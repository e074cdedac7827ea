package league

import (
	"context"
	"fmt"
	"slices"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
)

// pickersOfPage is how many lists of members a message has room for, beside a row of buttons.
const pickersOfPage = 4

// unknownNames returns the indexes of the recipients for whom a member can be picked.
func unknownNames(plan scores.Import) (indexes []int) {
	for i, recipient := range plan.Recipients {
		if recipient.Unknown {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// preview says what an import would add, and who gets each name's scores. It has a list of members for each unknown name on one page.
func (r *request) preview(o *offer, plan scores.Import, page int) message.Draft {
	l, w := r.Language(), sheetWords.In(r.Language())
	var names, plainNames []string
	for _, recipient := range plan.Recipients {
		names = append(names, r.describeRecipient(recipient))
		plainNames = append(plainNames, fmt.Sprintf("%s\t%s\t%d", recipient.Written, recipient.Name, recipient.Scores))
	}
	list, _ := r.textFile("names.txt", w.Names.List, plainNames)
	m := message.Longest(len(names), func(shown int) message.Draft {
		m := message.Text(r.describeImport(w.Import.Ask, plan))
		if m.Add(names[:shown]...); shown < len(names) {
			m.Add("… " + message.AndMore(l, len(names)-shown))
			m.Files = []discord.File{list}
		}
		if m.Add(r.remarks(o.source, plan)...); len(unknownNames(plan)) > 0 {
			m.Add(w.Names.Pick)
		}
		return m
	})

	pages := slices.Collect(slices.Chunk(unknownNames(plan), pickersOfPage))
	if len(pages) > 0 {
		page %= len(pages)
		for _, i := range pages[page] {
			m.Buttons = append(m.Buttons, r.picker(o, plan.Recipients[i], i))
		}
	}
	m.Buttons = append(m.Buttons, press{Action: confirmImport, Source: o.id}.button(w.Import.Button))
	if slices.ContainsFunc(plan.Recipients, func(r scores.Recipient) bool { return r.Likely.ID != "" }) {
		m.Buttons = append(m.Buttons, press{Action: takeSuggestions, Source: o.id, Page: page}.button(w.Names.Suggestions))
	}
	if len(pages) > 1 {
		m.Buttons = append(m.Buttons, press{Action: showNames, Source: o.id, Page: page + 1}.button(w.Names.Page.With(page+1, len(pages))))
	}
	return m
}

func (r *request) describeRecipient(to scores.Recipient) string {
	w := sheetWords.In(r.Language())
	who := message.Player(to.ID, to.Name)
	switch {
	case league.IsGuest(to.ID):
		who = w.Names.Guest.With(who)
	case to.Unknown:
		who = message.Quote(to.Written) + " → " + who
	}
	line := who + " · " + w.Scores.Of(to.Scores)
	if to.Likely.ID != "" {
		line += " · " + w.Names.Likely.With(message.Player(to.Likely.ID, to.Likely.Name))
	}
	return line
}

// picker is the list of members for the name with an index in the file. Its label is plain text, in which nothing is markup.
func (r *request) picker(o *offer, to scores.Recipient, index int) discord.Button {
	w, name := sheetWords.In(r.Language()).Names, fmt.Sprintf("%.*s", league.LongestName, to.Written)
	label := w.Who.With(name)
	if !league.IsGuest(to.ID) {
		label = w.Picked.With(name, to.Name)
	}
	b := press{Action: pickMember, Source: o.id, Page: index}.button(label)
	b.PicksMember = true
	return b
}

// pickMember gives a name's scores to the member who was picked. Once every name on a page has a member, the next page is shown.
func (r *request) pickMember(ctx context.Context) (message.Draft, error) {
	member, picked := r.Option(discord.Picked)
	if !picked {
		return message.Draft{}, r.UnknownButton()
	}
	name := r.press.Page
	pick := func(o *offer) { o.pick(name, scores.Player{ID: member.Text, Name: member.UserName}) }
	return r.withOffer(ctx, pick, func(_ context.Context, o *offer, plan scores.Import, _ *progress) (message.Draft, error) {
		unknown := unknownNames(plan)
		page := max(slices.Index(unknown, name), 0) / pickersOfPage
		isGuest := func(i int) bool { return league.IsGuest(plan.Recipients[i].ID) }
		if next := (page + 1) * pickersOfPage; next < len(unknown) && !slices.ContainsFunc(unknown[next-pickersOfPage:next], isGuest) {
			page++
		}
		return r.preview(o, plan, page), nil
	})
}

func (r *request) showNames(ctx context.Context) (message.Draft, error) {
	return r.withOffer(ctx, nil, func(_ context.Context, o *offer, plan scores.Import, _ *progress) (message.Draft, error) {
		return r.preview(o, plan, r.press.Page), nil
	})
}

// takeSuggestions picks the likely player for each name that has one.
func (r *request) takeSuggestions(ctx context.Context) (message.Draft, error) {
	return r.withOffer(ctx, nil, func(ctx context.Context, o *offer, plan scores.Import, p *progress) (message.Draft, error) {
		for i, recipient := range plan.Recipients {
			if recipient.Likely.ID != "" {
				o.pick(i, recipient.Likely)
			}
		}
		plan, err := r.planImport(ctx, o, p)
		return r.preview(o, plan, r.press.Page), err
	})
}
