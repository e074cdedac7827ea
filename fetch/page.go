package fetch

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// The most requests that one search makes, after the page itself.
const (
	maxSources = 8 // scripts and frames
	maxGuesses = 3 // addresses that may be the endpoint
)

// Link returns the address that the game's page gives for itself, in its
// canonical link or its Open Graph tags. The address is on a host that the
// client trusts, and holds nothing that a chat message would take for markup.
func (c *Client) Link(ctx context.Context) (string, error) {
	page, err := c.get(ctx, c.PageURL, maxPageBytes)
	if err != nil {
		return "", err
	}
	html, err := goquery.NewDocumentFromReader(bytes.NewReader(page.body))
	if err != nil {
		return "", err
	}
	plain := regexp.MustCompile(`^[\w:/.?&=%#+,-]{1,300}$`)
	for _, reference := range []string{
		html.Find(`link[rel~="canonical" i]`).AttrOr("href", ""),
		html.Find(`meta[property="og:url"]`).AttrOr("content", ""),
	} {
		if link := c.resolve(page.url, reference); plain.MatchString(link) {
			return link, nil
		}
	}
	return "", fmt.Errorf("%s gives no link to itself on NRK's hosts", page.url.Redacted())
}

// A source is a script or a frame that a page loads.
type source struct {
	address string
	page    *url.URL // for a script, the page against which its addresses resolve
}

// search goes through the page, its frames and their scripts for an address that answers
// with a seed. Both results are "" if it finds no such address.
func (c *Client) search(ctx context.Context) (address, seed string) {
	page, err := c.get(ctx, c.PageURL, maxPageBytes)
	if err != nil {
		return "", ""
	}
	quotedSeedAddress := regexp.MustCompile("(?i)[\"'`]([^\"'`\\s<>]*/[^\"'`\\s<>]*seed[^\"'`\\s<>]*)[\"'`]")
	unescape := strings.NewReplacer(`\/`, "/", `\u002F`, "/", `\u002f`, "/", `\"`, `"`, "&quot;", `"`)
	seen := map[string]bool{"": true, c.SeedURL: true, c.PageURL: true}
	queue := c.sources(page)
	for base, body, fetched, guesses := page.url, page.body, 0, 0; ; {
		for _, match := range quotedSeedAddress.FindAllStringSubmatch(unescape.Replace(string(body)), -1) {
			address := c.resolve(base, match[1])
			isSource := slices.ContainsFunc(queue, func(s source) bool { return s.address == address })
			if seen[address] || isSource {
				continue
			}
			seen[address] = true
			if seed, err := c.seedAt(ctx, address); err == nil {
				return address, seed
			}
			if guesses++; guesses == maxGuesses {
				return "", ""
			}
		}

		queue = slices.DeleteFunc(queue, func(s source) bool { return seen[s.address] })
		if len(queue) == 0 || fetched == maxSources {
			return "", ""
		}
		// A news page loads many scripts, so the likeliest go first.
		next := slices.MaxFunc(queue, func(a, b source) int { return a.priority() - b.priority() })
		seen[next.address] = true
		fetched++
		loaded, err := c.get(ctx, next.address, maxPageBytes)
		base, body = next.page, loaded.body
		if err == nil && next.page == nil {
			base = loaded.url
			queue = append(queue, c.sources(loaded)...)
		}
	}
}

// priority ranks a source that is named for the game above a frame, and a frame above other scripts.
func (s source) priority() int {
	switch address := strings.ToLower(s.address); {
	case strings.Contains(address, "former"), strings.Contains(address, "spill"):
		return 2
	case s.page == nil:
		return 1
	}
	return 0
}

// sources returns a page's scripts and frames on trusted hosts.
func (c *Client) sources(page resource) []source {
	html, err := goquery.NewDocumentFromReader(bytes.NewReader(page.body))
	if err != nil {
		return nil
	}
	var sources []source
	for _, element := range html.Find("script[src], iframe[src], frame[src]").EachIter() {
		s := source{address: c.resolve(page.url, element.AttrOr("src", ""))}
		if element.Is("script") {
			s.page = page.url
		}
		if s.address != "" {
			sources = append(sources, s)
		}
	}
	return sources
}

// resolve returns reference as an absolute address on a trusted host, or "".
func (c *Client) resolve(base *url.URL, reference string) string {
	reference = strings.TrimSpace(reference)
	u, err := base.Parse(reference)
	if reference == "" || err != nil || !c.trusts(u) {
		return ""
	}
	return u.String()
}
