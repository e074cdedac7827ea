package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined are the packages in which a search or a screenshot spends its time. The others are
// compiled without inlining, which makes the download smaller.
var inlined = []string{"former/...", "runtime", "internal/...", "sync/...", "math", "math/bits", "encoding/binary", "image/...", "compress/..."}

// compile returns the worker's WebAssembly, and the script with which the same Go runs it. The
// WebAssembly is compressed here, since a static server may compress nothing.
func compile(ctx context.Context) (compressed, runner []byte, err error) {
	folder, err := os.MkdirTemp("", "former-site")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "pages.wasm")
	arguments := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "-gcflags=all=-l"}
	for _, packages := range inlined {
		arguments = append(arguments, "-gcflags="+packages+"=")
	}
	if _, err := runGo(ctx, append(arguments, "former/internal/web/site/wasm")...); err != nil {
		return nil, nil, err
	}
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	if runner, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, nil, err
	}
	wasm, err := os.ReadFile(program)
	if err != nil {
		return nil, nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer takes every write
	_, _ = packer.Write(wasm)
	_ = packer.Close()
	return packed.Bytes(), runner, nil
}

func runGo(ctx context.Context, arguments ...string) (output string, err error) {
	command := exec.CommandContext(ctx, "go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}
