// Package e2e holds only tests. They run the real binary against a loopback NRK
// and Discord, break things, and count the posts. They also upgrade the stores of
// earlier releases, and run the examples in the manual.
//
// FORMER_CAMPAIGN=long adds the tests that wait out real time-outs, and repeats
// each random campaign many times.
package e2e
