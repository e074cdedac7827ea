package bot

import (
	"former/internal/discord/api"
	"former/internal/discord/message"
)

// aboutFeature is /former-help, which lists the commands and leads to what the bot stores.
func (*Bot) aboutFeature() feature {
	return feature{commands: []command{{
		Command: api.Command{
			Name:             localised(func(l message.Language) string { return l.AboutCommand().Name }),
			Description:      localised(func(l message.Language) string { return l.AboutCommand().Description }),
			InDirectMessages: true,
		},
		handle: func(r *request) error { return r.tell(r.playerLanguage.About(r.privacyURL())) },
	}}}
}

// privacyURL returns the operator's privacy page, or else the daemon's, or "" if neither has a public address.
func (r *request) privacyURL() string {
	if own := r.cfg.Discord.PrivacyURL; own != "" || r.cfg.Web.URL == "" {
		return own
	}
	return r.cfg.Web.URL + "/privacy?lang=" + string(r.playerLanguage)
}
