//go:build js

package js

import (
	"errors"

	"github.com/hack-pad/safejs"
)

// Func makes f callable from JavaScript until release. It gets the first
// argument, runs while JavaScript waits, and so must not block.
func Func(f func(Value)) (fn Value, release func()) {
	callback, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		var first Value
		if len(args) > 0 {
			first.value = args[0]
		}
		f(first)
		return nil
	})
	return Value{callback.Value(), err}, callback.Release
}

// On calls f, as Func does, with each event of that type until off.
func (v Value) On(event string, f func(event Value)) (off func()) {
	listener, release := Func(f)
	v.Do("addEventListener", event, listener)
	return func() {
		v.Do("removeEventListener", event, listener)
		release()
	}
}

// Await waits for a promise; a rejection becomes the result's error. It
// blocks, so call it from a goroutine of its own.
func (v Value) Await() Value {
	settled := make(chan Value, 1)
	resolve, releaseResolve := Func(func(result Value) { settled <- result })
	defer releaseResolve()
	reject, releaseReject := Func(func(reason Value) {
		settled <- Value{err: errors.New(Self().Call("String", reason).String())}
	})
	defer releaseReject()
	if chained := v.Call("then", resolve, reject); chained.err != nil {
		return chained
	}
	return <-settled
}
