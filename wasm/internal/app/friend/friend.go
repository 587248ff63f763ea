// Package friend is the screen for a match by link. The match goes on behind
// the other screens, until another takes its place.
package friend

import (
	"errors"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// Home is the screen for games on this device.
type Home interface {
	shell.Screen
	NewGame()
}

// A Screen holds the open match, if there is one.
type Screen struct {
	*shell.Shell
	Review func(id string) // opens a game that has ended

	home    Home
	table   *stones.Table
	world   link.World
	matches store.Shelf[saved]
	places  store.Shelf[place]

	place    place
	match    *link.Match
	seen     link.View   // as last told to the player
	front    bool        // this is the screen on show
	wanted   func() bool // whether the match's dialog, if one is open, still makes sense
	remarks  map[peer.Side]remark
	stopTick func()
	partings map[string]*parting // by ID; never the open match
}

// A saved match is what package peer needs to resume, with when it was played.
type saved struct {
	Match  []byte `json:"match"`
	Since  string `json:"since"`  // an id, which its finished games are stored under
	Played int64  `json:"played"` // Unix milliseconds
}

// Check lets a newer version's match be: Resume will say "update to play".
func (s saved) Check() error {
	if _, err := link.Peek(s.Match, time.Time{}); !errors.Is(err, peer.ErrNewer) {
		return err
	}
	return nil
}

// A place is the match that was open, and what the player last offered.
type place struct {
	Match    string   `json:"match,omitempty"`
	Next     offer    `json:"next"`
	Partings []string `json:"partings,omitempty"` // their IDs
}

func (p place) Check() error {
	_, err := gomoku.NewGame(p.Next.Setup())
	return err
}

// New makes the screen. Nothing is sent until a match is opened.
func New(sh *shell.Shell, network link.Network, home Home) *Screen {
	s := &Screen{
		Shell: sh, home: home, stopTick: func() {}, partings: map[string]*parting{},
		matches: store.NewShelf[saved](sh.Store, "match/v1"),
		places:  store.NewShelf[place](sh.Store, "friend/v1"),
	}
	// A restored match opens only when it is chosen: the device that it came from may be playing it.
	s.places.RestoreBy(func(map[string]place) {})
	s.table = stones.NewTable(sh, s)
	s.world = link.World{Clock: sh.Clock, Network: network, Load: s.load, Save: s.save, Changed: s.changed}
	s.place = s.storedPlace()
	return s
}

func (s *Screen) load(id string) []byte {
	entry, _ := s.matches.Load(id)
	return entry.Match
}

func (s *Screen) save(id string, match []byte) {
	entry, ok := s.matches.Load(id)
	if !ok {
		entry.Since = s.NewID()
	}
	entry.Match, entry.Played = match, s.Clock.Now().UnixMilli()
	s.matches.Save(id, entry)
}

// storedPlace is read afresh each time, since every tab lists its partings there.
func (s *Screen) storedPlace() place {
	if stored, ok := s.places.Load(""); ok {
		return stored
	}
	return place{Next: offer{Terms: stones.Terms{Size: gomoku.DefaultSize}, Colour: gomoku.Black}}
}

func (s *Screen) savePlace() {
	s.place.Partings = s.storedPlace().Partings
	s.places.Save("", s.place)
}

func (s *Screen) playedWithin(id string, d time.Duration) bool {
	entry, ok := s.matches.Load(id)
	return ok && s.Clock.Now().Sub(time.UnixMilli(entry.Played)) <= d
}

// Wake takes up, behind another screen, the matches in which a friend may be
// waiting: for a move in the last one, or for the end of a game in any.
func (s *Screen) Wake() {
	if id := s.place.Match; s.match == nil && s.playedWithin(id, 24*time.Hour) {
		if match, err := link.Peek(s.load(id), s.Clock.Now()); err == nil && match.Phase != peer.Ended && match.Ending == peer.Unfinished {
			s.open(s.reopen(id))
		}
	}
	s.wakePartings()
}

// Enter shows the open match, or else the one that was open last.
func (s *Screen) Enter() {
	if s.front = true; s.match == nil && (s.load(s.place.Match) == nil || !s.open(s.reopen(s.place.Match))) {
		s.Show(s.home)
	}
}

// Leave lets the match go on unseen.
func (s *Screen) Leave() { s.front = false }

func (s *Screen) isOpen(id string) bool { return s.match != nil && s.match.ID() == id }

// resume opens a saved match and shows it, or says why it cannot.
func (s *Screen) resume(id string) bool {
	opened := s.isOpen(id) || s.open(s.reopen(id))
	if opened {
		s.Show(s)
	}
	return opened
}

// open makes a match the open one, or says why it cannot.
func (s *Screen) open(match *link.Match, err error) bool {
	if errors.Is(err, peer.ErrNewer) {
		s.Warn(s.cause(err), s.Button("update.now", s.Update))
		return false
	} else if err != nil {
		s.Warn(s.cause(err))
		return false
	}
	s.close()
	s.match, s.seen, s.place.Match = match, match.View(), match.ID()
	s.savePlace()
	s.remarks = map[peer.Side]remark{}
	s.table.Clear()
	s.tick()
	return true
}

func (s *Screen) close() {
	if s.stopTick(); s.match == nil {
		return
	}
	if id := s.match.ID(); s.noteParting(id, s.seen) {
		s.partings[id] = &parting{s.match, s.seen}
	} else {
		s.match.Close()
	}
	s.match = nil
}

// openWhile shows a dialog until the match has moved past it.
func (s *Screen) openWhile(wanted func() bool, build func() view.Dialog) {
	s.Open(func() view.Dialog {
		dialog := build()
		dialog.Closed = func() { s.wanted = nil }
		return dialog
	})
	s.wanted = wanted
}

// Game is the game on the board.
func (s *Screen) Game() *gomoku.Game { return s.seen.Game }

// MayPlay is true on the player's turn, connected or not: a move waits for the friend.
func (s *Screen) MayPlay() bool {
	return s.myTurn() && s.seen.Step != gomoku.ChooseOrAdd && s.seen.Step != gomoku.ChooseColour
}

func (s *Screen) live() bool {
	return s.match != nil && s.seen.Phase == peer.Playing && s.seen.Connection != link.Elsewhere
}

// inviting is true while the host's link waits for a guest.
func (s *Screen) inviting() bool {
	return s.match != nil && s.seen.Host && s.seen.Phase == peer.Waiting && s.seen.Connection != link.Elsewhere
}

func (s *Screen) asked() bool {
	return s.live() && s.seen.Request != peer.NoRequest && s.seen.Asker == peer.Friend
}

func (s *Screen) playing() bool { return s.live() && s.seen.Ending == peer.Unfinished }

func (s *Screen) myTurn() bool { return s.playing() && s.seen.Turn == peer.Me }

// Play places the player's stone.
func (s *Screen) Play(p gomoku.Point) { s.try(s.match.Play(p)) }

// try tells the player if the match refused an action.
func (s *Screen) try(err error) {
	if err != nil {
		s.Notify(s.cause(err))
	}
}

// cause puts an error of package peer or link into words.
func (s *Screen) cause(err error) string {
	for cause, key := range map[error]string{
		peer.ErrMangled: "friend.mangled", peer.ErrNewer: "friend.newer", peer.ErrFull: "friend.full",
		peer.ErrIllegal: "friend.illegal", peer.ErrHistory: "friend.history", peer.ErrFlood: "friend.flood",
		peer.ErrNoCode: "code.none", link.ErrWrongCode: "code.wrong", link.ErrElsewhere: "friend.elsewhere",
		link.ErrConfig: "friend.no-config", link.ErrNoBrokers: "friend.no-brokers", link.ErrNoAnswer: "friend.no-answer",
	} {
		if errors.Is(err, cause) {
			return s.T(key)
		}
	}
	return s.T("friend.not-now")
}
