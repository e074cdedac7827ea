package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/robfig/cron/v3"
)

// Settings say how and when one destination gets its post.
type Settings struct {
	Language    Language
	Post        cron.Schedule
	Reveal      Reveal
	MentionRole string // an id, or ""
	League      bool   // never for a webhook
}

// A Destination is an entry of discord.channels or discord.webhooks, and so has either Channel or Webhook.
type Destination struct {
	Channel string    // an id
	Webhook string    // secret; a URL whose path ends in /webhooks/ID/TOKEN
	Own     *Settings // nil if the entry has the global settings
}

// Settings returns a destination's settings. The zero Destination has the global settings.
func (c Config) Settings(to Destination) Settings {
	if to.Own != nil {
		return *to.Own
	}
	return Settings{c.Language, c.Schedule.Post, c.Discord.Reveal, c.Discord.MentionRole, to.Webhook == ""}
}

// Serves reports whether discord.servers lets the bot work in a server.
func (d Discord) Serves(server string) bool {
	return len(d.Servers) == 0 || slices.Contains(d.Servers, server)
}

// destinations returns the YAML key for a list of destinations. The parameter first is the key that identifies an entry: "id"
// or "url". The list's key must be applied after the global keys, since each entry starts from the global settings.
func (c *Config) destinations(name, first string, parse func(string) (Destination, error), schedule func(string) (cron.Schedule, error)) key {
	type listed struct {
		line     int
		settings Settings
	}
	earlier := map[Destination]listed{}
	return key{name: name, list: true, entry: func(line int) ([]key, func() error) {
		var to Destination
		var s Settings
		keys := []key{
			{name: name + "." + first, set: func(text string) (err error) {
				to, err = parse(text)
				s = c.Settings(to)
				return err
			}},
			one(name+".language", &s.Language, parseLanguage),
			one(name+".post", &s.Post, schedule),
			one(name+".reveal", &s.Reveal, parseReveal),
			one(name+".mention_role", &s.MentionRole, optional(parseID)),
			one(name+".league", &s.League, parseBool),
		}
		return keys, func() error {
			before, repeated := earlier[to]
			switch {
			case to == Destination{}:
				return fmt.Errorf(`this entry does not say where to post; add "%s:" to it, and start only its first key with a dash`, first)
			case s.League && to.Webhook != "":
				return errors.New("a webhook has no league; remove the key, or post to a channel with the bot")
			case repeated && !reflect.DeepEqual(s, before.settings):
				return fmt.Errorf("already listed on line %d, with other settings; keep one of them", before.line)
			case !repeated: // a repeated entry would double the post
				if earlier[to] = (listed{line, s}); s != c.Settings(to) {
					to.Own = &s
				}
				c.Discord.Destinations = append(c.Discord.Destinations, to)
			}
			return nil
		}
	}}
}

func channelEntry(text string) (to Destination, err error) {
	to.Channel, err = parseID(text)
	return to, err
}

func webhookEntry(text string) (to Destination, err error) {
	to.Webhook, err = parseWebhook(text)
	return to, err
}
