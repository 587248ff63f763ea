package review_test

import (
	"slices"
	"testing"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/review"
)

func TestAGameIsLostOnceButAPlainBlunderIsAlwaysTold(t *testing.T) {
	var numbers []int
	for _, j := range review.TurningPoints([]review.Judgement{
		{Number: 1, Before: 0.5, Fault: review.AllowedWin},
		{Number: 2, Before: 1},
		{Number: 3, Before: 0.1, Fault: review.AllowedWin, Line: make([]gomoku.Point, 11)},
		{Number: 4, Before: 1},
		{Number: 5, Fault: review.Lost},
		{Number: 6, Before: 1, After: 0.4, Fault: review.MissedWin},
		{Number: 7, Before: 0.6},
		{Number: 8, Before: 0.4},
		{Number: 9, Fault: review.Lost},
		{Number: 10, Before: 1},
		{Number: 11, Fault: review.AllowedWin, Line: make([]gomoku.Point, 3)},
	}) {
		numbers = append(numbers, j.Number)
	}
	if want := []int{1, 6, 9, 11}; !slices.Equal(numbers, want) {
		t.Errorf("got moves %v, want %v", numbers, want)
	}
}
