//go:build browser && linux

package server

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
)

// watcher reports a page's errors. Its requests are synchronous, so that none is under way when a test ends.
const watcher = `window.reportToTest = text => {
	const request = new XMLHttpRequest();
	request.open("POST", "/test/errors", false);
	request.send(text);
};
addEventListener("error", e => reportToTest(e.message ? e.message + " at " + e.filename + ":" + e.lineno : "not loaded: " + e.target.outerHTML), true);
addEventListener("unhandledrejection", e => reportToTest("unhandled rejection: " + e.reason));
addEventListener("securitypolicyviolation", e => reportToTest(e.violatedDirective + " blocked " + e.blockedURI));
console.error = (...parts) => reportToTest(parts.join(" "));`

// watchScripts returns base as reached through a proxy, which adds watcher to each page and fails the test
// on what watcher reports. WebKit's driver gives no access to the console.
func watchScripts(t *testing.T, base string) string {
	site := must(url.Parse(base))
	origin := &url.URL{Scheme: site.Scheme, Host: site.Host}
	proxy := httputil.NewSingleHostReverseProxy(origin)
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	proxy.ErrorLog = log.New(t.Output(), "", 0)
	proxy.ModifyResponse = func(response *http.Response) error {
		if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
			return nil
		}
		defer response.Body.Close()
		html, err := io.ReadAll(response.Body)
		html = bytes.Replace(html, []byte("<head>"), []byte(`<head><script src="/test/watcher.js"></script>`), 1)
		response.Body = io.NopCloser(bytes.NewReader(html))
		response.Header.Del("Content-Length")
		return err
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/test/watcher.js":
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprint(w, watcher)
		case "/test/errors":
			t.Errorf("script: %s", must(io.ReadAll(r.Body)))
		default:
			r.Header.Del("Accept-Encoding")   // so that the transport unpacks the page
			r.Header["X-Forwarded-For"] = nil // or the site warns of an unknown proxy
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + strings.TrimPrefix(base, origin.String())
}
