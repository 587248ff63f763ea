package app_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stonepeg/wasm/internal/view"
)

func (r *rig) backUp() string {
	r.window.downloads = map[string]string{}
	r.set("Backup…", "Save a backup")
	return slices.Collect(maps.Values(r.window.downloads))[0]
}

func (r *rig) restore(file string) {
	r.do(r.app.ShowSettings)
	r.press("Backup…")
	for _, widget := range r.widgets() {
		if picker, ok := widget.(view.Picker); ok {
			r.do(func() {
				picker.Open(view.File{Size: len(file), Read: func(done func([]byte, error)) { done([]byte(file), nil) }})
			})
		}
	}
}

// holding opens a page whose storage has those entries, by their keys less "stonepeg.".
func holding(t *testing.T, entries map[string]string) *rig {
	r := open(t, "")
	for key, value := range entries {
		r.storage.items["stonepeg."+key] = value
	}
	return r.newTab("#/games")
}

func TestRestoringMergesAndLosesNothing(t *testing.T) {
	const progress = "progress.v1.2hs7nm1b9rjn9"
	here := holding(t, map[string]string{
		"settings.v1":    `{"theme":"dark"}`,
		"game.v1.a":      `{"mode":"local","size":15,"rule":"freestyle","moves":"h8i9","played":1}`,
		"layout.v1.b":    `{"name":"Line","rows":"1101","goal":"anywhere"}`,
		progress:         `{"rows":"1101","jumps":"a1-c1","best":{"pegs":2,"moves":1}}`,
		"record.v1.club": `{"won":3,"lost":1}`,
		"solved.v1.c":    `{"helped":true}`,
	})
	file := holding(t, map[string]string{
		"settings.v1":    `{"theme":"light"}`,
		"game.v1.a":      `{"mode":"local","size":15,"rule":"freestyle","moves":"a1b2c3","played":2}`,
		"layout.v1.b":    `{"name":"Line","rows":"110","goal":"anywhere"}`,
		progress:         `{"rows":"1101","best":{"pegs":1,"moves":2,"won":true}}`,
		"record.v1.club": `{"won":2,"lost":4}`,
		"solved.v1.c":    `{}`,
		"layout.v1.d":    `{"name":`,
	}).backUp()

	here.restore(file)
	here.wantText("Restored.", "2 moves", "3 moves")
	equal(t, "the theme", here.page.Theme, "dark")
	for key, want := range map[string]string{
		progress:              `{"rows":"1101","jumps":"a1-c1","best":{"pegs":1,"moves":2,"won":true}}`,
		"record.v1.club":      `{"won":3,"lost":4}`,
		"solved.v1.c":         `{}`,
		"aside.1.layout.v1.d": `{"name":`,
	} {
		equal(t, key, here.storage.items["stonepeg."+key], want)
	}
	for _, again := range []string{file, here.backUp()} {
		here.restore(again)
		here.wantText("here already")
	}
	here.visit("#/pegs")
	here.wantText("Line: ★ 2 moves", "Line (2)")
}

func TestABackupIsRecognisedWhenDroppedOrPasted(t *testing.T) {
	const game = `{"mode":"local","size":15,"rule":"freestyle","played":1,"moves":`
	file := holding(t, map[string]string{"game.v1.a": game + `"a1b2c3"}`, "notes": address + "#/join"}).backUp()
	for _, send := range []func(*rig){
		func(r *rig) { r.drop("game.sgf", "\ufeff"+file) },
		func(r *rig) { r.paste(file) },
	} {
		r := holding(t, map[string]string{"game.v1.a": game + `"h8i9"}`})
		send(r)
		r.press("Cancel")
		r.wantNoText("3 moves")
		send(r)
		r.press("Restore")
		r.wantText("Restored.", "2 moves", "3 moves")
	}
	r := open(t, "")
	r.paste(file[:len(file)/2])
	r.press("Restore")
	r.wantText("is damaged. Nothing was changed")
}

func TestABadBackupChangesNothing(t *testing.T) {
	const start = `{"stonepeg":1,"entries":{"daily.v1":{"name":"","rows":"110","goal":"anywhere"},`
	for file, want := range map[string]string{
		"":                                       "not a Stonepeg backup",
		"null":                                   "not a Stonepeg backup",
		`{"entries":{}}`:                         "not a Stonepeg backup",
		start:                                    "not a Stonepeg backup",
		start + `"record.v1.club":{"won":-1}}}`:  "not a Stonepeg backup",
		start + `"game.v1.a":null}}`:             "not a Stonepeg backup",
		start + `"game.v2.a":{}}}`:               "newer version",
		start + `"settings.v1":{"hologram":1}}}`: "newer version",
		`{"stonepeg":2,"entries":[]}`:            "newer version",
	} {
		r := open(t, "#/gomoku?moves=h8")
		before := maps.Clone(r.storage.items)
		r.restore(file)
		r.wantText(want, "Nothing was changed")
		equal(t, "storage is as it was after "+file, maps.Equal(before, r.storage.items), true)
	}
}

func TestABackupRescuesWhatStorageRefused(t *testing.T) {
	full, fresh := open(t, "#/gomoku?mode=local"), open(t, "#/games")
	full.storage.full = true
	full.click("h8 i9")
	file := full.backUp()
	fresh.restore(file)
	fresh.wantText("2 moves")

	fresh = open(t, "#/games")
	fresh.storage.full = true
	fresh.restore(file)
	fresh.wantText("2 moves", "storage is full")
}

func TestARestoredMatchWaitsToBeChosen(t *testing.T) {
	ann, _ := meet(t)
	ann.do(ann.app.ShowSettings)
	ann.press("Backup…")
	ann.wantText("Keep the file to yourself")

	other := open(t, "") // which has no network, and so fails if it connects
	other.restore(ann.backUp())
	other.reload()
	other.visit("#/games")
	other.wantText("Bo · Your move")
}

// Players' browsers and backups hold these, so they must be read for ever. A new
// shelf, version or field needs a new file: save a backup that has it.
func TestEveryStoredFormatHasAFixtureThatIsStillRead(t *testing.T) {
	files, _ := filepath.Glob("testdata/backup-*.json")
	var keys []string
	for _, name := range files {
		data, _ := os.ReadFile(name)
		var file struct{ Entries map[string]json.RawMessage }
		if err := json.Unmarshal(data, &file); err != nil {
			t.Fatal(err)
		}
		keys = slices.AppendSeq(keys, maps.Keys(file.Entries))
		r := open(t, "#/games")
		r.restore(string(data))
		r.wantText("Restored.")
	}
	for _, shelf := range shelvesInSource(t) {
		if !slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key+".", shelf+".") }) {
			t.Errorf("no fixture has an entry of %s", shelf)
		}
	}
}

func shelvesInSource(t *testing.T) (shelves []string) {
	named := regexp.MustCompile(`NewShelf\[.*?"(\w+)/(v\d+)"`)
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range named.FindAllStringSubmatch(string(source), -1) {
			shelves = append(shelves, match[1]+"."+match[2])
		}
		return err
	})
	if err != nil || len(shelves) == 0 {
		t.Fatal("found no shelves:", err)
	}
	return shelves
}
