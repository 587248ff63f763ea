package english_test

import (
	"bytes"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"stonepeg/assets"
	"stonepeg/engine/internal/shareddata"
	"stonepeg/engine/peg"
	"stonepeg/engine/peg/english"
	"stonepeg/engine/peg/solver"
)

var full = flag.Bool("full", false, "enumerate the whole game")

func load(t *testing.T) (*english.Table, peg.Board, peg.Goal) {
	t.Helper()
	table, err := english.Read([]byte(assets.EnglishTable))
	if err != nil {
		t.Fatal(err)
	}
	start, _ := peg.ParseBoard(english.Start)
	goal, _ := peg.ParseGoal("centre", start)
	return table, start, goal
}

func TestSharedPositions(t *testing.T) {
	table, start, goal := load(t)
	for i, row := range shareddata.Rows(t, "pegs/english-positions.tsv") {
		board, _ := peg.ParseBoard(row[0])
		origin := start
		if i%2 == 0 { // as if imported, with no history
			origin = board
		}
		answer, good := table.Solve(t.Context(), origin, board, goal), 0
		for _, jump := range board.Jumps() {
			if next, _ := board.After(jump); table.Solve(t.Context(), start, next, goal).Verdict == solver.Yes {
				good++
			}
		}
		game, err := peg.NewGame(board, answer.Jumps...)
		if err != nil || string(answer.Verdict) != row[1] || goal.Met(game.Board()) != (row[1] == "yes") || strconv.Itoa(good) != row[3] {
			t.Errorf("%v: got %+v, and %d good jumps", row, answer, good)
		}
	}
}

func TestAWinThatTheCentralGameNeverReachesIsStillFound(t *testing.T) {
	table, _, goal := load(t)
	board, _ := peg.ParseBoard(strings.Replace(strings.ReplaceAll(english.Start, "0", "1"), "111", "101", 1))
	answer := table.Solve(t.Context(), board, board, goal)
	if game, err := peg.NewGame(board, answer.Jumps...); err != nil || !goal.Met(game.Board()) {
		t.Errorf("got %+v", answer)
	}
}

func TestADamagedTableIsRefused(t *testing.T) {
	data := []byte(assets.EnglishTable)
	data[len(data)/2]++
	if _, err := english.Read(data); err == nil {
		t.Error("it was read")
	}
}

func TestTheCensus(t *testing.T) {
	if !*full {
		t.Skip("skipped: needs -full")
	}
	table, levels := english.Enumerate()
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
