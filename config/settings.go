package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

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

// Settings returns the settings of an entry of Discord.Channels or Discord.Webhooks. For
// an entry with no settings of its own, and for "", it returns the global settings.
func (c Config) Settings(entry string) Settings {
	if own, found := c.Discord.Settings[entry]; found {
		return own
	}
	return c.global(entry)
}

func (c Config) global(entry string) Settings {
	return Settings{c.Language, c.Schedule.Post, c.Discord.Reveal, c.Discord.MentionRole, !isWebhook(entry)}
}

// Serves reports whether discord.servers lets the bot work in a server.
func (d Discord) Serves(server string) bool {
	return len(d.Servers) == 0 || slices.Contains(d.Servers, server)
}

func isWebhook(entry string) bool { return strings.Contains(entry, "/") }

func (c *Config) channels(schedule func(string) (cron.Schedule, error)) key {
	return c.destinations("discord.channels", "id", &c.Discord.Channels, parseID, schedule)
}

func (c *Config) webhooks(schedule func(string) (cron.Schedule, error)) key {
	return c.destinations("discord.webhooks", "url", &c.Discord.Webhooks, parseWebhook, schedule)
}

// destinations returns the key of a list of destinations. The key must be applied after
// the global keys, since each entry starts from the global settings.
func (c *Config) destinations(name, first string, list *[]string, parse func(string) (string, error), schedule func(string) (cron.Schedule, error)) key {
	lines := map[string]int{}
	return key{name: name, list: true, entry: func(line int) ([]key, func() error) {
		var entry string
		var s Settings
		keys := []key{
			{name: name + "." + first, set: func(text string) (err error) {
				entry, err = parse(text)
				s = c.global(entry)
				return err
			}},
			one(name+".language", &s.Language, parseLanguage),
			one(name+".post", &s.Post, schedule),
			one(name+".reveal", &s.Reveal, parseReveal),
			one(name+".mention_role", &s.MentionRole, optional(parseID)),
			one(name+".league", &s.League, parseBool),
		}
		return keys, func() error {
			earlier, repeated := lines[entry]
			switch {
			case entry == "":
				return fmt.Errorf(`this entry does not say where to post; add "%s:" to it, and start only its first key with a dash`, first)
			case s.League && isWebhook(entry):
				return errors.New("a webhook has no league; remove the key, or post to a channel with the bot")
			case repeated && !reflect.DeepEqual(s, c.Settings(entry)):
				return fmt.Errorf("already listed on line %d, with other settings; keep one of them", earlier)
			case !repeated: // a repeated entry would double the post
				lines[entry] = line
				*list = append(*list, entry)
				c.setSettings(entry, s)
			}
			return nil
		}
	}}
}

func (c *Config) setSettings(entry string, s Settings) {
	if s == c.global(entry) {
		return
	}
	if c.Discord.Settings == nil {
		c.Discord.Settings = map[string]Settings{}
	}
	c.Discord.Settings[entry] = s
}
