package pages

import (
	"former/internal/wording"
)

type privacyText struct {
	Title    string
	Sections []struct {
		Heading    string
		Paragraphs []string
	}
}

var privacyWords = wording.Load[privacyText]("privacy")

// privacy tells players what the bot stores. /former-help links here unless the operator has a page of their own.
func (v *visit) privacy() error {
	text := privacyWords.In(v.language)
	return v.render(statusOK, "privacy.html", struct {
		frame
		Text *privacyText
	}{v.frame(text.Title, privacyPage), text})
}
