package discord

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
)

func TestTrustedHosts(t *testing.T) {
	client := NewClient("https://discord.com", "")
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.png?ex=1": true,
		"https://media.discordapp.net/attachments/1/2/a.png":    true,
		"http://cdn.discordapp.com/a.png":                       false,
		"https://cdn.discordapp.com:8443/a.png":                 false,
		"https://cdn.discordapp.com.example/a.png":              false,
		"https://cdn.discordapp.com@host.example/a.png":         false,
		"https://host.example/cdn.discordapp.com":               false,
		"file:///a.png": false,
	} {
		u, err := url.Parse(address)
		if err != nil || client.trusts(u) != want {
			t.Errorf("%s: want trusted to be %v (error %v)", address, want, err)
		}
	}
}

func TestOpen(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host was contacted") }))
	defer elsewhere.Close()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Errorf("%s was fetched, with the headers %v", r.URL, r.Header)
		}
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, elsewhere.URL, http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, r.URL.Path)
	}))
	defer host.Close()
	open := func(address string) (io.ReadCloser, error) {
		return NewClient(host.URL, "token").Open(t.Context(), Attachment{URL: address})
	}

	file := must(open(host.URL + "/a.png"))
	defer file.Close()
	if data, err := io.ReadAll(file); err != nil || string(data) != "/a.png" {
		t.Errorf("the file is %q, %v", data, err)
	}
	if _, err := open(elsewhere.URL); !errors.Is(err, errForeign) {
		t.Errorf("a foreign host gives %v", err)
	}
	if _, err := open(host.URL + "/moved"); err == nil {
		t.Error("a redirect gives no error")
	}
}
