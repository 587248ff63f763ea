//go:build js

package browser

import "stonepeg/wasm/internal/js"

// Storage is localStorage. Where that is switched off, it is empty and refuses
// every write.
type Storage struct{ local js.Value }

// NewStorage opens localStorage.
func NewStorage() Storage {
	// Even reading the property may throw, which only a call lets Go catch.
	return Storage{js.Global("Reflect").Call("get", js.Self(), "localStorage")}
}

// OnChange calls changed when another tab has written something.
func (s Storage) OnChange(changed func()) { js.Self().On("storage", func(js.Value) { changed() }) }

// Get reads an entry.
func (s Storage) Get(key string) (string, bool) {
	if item := s.local.Call("getItem", key); item.Exists() {
		return item.String(), true
	}
	return "", false
}

// Set writes an entry.
func (s Storage) Set(key, value string) error { return s.local.Call("setItem", key, value).Err() }

// Remove removes an entry.
func (s Storage) Remove(key string) {
	if s.local.Exists() {
		s.local.Do("removeItem", key)
	}
}

// Keys lists the entries, those of other apps on this origin too.
func (s Storage) Keys() []string {
	var keys []string
	if s.local.Exists() {
		for _, key := range js.Global("Object").Call("keys", s.local).Items() {
			keys = append(keys, key.String())
		}
	}
	return keys
}
