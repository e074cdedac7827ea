// Package release holds the tests that keep a released version's promises: its
// Go API, flags, JSON, YAML keys, metrics, Discord command, button ids and store.
//
// They see the product only from outside, as another module or through the
// built binary. Add to them with each release, and change nothing that they pin.
package release
