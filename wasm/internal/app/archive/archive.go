// Package archive is the player's Gomoku games, as they are stored.
package archive

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
)

// A Mode says who plays.
type Mode string

// The modes.
const (
	Computer Mode = "computer"
	Local    Mode = "local"    // two players at one screen
	Friend   Mode = "friend"   // a game by link that has ended
	Analysis Mode = "analysis" // or an imported record
)

func (m Mode) String() string { return string(m) }

// An Ending is how a game ended, if not on the board.
type Ending string

// The endings.
const (
	Resigned  Ending = "resigned"
	OutOfTime Ending = "time"
	Agreed    Ending = "agreed"
	Abandoned Ending = "abandoned"
)

// Points are stored run together: "h8i9".
type Points []gomoku.Point

// MarshalText implements encoding.TextMarshaler.
func (p Points) MarshalText() ([]byte, error) { return []byte(gomoku.FormatPoints(p)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Points) UnmarshalText(text []byte) (err error) {
	*p, err = gomoku.ParsePoints(string(text))
	return err
}

// An Entry is one game, finished or not.
type Entry struct {
	Mode Mode `json:"mode"`
	stones.Terms
	Black Points        `json:"black,omitempty"` // set-up stones
	White Points        `json:"white,omitempty"`
	Turn  gomoku.Colour `json:"turn,omitempty"`

	Moves  Points        `json:"moves,omitempty"`
	Undone int           `json:"undone,omitempty"` // how many of the last moves are off the board
	Ending Ending        `json:"ending,omitempty"` // after the last of the moves
	Winner gomoku.Colour `json:"winner,omitempty"` // by that ending

	Choices gomoku.Swap2 `json:"choices,omitempty"`
	Seat    gomoku.Seat  `json:"seat,omitempty"` // the player's, under Swap2
	Level   level.Level  `json:"level,omitempty"`
	Helped  bool         `json:"helped,omitempty"` // by a hint, an undo, or a given position

	Player   gomoku.Colour `json:"player,omitempty"`   // unless both sides are the player's
	Opponent string        `json:"opponent,omitempty"` // a friend's name, or a record's two
	SGF      string        `json:"sgf,omitempty"`      // an analysis, whose main line is Moves
	Played   int64         `json:"played"`             // when last, in Unix milliseconds
}

// EntryOf is a game that goes on from a position.
func EntryOf(mode Mode, game *gomoku.Game) Entry {
	setup := game.Setup()
	return Entry{
		Mode: mode, Terms: stones.Terms{Size: setup.Size, Rule: setup.Rule},
		Black: setup.Black, White: setup.White, Turn: setup.Turn, Moves: game.Moves(),
	}
}

// EntryOfRecord is a tree of moves, kept as an analysis.
func EntryOfRecord(r task.Record, now time.Time) Entry {
	entry := EntryOf(Analysis, Playable(r.Setup, r.Moves))
	entry.Opponent, entry.SGF, entry.Played = Versus(r.Black, r.White), r.SGF, now.UnixMilli()
	return entry
}

// Playable plays the moves on a valid set-up, as far as they can be.
func Playable(setup gomoku.Setup, moves []gomoku.Point) *gomoku.Game {
	game, _ := gomoku.NewGame(setup)
	for _, move := range moves {
		if game.Replay(move) != nil {
			break
		}
	}
	return game
}

// Versus joins two names, either of which may be missing.
func Versus(black, white string) string {
	if black+white == "" {
		return ""
	}
	return fmt.Sprintf("%.40s – %.40s", cmp.Or(black, "?"), cmp.Or(white, "?"))
}

// LevelName is "Level 5 · Club player".
func LevelName(s *shell.Shell, l level.Level) string {
	return s.T("level.numbered", int(l), s.T("level."+l.String()))
}

// Shelf is where the games are kept.
func Shelf(s *shell.Shell) store.Shelf[Entry] { return store.NewShelf[Entry](s.Store, "game/v1") }

// Replay plays all the moves, the undone ones too.
func (e Entry) Replay() (*gomoku.Game, error) {
	return gomoku.NewGame(gomoku.Setup{Size: e.Size, Rule: e.Rule, Black: e.Black, White: e.White, Turn: e.Turn}, e.Moves...)
}

// Check replays the game.
func (e Entry) Check() error {
	if !slices.Contains([]Mode{Computer, Local, Friend, Analysis}, e.Mode) ||
		!slices.Contains([]Ending{"", Resigned, OutOfTime, Agreed, Abandoned}, e.Ending) ||
		e.Undone < 0 || e.Undone > len(e.Moves) ||
		(e.Mode == Computer || e.Mode == Friend) && e.Player == gomoku.None || e.Mode == Computer && e.Level == 0 || e.Seat > gomoku.Responder {
		return errors.New("not a game")
	}
	for i, choice := range e.Choices {
		if _, err := e.Choices[:i].Choose(min(3+2*i, len(e.Moves)-e.Undone), choice); err != nil {
			return err
		}
	}
	_, err := e.Replay()
	return err
}

// End is the game after its last move. The entry must have passed Check.
func (e Entry) End() *gomoku.Game {
	game, _ := e.Replay()
	return game
}

// Empty reports whether there is nothing on the board to keep.
func (e Entry) Empty() bool { return len(e.Moves)+len(e.Black)+len(e.White)+len(e.SGF) == 0 }

// Result is how things stand in game, which is this entry's at some move.
func (e Entry) Result(game *gomoku.Game) gomoku.Result {
	if e.Ending != "" && len(game.Undone()) == 0 {
		return gomoku.Result{Over: true, Winner: e.Winner}
	}
	return game.Result()
}

// Verdict puts the result of a finished game into words: what, and why.
func (e Entry) Verdict(s *shell.Shell, game *gomoku.Game) (title, why string) {
	result := e.Result(game)
	title = s.T("result." + result.Winner.String())
	switch {
	case e.Ending == Abandoned:
		return s.T("result.no-result"), s.T("ending.abandoned")
	case e.Ending != "":
		return title, s.T("ending."+string(e.Ending), s.T("side."+e.Winner.Other().String()))
	case result.Winner == gomoku.None:
		return title, s.T("result.full")
	case result.Winner == e.Player:
		return title, s.T("result.well-done", len(game.Moves()))
	}
	return title, s.T("result.five", len(game.Moves()))
}

// Celebrate sounds the result of a finished game, and reads it out.
func (e Entry) Celebrate(s *shell.Shell, game *gomoku.Game) {
	title, why := e.Verdict(s, game)
	s.Say(s.T("common.sentences", title, why))
	switch winner := e.Result(game).Winner; {
	case winner == gomoku.None:
		s.Sound("notice")
	case e.Mode == Local || winner == e.Player:
		s.Sound("win")
	default:
		s.Sound("lose")
	}
}

// Resumable reports whether the game is one to play on this device.
func (e Entry) Resumable() bool { return e.Mode == Computer || e.Mode == Local }
