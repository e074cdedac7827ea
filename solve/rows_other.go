//go:build !amd64 || purego

package solve

var lower, transpose, packExcess = lowerPlain, transposePlain, packExcessPlain
