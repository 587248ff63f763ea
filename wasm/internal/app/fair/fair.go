// Package fair keeps the engine away from the player's unfinished games with
// friends. It removes a temptation; it cannot stop a cheat.
package fair

import (
	"slices"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/store"
)

// Many games share an opening, so a match that was left in one soon ceases to count.
const (
	fewestStones  = 3
	openingStones = 8
	openingLasts  = time.Hour
	matchLasts    = 30 * 24 * time.Hour
)

// A Referee watches the stored matches, and so those of other tabs too.
type Referee struct {
	shell *shell.Shell
	known map[string][]stone // by saved match, which is slow to replay
}

// New makes a Referee.
func New(s *shell.Shell) *Referee { return &Referee{shell: s} }

// Bars reports whether a game leads through the position of a match in progress.
func (r *Referee) Bars(game *gomoku.Game) (barred bool) {
	type saved struct {
		Match  []byte
		Played int64
	}
	now, known := r.shell.Clock.Now(), map[string][]stone{}
	for _, match := range store.Glance[saved](r.shell.Store, "match/v1") {
		age := now.Sub(time.UnixMilli(match.Played))
		if age > matchLasts {
			continue
		}
		live, ok := r.known[string(match.Match)]
		if !ok {
			live = inProgress(match.Match, now)
		}
		known[string(match.Match)] = live
		if len(live) >= openingStones || len(live) >= fewestStones && age < openingLasts {
			barred = barred || leadsThrough(game, live)
		}
	}
	r.known = known
	return barred
}

// inProgress is the stones of a saved match, or nil unless a game is going on.
func inProgress(saved []byte, now time.Time) []stone {
	match, err := link.Peek(saved, now)
	if err != nil || match.Phase != peer.Playing || match.Ending != peer.Unfinished {
		return nil
	}
	return stonesOf(match.Game, gomoku.MaxSize*gomoku.MaxSize)
}

type stone struct {
	x, y  int
	black bool
}

// stonesOf is all the set-up stones of a game, and its first moves up to a total of most.
func stonesOf(game *gomoku.Game, most int) (stones []stone) {
	setup := game.Setup()
	for i, p := range slices.Concat(setup.Black, setup.White) {
		stones = append(stones, stone{p.X, p.Y, i < len(setup.Black)})
	}
	for i, p := range game.Moves() {
		if p != gomoku.Pass && len(stones) < most {
			stones = append(stones, stone{p.X, p.Y, game.Mover(i) == gomoku.Black})
		}
	}
	return stones
}

// leadsThrough reports whether the first stones of a game make the shape, give or
// take a few: anywhere on any board, turned or mirrored, and in either colours.
func leadsThrough(game *gomoku.Game, shape []stone) bool {
	leeway := min(len(shape)/openingStones, 3)
	board := map[stone]bool{}
	for _, s := range stonesOf(game, len(shape)+2*leeway) {
		board[s] = true
	}
	shape = slices.Clone(shape)
	for i := range 8 { // two reflections, taken in turn, make every symmetry
		for j, s := range shape {
			if shape[j].x = -s.x; i%2 == 0 {
				shape[j].x, shape[j].y = s.y, s.x
			}
		}
		for _, from := range shape[:leeway+1] { // one of these must be there
			for to := range board {
				if fits(board, shape, from, to, leeway) {
					return true
				}
			}
		}
	}
	return false
}

// fits reports whether the board lacks at most leeway stones of the shape, once
// that is moved, and if need be recoloured, to make from into to.
func fits(board map[stone]bool, shape []stone, from, to stone, leeway int) bool {
	for _, s := range shape {
		if !board[stone{s.x - from.x + to.x, s.y - from.y + to.y, s.black == (from.black == to.black)}] {
			if leeway--; leeway < 0 {
				return false
			}
		}
	}
	return true
}
