// Package e2e holds only tests. They run the real binary against a loopback NRK
// and Discord, break things, and count the posts.
//
// FORMER_CAMPAIGN=long adds the tests that wait out real time-outs, and raises
// the number of killed runs to 200.
package e2e
