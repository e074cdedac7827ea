package config

import "slices"

// Reload returns the configuration for a daemon that runs with c, after its file has
// changed to next. Keys that take effect only at a start keep their values from c, and
// restart names each such key that has changed.
func (c Config) Reload(next Config) (live Config, restart []string) {
	restart = slices.Concat(
		keep("data_dir", c.DataDir, &next.DataDir),
		keep("nrk.offline", c.NRK.Offline, &next.NRK.Offline),
		keep("nrk.page_url", c.NRK.PageURL, &next.NRK.PageURL),
		keep("nrk.seed_url", c.NRK.SeedURL, &next.NRK.SeedURL),
		keep("solver.search", c.Solver.Search, &next.Solver.Search),
		keep("solver.weight", c.Solver.Weight, &next.Solver.Weight),
		keep("solver.threads", c.Solver.Threads, &next.Solver.Threads),
		keep("solver.memory", c.Solver.Memory, &next.Solver.Memory),
		keep("solver.timeout", c.Solver.Timeout, &next.Solver.Timeout),
		keep("discord.token", c.Discord.Token, &next.Discord.Token),
		keep("discord.api_url", c.Discord.APIURL, &next.Discord.APIURL),
		keep("discord.read_messages", c.Discord.ReadMessages, &next.Discord.ReadMessages),
		keep("http.listen", c.HTTP.Listen, &next.HTTP.Listen),
		keep("web.listen", c.Web.Listen, &next.Web.Listen),
		keep("backup.dir", c.Backup.Dir, &next.Backup.Dir),
		keep("backup.keep", c.Backup.Keep, &next.Backup.Keep),
	)
	if !slices.Equal(c.Web.Proxies, next.Web.Proxies) {
		next.Web.Proxies, restart = c.Web.Proxies, append(restart, "web.proxies")
	}
	return next, restart
}

// keep sets *next back to the running value, and returns the key's name if the value had changed.
func keep[T comparable](name string, running T, next *T) []string {
	if *next == running {
		return nil
	}
	*next = running
	return []string{name}
}
