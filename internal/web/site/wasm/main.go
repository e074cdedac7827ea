//go:build js

// This program joins package local to a browser's worker. The worker gives it the global
// settings, in JSON, and gets the global function answer(request, picture, reply).
package main

import (
	"context"
	"encoding/json"
	"log"
	"runtime/debug"
	"syscall/js"

	"former/internal/web/site/local"
)

func main() {
	// Collecting garbage is slow on one thread, so it is put off until the memory is needed.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(local.MemoryLimit)

	var settings local.Settings
	decode(js.Global().Get("settings"), &settings)
	pages := local.New(settings)
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		var r local.Request
		decode(arguments[0], &r)
		if picture := arguments[1]; picture.Truthy() {
			r.Picture = make([]byte, picture.Length())
			js.CopyBytesToGo(r.Picture, picture)
		}
		go func() { // a function that JavaScript calls must not wait for a timer
			answer, _ := json.Marshal(pages.Answer(context.Background(), r)) // an Answer is only text and numbers
			arguments[2].Invoke(string(answer))
		}()
		return nil
	}))
	select {}
}

func decode[T local.Settings | local.Request](text js.Value, into *T) {
	if err := json.Unmarshal([]byte(text.String()), into); err != nil {
		log.Fatal(err)
	}
}
