//go:build js

// Panic stands in for either program of the page. It starts well, and panics at
// the first message to its window or worker.
package main

import "syscall/js"

func main() {
	global := js.Global()
	global.Call("addEventListener", "message", js.FuncOf(func(js.Value, []js.Value) any { panic("on purpose") }))
	if document := global.Get("document"); document.Truthy() {
		document.Get("documentElement").Call("setAttribute", "data-state", "ready")
	} else {
		global.Call("postMessage", "ready")
	}
	select {}
}
