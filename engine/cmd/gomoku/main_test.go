package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestConvert(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(file, []byte("(;B[hh](;W[ig])(;W[]))(;AB[aa];W[bc])"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ args, out, note, err string }{
		{args: "convert -to moves", out: "h8 i9\nh8 --\n", note: "game 1 of 2"},
		{args: "convert -to moves -game 2", out: "b13\n", note: "set-up stones"},
		{args: "convert -to psq", out: "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n", note: "no variations"},
		{args: "convert -to sgf -game 2", out: "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]AB[aa]PL[W]\n;W[bc])\n"},
		{args: "convert -game 3", err: "no game 3"},
		{args: "convert -to lib", err: "usage"},
	} {
		var out, notes strings.Builder
		err := run(append(strings.Fields(c.args), file), &out, &notes)
		if out.String() != c.out || !strings.Contains(notes.String(), c.note) ||
			(err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%s: %q, %q, %v", c.args, &out, &notes, err)
		}
	}
}
