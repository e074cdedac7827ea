//go:build unix

package store

import "syscall"

func ownerOf(path string) (user, group int, known bool) {
	var file syscall.Stat_t
	err := syscall.Stat(path, &file)
	return int(file.Uid), int(file.Gid), err == nil
}
