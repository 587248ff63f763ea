//go:build js

// Package js is the one door to JavaScript. It wraps safejs so that calls
// chain: the first exception sticks to the Value, and later steps do nothing.
//
// No error goes unseen. Ask for it with Err where failure is expected, as with
// storage or the network; a chain that ends in any other way logs it.
package js

import (
	"errors"

	"github.com/hack-pad/safejs"
)

// A Value is a JavaScript value, or the error met on the way to it.
type Value struct {
	value safejs.Value
	err   error
}

// An Object is a JavaScript object literal.
type Object = map[string]any

// Global is a property of the global object, such as "document".
func Global(name string) Value { return Self().Get(name) }

// Self is the global object: the window, or the worker's scope.
func Self() Value { return Value{value: safejs.Global()} }

// Bytes copies data into a new Uint8Array.
func Bytes(data []byte) Value {
	array := Global("Uint8Array").New(len(data))
	if array.err == nil {
		_, array.err = safejs.CopyBytesToJS(array.value, data)
	}
	return array
}

// Err is the first error of the chain that led to v.
func (v Value) Err() error { return v.err }

// Get reads a property.
func (v Value) Get(name string) Value {
	return v.then(nil, func([]any) (safejs.Value, error) { return v.value.Get(name) })
}

// Index reads an element.
func (v Value) Index(i int) Value {
	return v.then(nil, func([]any) (safejs.Value, error) { return v.value.Index(i) })
}

// Call calls a method.
func (v Value) Call(method string, args ...any) Value {
	return v.then(args, func(args []any) (safejs.Value, error) { return v.value.Call(method, args...) })
}

// New calls v as a constructor.
func (v Value) New(args ...any) Value {
	return v.then(args, func(args []any) (safejs.Value, error) { return v.value.New(args...) })
}

// Do calls a method for its effect.
func (v Value) Do(method string, args ...any) { logError(v.Call(method, args...).err) }

// Set writes a property.
func (v Value) Set(name string, x any) {
	logError(v.then([]any{x}, func(args []any) (safejs.Value, error) {
		return safejs.Undefined(), v.value.Set(name, args[0])
	}).err)
}

// Exists reports whether v was reached and is neither null nor undefined.
func (v Value) Exists() bool { return v.err == nil && !v.value.IsNull() && !v.value.IsUndefined() }

// Is reports whether v and w are the same value.
func (v Value) Is(w Value) bool { return v.value.Equal(w.value) }

// String is v's text, or "" for null and undefined.
func (v Value) String() string { return read(v, safejs.Value.String) }

// Int is v as a whole number, or 0 for null and undefined.
func (v Value) Int() int { return read(v, safejs.Value.Int) }

// Float is v as a number, or 0 for null and undefined.
func (v Value) Float() float64 { return read(v, safejs.Value.Float) }

// Bool reports whether v is truthy.
func (v Value) Bool() bool { return read(v, safejs.Value.Truthy) }

// Items lists the elements of an array, or of anything else with a length.
func (v Value) Items() []Value {
	items := make([]Value, read(v, safejs.Value.Length))
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}

// Bytes copies an ArrayBuffer or an array of bytes.
func (v Value) Bytes() []byte {
	return read(Global("Uint8Array").New(v), func(array safejs.Value) ([]byte, error) {
		n, err := array.Length()
		if err != nil {
			return nil, err
		}
		data := make([]byte, n)
		_, err = safejs.CopyBytesToGo(data, array)
		return data, err
	})
}

func (v Value) then(args []any, step func(args []any) (safejs.Value, error)) Value {
	if v.err != nil {
		return v
	}
	var err error
	plain, _ := unwrap(args, &err).([]any)
	if err != nil {
		return Value{err: err}
	}
	value, err := step(plain)
	return Value{value, err}
}

// unwrap turns Values into safejs's own, however deep they lie in x.
func unwrap(x any, err *error) any {
	switch x := x.(type) {
	case Value:
		*err = errors.Join(*err, x.err)
		return x.value
	case []any:
		plain := make([]any, len(x))
		for i, item := range x {
			plain[i] = unwrap(item, err)
		}
		return plain
	case Object:
		plain := make(Object, len(x))
		for name, item := range x {
			plain[name] = unwrap(item, err)
		}
		return plain
	}
	return x
}

func read[T any](v Value, get func(safejs.Value) (T, error)) (x T) {
	err := v.err
	if v.Exists() {
		x, err = get(v.value)
	}
	logError(err)
	return x
}

func logError(err error) {
	if err != nil && Global("console").Call("error", err.Error()).err != nil {
		println(err.Error())
	}
}
