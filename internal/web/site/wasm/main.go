//go:build js

// This program joins package local to a browser's worker. The worker gives it the globals
// words, settings and report(fact), and gets the global answer(request, picture, reply). All but the picture is JSON.
package main

import (
	"context"
	"encoding/json"
	"log"
	"runtime/debug"
	"syscall/js"

	"former/internal/web/site/local"
	"former/internal/wording"
)

func main() {
	// Collecting garbage is slow on one thread, so it is put off until the memory is needed.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(local.MemoryLimit)

	decode(js.Global().Get("words"), &wording.Files)
	var settings local.Settings
	decode(js.Global().Get("settings"), &settings)
	pages := local.New(settings, func(fact local.Fact) { js.Global().Call("report", encode(fact)) })
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		var r local.Request
		decode(arguments[0], &r)
		if picture := arguments[1]; picture.Truthy() {
			r.Picture = make([]byte, picture.Length())
			js.CopyBytesToGo(r.Picture, picture)
		}
		go func() { // a function that JavaScript calls must not wait for a timer
			arguments[2].Invoke(encode(pages.Answer(context.Background(), r)))
		}()
		return nil
	}))
	select {}
}

func encode[T local.Answer | local.Fact](value T) string {
	text, _ := json.Marshal(value) // both types hold only text and numbers
	return string(text)
}

func decode[T local.Settings | local.Request | map[string]json.RawMessage](text js.Value, into *T) {
	if err := json.Unmarshal([]byte(text.String()), into); err != nil {
		log.Fatal(err)
	}
}
