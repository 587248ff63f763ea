// Package study is the analysis board, where a game is also replayed and reviewed.
package study

import (
	"errors"
	"reflect"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/record"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
)

// Home is the screen for games on this device.
type Home interface {
	NewGame()
	Continue(*gomoku.Game)
}

// A Screen holds a tree of moves, and a place in it.
type Screen struct {
	*shell.Shell
	home   Home
	done   func()
	table  *stones.Table
	games  store.Shelf[archive.Entry]
	places store.Shelf[place]

	place place
	entry archive.Entry
	tree  *record.Record
	node  *record.Node
	game  *gomoku.Game // at node, with its main line to redo

	review   *progress // nil unless the game is being reviewed
	setup    *setup    // nil unless stones are being set up
	saving   task.Slot // a change to a large tree, waiting for a pause
	thinking task.Slot
	analysis task.Analysis
	proof    []gomoku.Point // shown as numbered stones
	proving  bool
	unfair   bool // the line on show leads to a barred game
	failed   bool // the worker did not answer
}

// A place is where the player was.
type place struct {
	Game   string         `json:"game"`
	At     archive.Points `json:"at,omitempty"`
	Review bool           `json:"review,omitempty"`
	Setup  *archive.Entry `json:"setup,omitempty"` // the stones being set up
}

func (p place) Check() error {
	if p.Game == "" {
		return errors.New("no game")
	}
	if p.Setup != nil {
		return p.Setup.Check()
	}
	return nil
}

// New makes the screen, which done leads out of. Enter reads what is stored.
func New(sh *shell.Shell, home Home, done func()) *Screen {
	s := &Screen{Shell: sh, home: home, done: done, games: archive.Shelf(sh), places: store.NewShelf[place](sh.Store, "study/v1")}
	s.table = stones.NewTable(sh, s)
	s.place, _ = s.places.Load("")
	return s
}

// Replay shows a stored game at its end, and reviews it if asked.
func (s *Screen) Replay(id string, review bool) {
	entry, _ := s.games.Load(id)
	s.open(place{Game: id, At: entry.Moves, Review: review})
}

// Start analyses a position, as a game of its own.
func (s *Screen) Start(game *gomoku.Game) {
	id, entry := s.NewID(), archive.EntryOf(archive.Analysis, game)
	entry.Played = s.Clock.Now().UnixMilli()
	s.games.Save(id, entry)
	s.open(place{Game: id, At: entry.Moves})
}

func (s *Screen) open(next place) {
	s.Leave()
	if last, ok := s.games.Load(s.place.Game); ok && last.Mode == archive.Analysis && last.Empty() {
		s.games.Delete(s.place.Game)
	}
	s.place = next
	s.Show(s)
	s.announce()
}

// Enter takes up the game and the place in it. If the game is the one last shown,
// its tree and its review are kept, since both are slow to make.
func (s *Screen) Enter() {
	entry, ok := s.games.Load(s.place.Game)
	if !ok {
		entry = archive.Entry{Mode: archive.Analysis, Terms: stones.Terms{Size: gomoku.DefaultSize}}
		s.place = place{Game: s.NewID(), Setup: s.place.Setup}
	}
	if !reflect.DeepEqual(entry, s.entry) {
		s.entry, s.tree, s.review = entry, entry.Tree(s.Shell), nil
	}
	if !s.place.Review {
		s.review = nil
	} else if s.review == nil {
		s.review = s.newProgress()
	}
	if s.setup = nil; s.place.Setup != nil {
		s.setup = &setup{Screen: s, position: s.place.Setup.End(), brush: gomoku.Black}
	}
	node := s.tree.Root
	for _, move := range s.place.At {
		child := node.Child(move)
		if child == nil {
			break
		}
		node = child
	}
	s.goTo(node)
}

// Leave stops the engine, and saves what is waiting.
func (s *Screen) Leave() {
	if s.saving.Busy() {
		s.save()
	}
	if s.thinking.Stop(); s.review != nil {
		s.review.task.Stop()
	}
}

// goTo shows a node, or the last before it that can be played.
func (s *Screen) goTo(node *record.Node) {
	depth := len(node.Moves())
	s.game = archive.Playable(s.tree.Setup, node.End().Moves())
	s.unfair = s.Barred(s.game)
	for played := len(s.game.Moves()); depth > played; depth-- {
		node = node.Parent
	}
	for range len(s.game.Moves()) - depth {
		s.game.Undo()
	}
	s.node, s.place.At = node, s.game.Moves()
	s.places.Save("", s.place)
	s.table.Clear()
	s.think()
}

// step goes to the move with that number, in the line on show.
func (s *Screen) step(number int) {
	node := s.node
	for range len(s.game.Moves()) - max(number, 0) {
		node = node.Parent
	}
	for range min(number-len(s.game.Moves()), len(s.game.Undone())) {
		node = node.Children()[0]
	}
	s.visit(node)
}

func (s *Screen) visit(node *record.Node) {
	s.goTo(node)
	s.announce()
}

func (s *Screen) announce() {
	if moves := s.game.Moves(); len(moves) == 0 {
		s.Say(s.T("play.at-start", s.T("side."+s.game.Turn().String())))
	} else {
		s.Say(s.T("study.at-move", len(moves), s.T("side."+s.game.Turn().Other().String()), moves[len(moves)-1]))
	}
	if result := s.game.Result(); result.Over {
		s.Say(s.T("result." + result.Winner.String()))
	}
	if j, ok := s.judgement(); ok {
		s.Say(s.explain(j))
	}
}

// Game is the position on show.
func (s *Screen) Game() *gomoku.Game { return s.game }

// MayPlay is true for both sides.
func (s *Screen) MayPlay() bool { return !s.game.Result().Over }

// Play follows a move of the tree, or adds it as a variation.
func (s *Screen) Play(p gomoku.Point) {
	child := s.node.Child(p)
	if child == nil {
		child = s.node.Add(p)
		s.changed()
	}
	s.Sound("stone")
	s.visit(child)
}
