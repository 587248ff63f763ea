package archive

import (
	"errors"
	"hash/fnv"
	"strconv"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/store"
)

// A Missed win is a position of the player's own that makes a puzzle.
type Missed struct {
	Position Entry `json:"position"`
	Length   int   `json:"length"` // the winner's moves, with the five
}

// Check replays the position.
func (m Missed) Check() error {
	if err := m.Position.Check(); err != nil {
		return err
	}
	if m.Length < 1 || m.Position.End().Result().Over {
		return errors.New("not a puzzle")
	}
	return nil
}

// MissedShelf is where missed wins are kept, each under its Key.
func MissedShelf(s *shell.Shell) store.Shelf[Missed] {
	return store.NewShelf[Missed](s.Store, "missed/v1")
}

// Key names a position, however it is come by.
func Key(game *gomoku.Game) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte{byte(game.Setup().Rule), byte(game.Turn())})
	for _, stone := range game.Board().Points() {
		_, _ = hash.Write([]byte{byte(stone)})
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}
