// Package study is the analysis board, where a game is also replayed and reviewed.
package study

import (
	"errors"
	"slices"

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
	barred func(*gomoku.Game) bool // true of a game with a friend that is still going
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
	thinking task.Slot
	analysis task.Analysis
	proof    []gomoku.Point // shown as numbered stones
	proving  bool
	failed   bool // the worker did not answer
}

// A place is where the player was.
type place struct {
	Game   string         `json:"game"`
	At     archive.Points `json:"at,omitempty"`
	Review bool           `json:"review,omitempty"`
}

func (p place) Check() error {
	if p.Game == "" {
		return errors.New("no game")
	}
	return nil
}

// New makes the screen; Enter reads what is stored.
func New(sh *shell.Shell, home Home, barred func(*gomoku.Game) bool) *Screen {
	s := &Screen{Shell: sh, home: home, barred: barred, games: archive.Shelf(sh), places: store.NewShelf[place](sh.Store, "study/v1")}
	s.table = stones.NewTable(sh, s)
	s.place, _ = s.places.Load("")
	return s
}

// Replay shows a stored game at its end, and reviews it if asked.
func (s *Screen) Replay(id string, review bool) {
	entry, _ := s.games.Load(id)
	s.place = place{id, entry.Moves, review}
	s.Show(s)
	s.announce()
}

// Start analyses a position, as a game of its own.
func (s *Screen) Start(game *gomoku.Game) {
	id, entry := s.NewID(), archive.EntryOf(archive.Analysis, game)
	if entry.Played = s.Clock.Now().UnixMilli(); !entry.Empty() {
		s.games.Save(id, entry)
	}
	s.entry, s.place = entry, place{Game: id, At: entry.Moves}
	s.Show(s)
	s.announce()
}

// Enter takes up the game and the place in it.
func (s *Screen) Enter() {
	if entry, ok := s.games.Load(s.place.Game); ok {
		s.entry = entry
	} else if s.entry.Size == 0 || !s.entry.Empty() { // it has been deleted
		s.entry = archive.Entry{Mode: archive.Analysis, Terms: stones.Terms{Size: gomoku.DefaultSize}}
		s.place = place{Game: s.NewID()}
	}
	s.tree, s.review, s.setup = s.entry.Tree(s.Shell), nil, nil
	if s.place.Review {
		s.review = newProgress(s.tree)
	}
	node := s.tree.Root
	for _, move := range s.place.At {
		i := slices.IndexFunc(node.Children, func(child *record.Node) bool { return child.Move == move })
		if i < 0 {
			break
		}
		node = node.Children[i]
	}
	s.goTo(node)
}

// Leave stops the engine.
func (s *Screen) Leave() {
	if s.thinking.Stop(); s.review != nil {
		s.review.task.Stop()
	}
}

// goTo shows a node, or the last before it that can be played.
func (s *Screen) goTo(node *record.Node) {
	depth := len(node.Moves())
	s.game = archive.Playable(s.tree.Setup, node.End().Moves())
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
		node = node.Children[0]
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
	known := len(s.node.Children)
	child := s.node.Add(p)
	if len(s.node.Children) > known {
		s.save()
	}
	s.Sound("stone")
	s.visit(child)
}

// prune deletes the move on show, with all that follows it.
func (s *Screen) prune() {
	gone, parent, tree := s.node, s.node.Parent, s.tree
	before := slices.Clone(parent.Children)
	parent.Children = slices.DeleteFunc(parent.Children, func(child *record.Node) bool { return child == gone })
	s.save()
	s.goTo(parent)
	s.Notify(s.T("study.pruned", gone.Move), s.Button("common.undo", func() {
		if s.tree == tree {
			added := slices.DeleteFunc(parent.Children, func(child *record.Node) bool { return slices.Contains(before, child) })
			parent.Children = append(before, added...)
			s.save()
			s.visit(gone)
		}
	}))
}

// save follows every change to the tree. A game that was played stays as it was,
// and one that another tab has changed does too: this becomes an analysis beside it.
func (s *Screen) save() {
	if stored, ok := s.games.Load(s.place.Game); ok && (stored.Mode != archive.Analysis || stored.SGF != s.entry.SGF) {
		s.place.Game = s.NewID()
	}
	s.entry = archive.EntryOfRecord(task.Record{
		Position: task.Position{Setup: s.tree.Setup, Moves: s.tree.Root.End().Moves()},
		Black:    s.tree.Black, White: s.tree.White, SGF: s.tree.SGF(),
	}, s.Clock.Now())
	s.games.Save(s.place.Game, s.entry)
	s.places.Save("", s.place)
}
