// Package deploy holds the files for installing and releasing former, and their tests.
package deploy
