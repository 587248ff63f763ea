package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// Why a backup is refused.
var (
	ErrNotBackup = errors.New("not a backup, or a damaged one")
	ErrNewer     = errors.New("a newer version made this backup")
)

const backupVersion = 1

// MaxBackup is several times what any browser lets a site store, in bytes.
const MaxBackup = 64 << 20

const byteOrderMark = "\ufeff" // which an editor may have added

// IsBackup reports whether a file is meant as a backup, though it may be a damaged one.
func IsBackup(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, byteOrderMark+" \t\r\n"), []byte("{")) && bytes.Contains(data, []byte(`"stonepeg"`))
}

// A backup is the file that docs/backup.md describes. Its keys lack the prefix.
type backup struct {
	Version int                        `json:"stonepeg"`
	Entries map[string]json.RawMessage `json:"entries"`
	Aside   map[string]string          `json:"aside,omitempty"` // what this version cannot read, as it is
}

// A restorer checks a shelf's entries, given by id. Nothing changes until merge.
type restorer func(entries map[string]string) (merge func(), err error)

// RestoreBy says how a backup's entries, by id, join those on the shelf. Without
// it, each is added unless its id is taken.
func (s Shelf[T]) RestoreBy(merge func(theirs map[string]T)) {
	s.store.restorers[s.name] = func(entries map[string]string) (func(), error) {
		theirs := map[string]T{}
		for id, text := range entries {
			value, err := decode[T](text)
			if err != nil {
				return nil, err
			}
			theirs[id] = value
		}
		return func() { merge(theirs) }, nil
	}
}

// RestoreJoining has join settle each id that both the shelf and a backup hold.
func (s Shelf[T]) RestoreJoining(join func(mine, theirs T) T) {
	s.RestoreBy(func(theirs map[string]T) {
		for id, value := range theirs {
			if mine, ok := s.Load(id); ok {
				value = join(mine, value)
			}
			s.Save(id, value)
		}
	})
}

// split parts a key, less its prefix, into a shelf's name and an id.
func split(key string) (shelf, id string) {
	kind, rest, _ := strings.Cut(key, ".")
	version, id, _ := strings.Cut(rest, ".")
	return prefix + kind + "." + version, id
}

func (s *Store) readable(key, text string) bool {
	shelf, id := split(key)
	if s.restorers[shelf] == nil {
		return false
	}
	_, err := s.restorers[shelf](map[string]string{id: text})
	return err == nil
}

// Backup is a file of everything, with what storage refused.
func (s *Store) Backup() []byte {
	file := backup{backupVersion, map[string]json.RawMessage{}, map[string]string{}}
	for _, key := range s.keys(prefix) {
		name := strings.TrimPrefix(key, prefix)
		if text, ok := s.storage.Get(key); ok && s.stuck[key] {
			file.Aside[name] = text
		}
		switch text, ok := s.get(key); {
		case ok && s.readable(name, text):
			file.Entries[name] = json.RawMessage(text)
		case ok:
			file.Aside[name] = text
		}
	}
	data, _ := json.MarshalIndent(file, "", "\t") // every entry has just been parsed
	return data
}

// Restore merges a backup, and reports whether it held anything new. The file is
// checked whole, so an error means that nothing has changed.
func (s *Store) Restore(data []byte) (changed bool, err error) {
	var file backup
	switch err := json.Unmarshal(bytes.TrimPrefix(data, []byte(byteOrderMark)), &file); {
	case file.Version > backupVersion: // whatever shape the rest has
		return false, ErrNewer
	case err != nil || file.Version < 1 || file.Entries == nil:
		return false, ErrNotBackup
	}
	merges, err := s.check(file.Entries)
	if err != nil {
		return false, err
	}
	before := s.contents()
	for _, merge := range merges {
		merge()
	}
	held := slices.Collect(maps.Values(s.contents()))
	for key, text := range file.Aside {
		if strings.HasPrefix(key, "aside.") {
			_, key = split(key)
		}
		if !slices.Contains(held, text) {
			s.set(s.asideKey(key), text)
		}
	}
	return !maps.Equal(before, s.contents()), nil
}

func (s *Store) check(entries map[string]json.RawMessage) (merges []func(), err error) {
	shelves := map[string]map[string]string{}
	for key, text := range entries {
		shelf, id := split(key)
		if s.restorers[shelf] == nil {
			return nil, ErrNewer
		}
		if shelves[shelf] == nil {
			shelves[shelf] = map[string]string{}
		}
		shelves[shelf][id] = string(text)
	}
	for _, shelf := range slices.Sorted(maps.Keys(shelves)) {
		switch merge, err := s.restorers[shelf](shelves[shelf]); {
		case err == nil:
			merges = append(merges, merge)
		case strings.Contains(err.Error(), "unknown field"): // package json has no type for it
			return nil, ErrNewer
		default:
			return nil, ErrNotBackup
		}
	}
	return merges, nil
}

func (s *Store) contents() map[string]string {
	all := map[string]string{}
	for _, key := range s.keys(prefix) {
		all[key], _ = s.get(key)
	}
	return all
}
