package central

import (
	"bytes"
	"flag"
	"fmt"
	"strings"
	"testing"

	"stonepeg/assets"
	"stonepeg/engine/internal/shareddata"
)

var full = flag.Bool("full", false, "enumerate the whole game")

func TestTheCensus(t *testing.T) {
	if !*full {
		t.Skip("skipped: needs -full")
	}
	table, levels := Enumerate()
	var file bytes.Buffer
	if err := table.Write(&file); err != nil || file.String() != assets.EnglishTable {
		t.Error("the table in assets is not the one that Enumerate makes", err)
	}
	for i, row := range shareddata.Rows(t, "pegs/english-levels.tsv") {
		if got := fmt.Sprint(levels[i]); got != "{"+strings.Join(row, " ")+"}" {
			t.Errorf("got %s, want %v", got, row)
		}
	}
}
