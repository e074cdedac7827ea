// Package release holds the tests that keep the promises of releases a55116a and
// 62be460: their Go API, flags, JSON, YAML keys, metrics, web routes, Discord
// commands, button ids and stores (formats 1 and 2).
//
// They see the product only from outside, as another module or through the
// built binary. Add to them with each release, and change nothing that they pin.
package release
