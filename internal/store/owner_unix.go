//go:build unix

package store

import "syscall"

func statOf(path string) (_ unixStat, known bool) {
	var file syscall.Stat_t
	err := syscall.Stat(path, &file)
	return unixStat{user: int(file.Uid), group: int(file.Gid), device: int(file.Dev)}, err == nil
}
