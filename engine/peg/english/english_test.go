package english_test

import (
	"strconv"
	"strings"
	"testing"

	"stonepeg/assets"
	"stonepeg/engine/internal/pegs/central"
	"stonepeg/engine/internal/shareddata"
	"stonepeg/engine/peg"
	"stonepeg/engine/peg/english"
	"stonepeg/engine/peg/solver"
)

func load(t *testing.T) (*english.Table, peg.Board, peg.Goal) {
	t.Helper()
	table, err := english.Read([]byte(assets.EnglishTable))
	if err != nil {
		t.Fatal(err)
	}
	start, _ := peg.ParseBoard(central.Start)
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
	board, _ := peg.ParseBoard(strings.Replace(strings.ReplaceAll(central.Start, "0", "1"), "111", "101", 1))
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
