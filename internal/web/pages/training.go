package pages

// showTraining asks for one move that loses nothing, in the position before one of the player's own mistakes.
func (v *visit) showTraining(page *playPage, g game) error {
	w := v.words.Training
	if len(g.moves) == 0 {
		v.showPosition(page, g, nil)
		page.Caption, page.Questions = caption{Text: w.Task}, nil
		return nil
	}
	next := action{anchor{w.Next, v.link(trainingPage)}, "next-mistake"}
	review, err := v.review(g, v.AnswerTimeout)
	switch {
	case err != nil:
		page.Ending = &ending{Next: []action{next}}
	case len(review.Mistakes) > 0:
		page.Ending = v.missed(g, review, next)
	default:
		page.Ending = &ending{Verdict: w.Solved, AtPar: true, Next: []action{next}}
	}
	return err
}
