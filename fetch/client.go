package fetch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	requestTimeout = 10 * time.Second // with its redirects and its body
	maxRedirects   = 5
	maxSeedBytes   = 256 << 10
	maxPageBytes   = 4 << 20 // a page or a script

	// searchInterval is the least time between searches of the page, so that a caller's retries neither
	// repeat a search, which can take a dozen requests, nor keep asking for a page that is down.
	searchInterval = 12 * time.Hour
)

// A Client asks NRK. It contacts only the hosts of its two URLs and, over
// HTTPS, nrk.no and its subdomains. It is safe for concurrent use.
type Client struct {
	PageURL   string       // the game's page
	SeedURL   string       // the endpoint that gives today's seed
	UserAgent string       // the program's name and version
	HTTP      *http.Client // nil means http.DefaultClient

	mu       sync.Mutex
	movedTo  string    // the endpoint that a search of the page found
	searched time.Time // when the page was last searched
}

// TodaySeed returns the seed that NRK serves now, normally in one request. When
// SeedURL gives none, it looks for the endpoint's new address in the page's
// scripts and frames, and remembers what it finds.
func (c *Client) TodaySeed(ctx context.Context) (string, error) {
	seed, err := c.seedAt(ctx, c.SeedURL)
	if err == nil {
		return seed, nil
	}
	if seed, ok := c.movedSeed(ctx); ok {
		return seed, nil
	}
	return "", fmt.Errorf("no seed from NRK: %w", err)
}

func (c *Client) movedSeed(ctx context.Context) (string, bool) {
	c.mu.Lock()
	movedTo, searched := c.movedTo, c.searched
	c.mu.Unlock()
	if movedTo != "" {
		if seed, err := c.seedAt(ctx, movedTo); err == nil {
			return seed, true
		}
	}
	if time.Since(searched) < searchInterval {
		return "", false
	}
	address, seed := c.search(ctx)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.movedTo = cmp.Or(address, c.movedTo)
	if ctx.Err() == nil {
		c.searched = time.Now()
	}
	return seed, seed != ""
}

func (c *Client) seedAt(ctx context.Context, address string) (string, error) {
	answer, err := c.get(ctx, address, maxSeedBytes)
	if err != nil {
		return "", err
	}
	// Nothing is known of the answer but that it holds "seed":{"value":…}.
	var root any
	decoder := json.NewDecoder(bytes.NewReader(answer.body))
	decoder.UseNumber()
	if decoder.Decode(&root) != nil {
		return "", fmt.Errorf("%s did not answer with JSON", answer.url.Redacted())
	}
	for queue := []any{root}; len(queue) > 0; queue = queue[1:] {
		switch node := queue[0].(type) {
		case []any:
			queue = append(queue, node...)
		case map[string]any:
			seed, _ := node["seed"].(map[string]any)
			switch value := seed["value"].(type) {
			case json.Number:
				return value.String(), nil
			case string:
				if value != "" {
					return value, nil
				}
			}
			for _, name := range slices.Sorted(maps.Keys(node)) {
				queue = append(queue, node[name])
			}
		}
	}
	return "", fmt.Errorf("the JSON from %s holds no seed", answer.url.Redacted())
}

// A resource is a body and the address that it came from, after redirects.
type resource struct {
	url  *url.URL
	body []byte
}

func (c *Client) get(ctx context.Context, address string, maxBytes int64) (resource, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return resource{}, err
	}
	request.Header.Set("User-Agent", cmp.Or(c.UserAgent, "former"))
	request.Close = true // the next request is probably hours away

	client := *cmp.Or(c.HTTP, http.DefaultClient)
	client.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > maxRedirects {
			return errors.New("too many redirects")
		}
		if !c.trusts(next.URL) {
			return errors.New("redirected away from NRK's hosts")
		}
		return nil
	}
	response, err := client.Do(request)
	if err != nil {
		return resource{}, err
	}
	defer response.Body.Close()

	name := request.URL.Redacted()
	if response.StatusCode != http.StatusOK {
		return resource{}, fmt.Errorf("%s answered %d %s", name, response.StatusCode, http.StatusText(response.StatusCode))
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBytes+1))
	if err != nil {
		return resource{}, fmt.Errorf("reading %s: %w", name, err)
	}
	if int64(len(body)) > maxBytes {
		return resource{}, fmt.Errorf("%s sent more than %d KiB", name, maxBytes>>10)
	}
	return resource{cmp.Or(response.Request, request).URL, body}, nil
}

// trusts reports whether u is on one of NRK's own hosts, or on a configured host.
func (c *Client) trusts(u *url.URL) bool {
	host := strings.ToLower(u.Host)
	if u.Scheme == "https" && (host == "nrk.no" || strings.HasSuffix(host, ".nrk.no")) {
		return true
	}
	return slices.ContainsFunc([]string{c.PageURL, c.SeedURL}, func(address string) bool {
		own, err := url.Parse(address)
		return err == nil && own.Scheme == u.Scheme && strings.EqualFold(own.Host, host)
	})
}
