//go:build !unix

package store

func ownerOf(string) (user, group int, known bool) { return 0, 0, false }
