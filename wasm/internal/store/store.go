// Package store keeps the player's data in localStorage, as JSON under keys of
// the form stonepeg.KIND.VERSION.ID.
//
// Each game and each layout has a key of its own, so that two tabs do not write
// over each other. A format that changes gets a new VERSION, so a page never
// touches what a newer one wrote.
package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const prefix = "stonepeg."

// Storage is the browser's localStorage.
type Storage interface {
	Get(key string) (value string, ok bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// What can go wrong. Neither stops play.
var (
	ErrUnsaved = errors.New("storage is full or switched off")
	ErrDamaged = errors.New("a damaged entry was set aside")
)

// A Store stands in front of Storage, and holds in memory what that refuses.
type Store struct {
	storage Storage
	report  func(error)
	unsaved map[string]string
	stuck   map[string]bool // damaged entries that there was no room to move

	restorers map[string]restorer // by the name of their shelf
	large     decoded             // the last large entry read or written
}

// Decoding megabytes holds the page up, so an entry of more bytes than this is
// not decoded twice.
const largeEntry = 100_000

// A decoded entry is its text, with the value that it stands for.
type decoded struct {
	text  string
	value any
}

func (s *Store) remember(text string, value any) {
	if len(text) > largeEntry {
		s.large = decoded{text, value}
	}
}

// New makes a Store that reports ErrUnsaved and ErrDamaged as they happen.
func New(storage Storage, report func(error)) *Store {
	return &Store{storage: storage, report: report, unsaved: map[string]string{}, stuck: map[string]bool{}, restorers: map[string]restorer{}}
}

func (s *Store) get(key string) (string, bool) {
	if value, ok := s.unsaved[key]; ok || s.stuck[key] {
		return value, ok
	}
	return s.storage.Get(key)
}

func (s *Store) set(key, value string) bool {
	if !s.stuck[key] && s.storage.Set(key, value) == nil {
		delete(s.unsaved, key)
		return true
	}
	if len(s.unsaved) == 0 {
		s.report(ErrUnsaved)
	}
	s.unsaved[key] = value
	return false
}

// Flush tries again to save what storage refused, and reports whether all is saved.
func (s *Store) Flush() bool {
	for key, value := range s.unsaved {
		s.set(key, value)
	}
	return len(s.unsaved) == 0
}

func (s *Store) keys(start string) []string {
	keys := slices.AppendSeq(s.storage.Keys(), maps.Keys(s.unsaved))
	keys = slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, start) })
	slices.Sort(keys)
	return slices.Compact(keys)
}

// setAside moves a damaged entry to a key that nothing reads or writes.
func (s *Store) setAside(key, value string) {
	s.report(ErrDamaged)
	if s.storage.Set(s.asideKey(key), value) == nil {
		s.storage.Remove(key)
	} else {
		s.stuck[key] = true
	}
}

func (s *Store) asideKey(key string) string {
	for n := 1; ; n++ {
		aside := prefix + "aside." + strconv.Itoa(n) + "." + strings.TrimPrefix(key, prefix)
		if _, taken := s.get(aside); !taken {
			return aside
		}
	}
}

// A Checked value can say whether it makes sense.
type Checked interface{ Check() error }

// A Shelf holds the entries of one kind and version.
type Shelf[T Checked] struct {
	store *Store
	name  string
}

// NewShelf names a shelf, as in "game/v1". An entry with the id "" is kept
// under the shelf's own key.
func NewShelf[T Checked](s *Store, name string) Shelf[T] {
	shelf := Shelf[T]{s, keyOf(name)}
	if s.restorers[shelf.name] == nil {
		shelf.RestoreJoining(func(mine, _ T) T { return mine })
	}
	return shelf
}

func keyOf(shelf string) string { return prefix + strings.ReplaceAll(shelf, "/", ".") }

func (s Shelf[T]) key(id string) string { return strings.TrimSuffix(s.name+"."+id, ".") }

// Load reads an entry. One that is not whole and right is set aside.
func (s Shelf[T]) Load(id string) (T, bool) {
	var none T
	text, ok := s.store.get(s.key(id))
	if !ok {
		return none, false
	}
	if value, ok := s.store.large.value.(T); ok && text == s.store.large.text {
		return value, true
	}
	value, err := decode[T](text)
	if err != nil {
		s.store.setAside(s.key(id), text)
		return none, false
	}
	s.store.remember(text, value)
	return value, true
}

func decode[T Checked](text string) (value T, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields() // saving again would lose them
	if err := decoder.Decode(&value); err != nil {
		return value, err
	}
	if strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return value, errors.New("text after the entry")
	}
	return value, value.Check()
}

// Save writes an entry, and reports whether it will outlast the page.
func (s Shelf[T]) Save(id string, value T) bool {
	data, err := json.Marshal(value)
	if err != nil {
		return false
	}
	text := string(data)
	s.store.remember(text, value)
	return s.store.set(s.key(id), text)
}

// Delete removes an entry.
func (s Shelf[T]) Delete(id string) {
	delete(s.store.unsaved, s.key(id))
	if !s.store.stuck[s.key(id)] {
		s.store.storage.Remove(s.key(id))
	}
	s.store.Flush()
}

// IDs lists the entries, in order.
func (s Shelf[T]) IDs() []string {
	ids := s.store.keys(s.name + ".")
	for i, key := range ids {
		ids[i] = key[len(s.name)+1:]
	}
	return ids
}

// Glance reads of each entry on another's shelf just the fields that T has. It
// checks nothing, and changes nothing.
func Glance[T any](s *Store, shelf string) (values []T) {
	for _, key := range s.keys(keyOf(shelf) + ".") {
		var value T
		if text, ok := s.get(key); ok && json.Unmarshal([]byte(text), &value) == nil {
			values = append(values, value)
		}
	}
	return values
}
