package puzzle_test

import (
	"fmt"
	"testing"
	"time"

	"stonepeg/assets"
	"stonepeg/engine/peg"
	"stonepeg/engine/peg/layout"
	"stonepeg/engine/peg/puzzle"
	"stonepeg/engine/peg/solver"
)

// If this changes, players of two versions get different puzzles on one day.
func ExampleDaily() {
	l := puzzle.Daily(time.Date(2030, 1, 2, 23, 59, 0, 0, time.FixedZone("", -8*3600)))
	fmt.Println(l.Name, l.Board)
	// Output: 2030-01-02 2200022/2211122/0011100/0011100/1101010/2201022/2200022
}

func TestAYearOfDailyPuzzles(t *testing.T) {
	seen := map[peg.Board]bool{}
	for day := range 365 {
		l := puzzle.Daily(time.Date(2030, 1, 7+day, 0, 0, 0, 0, time.UTC)) // from a Monday
		if seen[l.Board] = true; l.Board.Pegs() != 12+day%7 || solver.Solve(t.Context(), l.Board, l.Goal).Verdict != solver.Yes {
			t.Errorf("%s: %v", l.Name, l.Board)
		}
	}
	if len(seen) < 360 {
		t.Errorf("only %d differ", len(seen))
	}
}

func TestChance(t *testing.T) {
	board, _ := peg.ParseBoard("0110")
	if goal, _ := peg.ParseGoal("a1", board); puzzle.Chance(board, goal) != 0.5 {
		t.Error("one jump of the two wins, but the chance is", puzzle.Chance(board, goal))
	}
}

func TestTheCourseGetsHarder(t *testing.T) {
	course, _, _ := layout.Parse(assets.CourseLayouts)
	if len(course) != 40 || course[0].Board.Pegs() != 3 {
		t.Fatalf("there are %d lessons", len(course))
	}
	last := 1.0
	for _, l := range course {
		chance := puzzle.Chance(l.Board, l.Goal)
		if chance > last || chance == 0 {
			t.Errorf("lesson %s has a chance of %g, after %g", l.Name, chance, last)
		}
		last = chance
	}
}
