package gomoku_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/internal/shareddata"
)

func TestBlackPlaysH8(t *testing.T) {
	for _, c := range []struct {
		rule               gomoku.Rule
		black, white, want string
	}{
		{gomoku.Renju, "f8g8h6h7", "", "double-three [[f8 g8 h8] [h6 h7 h8]]"},
		{gomoku.Renju, "f8g8h6h7", "d8j8", "legal"},
		{gomoku.Renju, "f8g8h6h7e5e6e7e9e10i5i6i7i9i10", "", "legal"},
		{gomoku.Renju, "e8g8i8k8", "", "double-four [[e8 g8 h8 i8] [g8 h8 i8 k8]]"},
		{gomoku.Renju, "e8f8g8h6h7", "", "legal"},
		{gomoku.Renju, "e8f8g8i8j8", "", "overline [[e8 f8 g8 h8 i8 j8]]"},
		{gomoku.Standard, "e8f8g8i8j8", "", "legal"},
		{gomoku.Freestyle, "e8f8g8i8j8", "", "wins"},
		{gomoku.Renju, "d8e8f8g8h5h6h7h9h10", "", "wins"},
		{gomoku.Renju, "f8i8h6h7g4g5g6g7", "", "legal"},
	} {
		game := newGame(t, gomoku.Setup{Size: 15, Rule: c.rule, Black: points(t, c.black), White: points(t, c.white)})
		got := "legal"
		if foul, ok := errors.AsType[*gomoku.Foul](game.Play(points(t, "h8")[0])); ok {
			got = fmt.Sprint(foul.Kind, foul.Lines)
		} else if game.Result().Winner == gomoku.Black {
			got = "wins"
		}
		if got != c.want {
			t.Errorf("%v, %s (%s): got %s, want %s", c.rule, c.black, c.white, got, c.want)
		}
	}
}

func TestWhiteWinsWithAnOverlineUnderRenju(t *testing.T) {
	setup := gomoku.Setup{Size: 15, Rule: gomoku.Renju, White: points(t, "e8f8g8i8j8"), Turn: gomoku.White}
	if result := newGame(t, setup, points(t, "h8")...).Result(); result.Winner != gomoku.White {
		t.Errorf("got %+v", result)
	}
}

func TestForbiddenPointsOfRandomPositions(t *testing.T) {
	for _, row := range shareddata.Rows(t, "gomoku/renju-forbidden.tsv") {
		board := newGame(t, gomoku.Setup{Size: 15, Rule: gomoku.Renju, Black: points(t, row[0]), White: points(t, strings.Trim(row[1], "-"))}).Board()
		want := points(t, strings.Trim(row[2], "-"))
		for p := range board.Points() {
			if _, got := errors.AsType[*gomoku.Foul](board.Check(p, gomoku.Black)); got != slices.Contains(want, p) {
				t.Errorf("%v: %v forbidden is %v", row, p, got)
			}
		}
	}
}
