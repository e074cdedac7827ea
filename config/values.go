package config

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"former/internal/wording"
	"former/solve"
)

// maxThreads is far above any machine's cores, and only catches a typo.
const maxThreads = 1024

func optional(parse func(string) (string, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		if text == "" {
			return "", nil
		}
		return parse(text)
	}
}

func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		if choice := T(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(text))); slices.Contains(choices, choice) {
			return choice, nil
		}
		names := strings.Fields(strings.Trim(fmt.Sprint(choices), "[]"))
		return "", fmt.Errorf("unknown choice; use %s or %s", strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
	}
}

var parseReveal = oneOf(RevealSpoiler, RevealOpen, RevealButtons, RevealNextDay)

// parseLanguage takes a language's code, its name, or a locale such as nb_NO.UTF-8.
func parseLanguage(text string) (Language, error) {
	if l, found := wording.Named(text); found {
		return l, nil
	}
	return oneOf(wording.Languages...)(text)
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, errors.New("neither true nor false; use one of them")
}

func parseFolder(text string) (string, error) {
	if text == "" {
		return "", errors.New("empty; name a folder, such as data")
	}
	if text == "~" || strings.HasPrefix(text, "~/") { // or a folder named ~ would be made
		return "", errors.New("only a shell knows ~; write ${HOME} in its place")
	}
	return text, nil
}

func parseWeight(text string) (float64, error) {
	weight, err := strconv.ParseFloat(text, 64)
	if err != nil || !(weight > 0) || math.IsInf(weight, 0) {
		return 0, errors.New("not a number above 0; use one such as 4 or 3.5")
	}
	return weight, nil
}

func parseThreads(text string) (int, error) {
	threads, err := strconv.Atoi(text)
	if err != nil || threads < 0 || threads > maxThreads {
		return 0, fmt.Errorf("not a number of threads; use 1 to %d, or 0 for every core", maxThreads)
	}
	return threads, nil
}

func parseDays(text string) (int, error) {
	days, err := strconv.Atoi(text)
	if err != nil || days < 0 {
		return 0, errors.New("not a number of days; write it as 7, or 0 for no backups")
	}
	return days, nil
}

func parseMemory(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	// ParseBytes drops commas, and would read a Norwegian 1,5GiB as 15GiB.
	if err != nil || size > math.MaxInt64 || strings.Contains(text, ",") {
		return 0, errors.New("not a size; write it as 512MiB or 1.5GiB")
	}
	if size < solve.MinMemory {
		return 0, fmt.Errorf("too little memory; give at least %dMiB, with its unit", solve.MinMemory>>20)
	}
	return int64(size), nil
}

func parseTimeout(text string) (time.Duration, error) {
	timeout, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || timeout <= 0 {
		return 0, errors.New("not a length of time above zero; write it with its unit, as 50ms, 30s, 10m or 2h")
	}
	return timeout, nil
}

func parseAddress(text string) (string, error) {
	_, port, _ := net.SplitHostPort(text)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || strings.Contains(text, "/") {
		return "", errors.New(`not an address to listen on; write it as "127.0.0.1:8080", or ":8080" for every interface`)
	}
	return text, nil
}

func parseNetwork(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	network, err := netip.ParsePrefix(text)
	if err != nil {
		return network, errors.New("not an IP address or a range of them; write it as 127.0.0.1 or 172.16.0.0/12")
	}
	return network.Masked(), nil
}

func parseID(text string) (string, error) {
	if _, err := strconv.ParseUint(text, 10, 64); err != nil {
		return "", errors.New("not a Discord id, which is all digits; turn on Developer Mode in Discord, right-click the channel, role or server, and copy its ID")
	}
	return text, nil
}

func parseToken(text string) (string, error) {
	token := strings.TrimPrefix(strings.TrimSpace(text), "Bot ")
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }) {
		return "", errors.New("not a token, which is one word without quotes; copy it again from the Bot page of Discord's developer portal")
	}
	return token, nil
}

// webURL returns nil unless text is an absolute http or https URL.
func webURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.Contains(text, " ") {
		return nil
	}
	return u
}

func parseURL(text string) (string, error) {
	if webURL(text) == nil {
		return "", errors.New("not a URL; write it in full, starting with https:// or http://")
	}
	return text, nil
}

// parseSite allows a # only at the end, where the static site's addresses follow it.
func parseSite(text string) (string, error) {
	text = strings.TrimRight(text, "/")
	if u := webURL(text); u == nil || u.User != nil || strings.ContainsAny(strings.TrimSuffix(text, "#"), "?#") {
		return "", errors.New("not the address of a site; write it as https://former.example.org, with a path if it has one, and with /# at the end for the static site")
	}
	return text, nil
}

// parsePublicPage checks an address that messages show to players between < and >.
func parsePublicPage(text string) (string, error) {
	const longest = 500
	if u := webURL(text); u == nil || u.User != nil || strings.ContainsAny(text, "<>") || len(text) > longest {
		return "", fmt.Errorf("not the address of a public page; write it as https://example.org/privacy, with no password and at most %d characters", longest)
	}
	return text, nil
}

func parseOrigin(text string) (string, error) {
	u := webURL(text)
	if u == nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.User != nil {
		return "", errors.New("not a URL of only a scheme and a host; write it as https://discord.com")
	}
	return u.Scheme + "://" + u.Host, nil
}

func parseWebhook(text string) (string, error) {
	if u := webURL(text); u != nil {
		u.Path = strings.TrimRight(u.Path, "/")
		_, rest, _ := strings.Cut(u.Path, "/webhooks/")
		if id, token, _ := strings.Cut(rest, "/"); id != "" && token != "" && !strings.Contains(token, "/") {
			return u.String(), nil
		}
	}
	return "", errors.New("not a webhook's URL, which looks like https://discord.com/api/webhooks/ID/TOKEN; copy it from the channel's settings, under Integrations")
}
