package store_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"stonepeg/wasm/internal/store"
)

type count struct {
	N int `json:"n"`
}

func (c count) Check() error {
	if c.N < 0 {
		return errors.New("negative")
	}
	return nil
}

// A browser is a Storage that also keeps what the Store reports.
type browser struct {
	items   map[string]string
	full    bool
	reports []error
}

func (b *browser) Get(key string) (string, bool) {
	value, ok := b.items[key]
	return value, ok
}

func (b *browser) Set(key, value string) error {
	if b.full {
		return errors.New("full")
	}
	b.items[key] = value
	return nil
}

func (b *browser) Remove(key string) { delete(b.items, key) }
func (b *browser) Keys() []string    { return slices.Collect(maps.Keys(b.items)) }

func (b *browser) open() (*store.Store, store.Shelf[count]) {
	s := store.New(b, func(err error) { b.reports = append(b.reports, err) })
	return s, store.NewShelf[count](s, "count/v1")
}

func (b *browser) want(t *testing.T, items map[string]string, reports ...error) {
	t.Helper()
	if !maps.Equal(b.items, items) || !slices.Equal(b.reports, reports) {
		t.Errorf("got %q and %v, want %q and %v", b.items, b.reports, items, reports)
	}
}

func TestAShelfTouchesOnlyItsOwnKeys(t *testing.T) {
	b := &browser{items: map[string]string{"another app": "x", "stonepeg.count.v10.a": "newer"}}
	_, shelf := b.open()
	for n, id := range []string{"", "c", "b", "a"} {
		shelf.Save(id, count{n})
	}
	shelf.Delete("b")
	if got, ok := shelf.Load("a"); !ok || got.N != 3 || !slices.Equal(shelf.IDs(), []string{"a", "c"}) {
		t.Errorf("got %v, %v among %q", got, ok, shelf.IDs())
	}
	b.want(t, map[string]string{
		"another app": "x", "stonepeg.count.v10.a": "newer",
		"stonepeg.count.v1": `{"n":0}`, "stonepeg.count.v1.a": `{"n":3}`, "stonepeg.count.v1.c": `{"n":1}`,
	})
}

func TestADamagedEntryIsSetAside(t *testing.T) {
	for _, text := range []string{"", `{"n":`, `{"n":-1}`, `{"n":"1"}`, `{"n":1,"newer":2}`, `{"n":1}{}`} {
		b := &browser{items: map[string]string{"stonepeg.count.v1": text, "stonepeg.aside.1.count.v1": "earlier"}}
		_, shelf := b.open()
		if got, ok := shelf.Load(""); ok || got.N != 0 {
			t.Errorf("%q was read as %v, %v", text, got, ok)
		}
		b.want(t, map[string]string{"stonepeg.aside.1.count.v1": "earlier", "stonepeg.aside.2.count.v1": text}, store.ErrDamaged)
	}
}

func TestADamagedEntryThatCannotBeMovedIsNeverLost(t *testing.T) {
	b := &browser{items: map[string]string{"stonepeg.count.v1.a": "damaged"}, full: true}
	_, shelf := b.open()
	shelf.Load("a")
	b.full = false
	shelf.Save("a", count{1})
	shelf.Delete("a")
	b.want(t, map[string]string{"stonepeg.count.v1.a": "damaged"}, store.ErrDamaged, store.ErrUnsaved)
}

func TestWhatStorageRefusesIsHeldUntilThereIsRoom(t *testing.T) {
	b := &browser{items: map[string]string{}, full: true}
	s, shelf := b.open()
	if shelf.Save("a", count{1}) || shelf.Save("b", count{2}) || s.Flush() {
		t.Error("a refused entry was called saved")
	}
	if got, _ := shelf.Load("b"); got.N != 2 || len(shelf.IDs()) != 2 {
		t.Errorf("got %v among %q", got, shelf.IDs())
	}
	b.full = false
	shelf.Delete("a")
	b.want(t, map[string]string{"stonepeg.count.v1.b": `{"n":2}`}, store.ErrUnsaved)
}

// A note counts how often it is checked, which is how often it is decoded.
type note string

var checks int

func (note) Check() error {
	checks++
	return nil
}

func TestALargeEntryIsDecodedAgainOnlyIfItHasChanged(t *testing.T) {
	b := &browser{items: map[string]string{}}
	s, _ := b.open()
	shelf, long := store.NewShelf[note](s, "note/v1"), strings.Repeat("x", 200_000)
	checks = 0
	shelf.Save("", note(long))
	if got, _ := shelf.Load(""); got != note(long) || checks != 0 {
		t.Errorf("%d bytes, after %d checks", len(got), checks)
	}
	b.items["stonepeg.note.v1"] = `"y` + long + `"` // by another tab
	shelf.Load("")
	if got, _ := shelf.Load(""); got != note("y"+long) || checks != 1 {
		t.Errorf("%d bytes, after %d checks", len(got), checks)
	}
}
