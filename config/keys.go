package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/solve"
)

// A key is one setting of the file. Its errors give the remedy and never quote
// the value, since a secret can be pasted under any key.
type key struct {
	name string
	list bool // the value may be a list, and set is called for each item
	set  func(value string) error

	// entry replaces set for a list of destinations. It returns one destination's keys, and a
	// function that adds the destination once its keys are set.
	entry func(line int) (keys []key, add func() error)
}

// keys returns every setting of c, in the order in which they are applied. A relative token_file starts from folder.
func (c *Config) keys(folder string) []key {
	schedule := c.Schedule.cronParser()
	return slices.Concat([]key{
		one("language", &c.Language, parseLanguage),
		one("data_dir", &c.DataDir, parseFolder),
		one("heartbeat_url", &c.HeartbeatURL, optional(parseURL)),

		{name: "schedule.timezone", set: c.Schedule.setTimezone},
		one("schedule.solve", &c.Schedule.Solve, schedule),
		one("schedule.post", &c.Schedule.Post, schedule),

		one("nrk.offline", &c.NRK.Offline, parseBool),
		one("nrk.page_url", &c.NRK.PageURL, parseURL),
		one("nrk.seed_url", &c.NRK.SeedURL, parseURL),
	}, c.Solver.keys(), []key{
		one("discord.token", &c.Discord.Token, parseToken),
		{name: "discord.token_file", set: func(path string) error { return c.Discord.setTokenFile(startFrom(folder, path)) }},
		one("discord.reveal", &c.Discord.Reveal, parseReveal),
		one("discord.mention_role", &c.Discord.MentionRole, optional(parseID)),
		c.destinations("discord.channels", "id", channelEntry, schedule),
		c.destinations("discord.webhooks", "url", webhookEntry, schedule),
		many("discord.servers", &c.Discord.Servers, parseID),
		one("discord.read_messages", &c.Discord.ReadMessages, parseBool),
		one("discord.allow_future", &c.Discord.AllowFuture, parseBool),
		{name: "discord.admin", set: c.Discord.setAdmin},
		one("discord.api_url", &c.Discord.APIURL, parseOrigin),
		one("discord.privacy_url", &c.Discord.PrivacyURL, optional(parsePublicPage)),

		one("http.listen", &c.HTTP.Listen, optional(parseAddress)),

		one("web.listen", &c.Web.Listen, optional(parseAddress)),
		one("web.url", &c.Web.URL, optional(parseSite)),
		one("web.today", &c.Web.Today, parseBool),
		many("web.proxies", &c.Web.Proxies, parseNetwork),

		one("backup.dir", &c.Backup.Dir, optional(parseFolder)),
		one("backup.keep", &c.Backup.Keep, parseDays),
	})
}

func (s *Solver) keys() []key {
	return []key{
		one("solver.search", &s.Search, oneOf(solve.Exact, solve.Log)),
		one("solver.weight", &s.Weight, parseWeight),
		one("solver.threads", &s.Threads, parseThreads),
		one("solver.memory", &s.Memory, parseMemory),
		one("solver.timeout", &s.Timeout, parseTimeout),
	}
}

// Set changes one key of the solver section, such as "memory", by the rules of
// the file. Command-line flags use it.
func (s *Solver) Set(name, value string) error {
	for _, k := range s.keys() {
		if k.name == "solver."+name {
			return k.set(strings.TrimSpace(value))
		}
	}
	return fmt.Errorf("the solver has no setting %q", name)
}

func one[T any](name string, field *T, parse func(string) (T, error)) key {
	return key{name: name, set: func(text string) error {
		value, err := parse(text)
		if err == nil {
			*field = value
		}
		return err
	}}
}

// many returns a key for a list, which drops repeated values.
func many[T comparable](name string, field *[]T, parse func(string) (T, error)) key {
	seen := map[T]bool{}
	return key{name: name, list: true, set: func(text string) error {
		value, err := parse(text)
		if err == nil && !seen[value] {
			seen[value] = true
			*field = append(*field, value)
		}
		return err
	}}
}

func (d *Discord) setTokenFile(path string) error {
	if path == "" {
		return nil
	}
	if d.Token != "" {
		return errors.New("discord.token is set too; keep one of them")
	}
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("cannot read it (%w); give the path of a file that holds the bot's token, either absolute or from this file's folder", err)
	}
	if d.Token, err = parseToken(text); err == nil && d.Token == "" {
		return errors.New("the file is empty; put the bot's token in it")
	}
	return err
}

func (d *Discord) setAdmin(text string) (err error) {
	if strings.Contains(text, "/") {
		d.AdminWebhook, err = parseWebhook(text)
	} else {
		d.AdminChannel, err = optional(parseID)(text)
	}
	return err
}

// conflict returns a key that the other keys rule out, and why.
func (d Discord) conflict() (name string, err error) {
	const needsToken = "posting to a channel needs the bot's token; set discord.token, discord.token_file or DISCORD_TOKEN, or use a webhook"
	switch {
	case slices.ContainsFunc(d.Destinations, func(to Destination) bool { return to.Channel != "" }) && d.Token == "":
		return "discord.channels", errors.New(needsToken)
	case d.AdminChannel != "" && d.Token == "":
		return "discord.admin", errors.New(needsToken)
	}
	return "", nil
}
