package main

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func repository() fstest.MapFS {
	src := fstest.MapFS{}
	for name, text := range map[string]string{
		"site/index.html":           "<head><!-- head --></head>",
		"site/loader.js":            "loader",
		"site/worker.js":            "worker",
		"site/sw.js":                "sw",
		"site/config.json":          "{}",
		"site/manifest.webmanifest": "{}",
		"site/css/b.css":            "second",
		"site/css/a.css":            "first",
		"assets/icons/icon.svg":     "svg",
		"assets/icons/192.png":      "png",
		"assets/data/pegs/table":    "table",
		"assets/words/frame.tsv":    "# comment\ntitle\t</script>\t简\t繁\n",
		"assets/words/load.tsv":     "load.retry\tRetry\t重试\t重試",
	} {
		src[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return src
}

func mustAssemble(t *testing.T, src fstest.MapFS) (tree, string) {
	t.Helper()
	site, version, err := assemble(src, program{runtime: []byte("main's Go")}, program{runtime: []byte("worker's Go")})
	if err != nil {
		t.Fatal(err)
	}
	return site, version
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAssemble(t *testing.T) {
	site, v := mustAssemble(t, repository())
	for name, want := range map[string]string{
		v + "/style.css":       "first\nsecond\n",
		v + "/loader.js":       "main's Go\n{\nloader}",
		v + "/worker.js":       "worker's Go\n{\nworker}",
		v + "/data/pegs/table": "table",
		"index.html":           `<script src="` + v + `/loader.js">`,
		"sw.js":                `"` + v + `/data/pegs/table": "sha256-`,
	} {
		if !bytes.Contains(site[name], []byte(want)) {
			t.Errorf("%s lacks %q:\n%s", name, want, site[name])
		}
	}
	if n := bytes.Count(site["index.html"], []byte("</script>")); n != 2 {
		t.Errorf("index.html ends %d scripts, want 2: a phrase was not escaped", n)
	}
}

func TestEveryFileButTheConfigurationMakesANewVersion(t *testing.T) {
	_, before := mustAssemble(t, repository())
	for name := range repository() {
		src := repository()
		src[name].Data = append([]byte("key\ta\tb\tc\n"), src[name].Data...)
		_, after := mustAssemble(t, src)
		if changed, want := after != before, name != "site/config.json"; changed != want {
			t.Errorf("editing %s: new version = %v, want %v", name, changed, want)
		}
	}
}

func TestBrokenSources(t *testing.T) {
	for want, damage := range map[string]func(fstest.MapFS){
		"must hold":       func(src fstest.MapFS) { src["site/index.html"].Data = nil },
		"three languages": func(src fstest.MapFS) { src["assets/words/load.tsv"].Data = []byte("key\tEnglish") },
		"sw.js":           func(src fstest.MapFS) { delete(src, "site/sw.js") },
		"*.svg":           func(src fstest.MapFS) { delete(src, "assets/icons/icon.svg") },
	} {
		src := repository()
		damage(src)
		if _, _, err := assemble(src, program{}, program{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestPublishRemovesOnlyOldVersions(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"v-000000000000/loader.js", "v-mine/notes", "CNAME"} {
		check(t, writeFile(filepath.Join(dir, name), nil))
	}
	site, version := mustAssemble(t, repository())
	check(t, publish(site, version, dir))
	check(t, fstest.TestFS(os.DirFS(dir), append(slices.Collect(maps.Keys(site)), "v-mine/notes", "CNAME")...))
	if _, err := os.Stat(filepath.Join(dir, "v-000000000000")); err == nil {
		t.Error("the old version is still there")
	}
}

// moduleNamed is an empty WebAssembly module that ends in a custom section.
func moduleNamed(name []byte) []byte {
	wasm := []byte("\x00asm\x01\x00\x00\x00")
	for _, section := range []byte{1, 2, 3, 9, 10, 11} {
		wasm = append(wasm, section, 1, 0)
	}
	return append(binary.AppendUvarint(append(wasm, 0), uint64(len(name))), name...)
}

func TestAChangedProgramIsPackedAgain(t *testing.T) {
	dir := t.TempDir()
	check(t, writeFile(filepath.Join(dir, "main.js"), nil))
	for _, wasm := range [][]byte{moduleNamed([]byte("old")), moduleNamed([]byte("new"))} {
		check(t, writeFile(filepath.Join(dir, "main.wasm"), wasm))
		game, err := loadProgram(dir, "main")
		check(t, err)
		if got := unpack(game.packed); !bytes.Equal(got, wasm) {
			t.Errorf("packed %q, want %q", got, wasm)
		}
	}
}

func TestBudget(t *testing.T) {
	dir := t.TempDir()
	noise := make([]byte, budget)
	_, err := rand.Read(noise)
	check(t, err)
	for name, data := range (tree{"main.wasm": moduleNamed(noise), "main.js": nil, "worker.wasm": moduleNamed(nil), "worker.js": nil}) {
		check(t, writeFile(filepath.Join(dir, name), data))
	}
	if err := run(dir, dir, dir); err == nil || !strings.Contains(err.Error(), "over its budget") {
		t.Errorf("got %v, want an error about the budget", err)
	}
}
