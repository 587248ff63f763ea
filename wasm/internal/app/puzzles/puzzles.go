// Package puzzles is the screen for "win in N" puzzles.
package puzzles

import (
	"errors"
	"slices"
	"time"

	"stonepeg/assets/puzzles"
	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
)

// A puzzle is a position to win. Grade 0 is for the player's own missed wins.
type puzzle struct {
	key           string
	start         archive.Entry
	length, grade int
}

// A mark is stored for each puzzle that has been solved.
type mark struct {
	Helped bool `json:"helped,omitempty"` // so far only after a hint or a wrong move
}

func (mark) Check() error { return nil }

// A place is the attempt on the board.
type place struct {
	Puzzle string         `json:"puzzle"`
	Moves  archive.Points `json:"moves,omitempty"`  // each proved to keep the win, with its answer
	Left   int            `json:"left"`             // moves to win from there
	Slower bool           `json:"slower,omitempty"` // the last move brought the win no nearer
	Helped bool           `json:"helped,omitempty"`
}

func (p place) Check() error {
	if len(p.Moves)%2 == 1 && p.Left > 0 {
		return errors.New("a move has no answer")
	}
	return nil
}

// A Screen holds the puzzles, and the attempt on the board.
type Screen struct {
	*shell.Shell
	analyse func(*gomoku.Game)
	table   *stones.Table
	marks   store.Shelf[mark]
	places  store.Shelf[place]

	builtIn, all []puzzle
	solved       map[string]bool

	puzzle   puzzle
	place    place
	game     *gomoku.Game
	thinking task.Slot
	wrong    *gomoku.Point // the last move tried, if it does not win
	hint     *gomoku.Point
}

// New makes the screen; Enter reads the puzzles.
func New(sh *shell.Shell, analyse func(*gomoku.Game)) *Screen {
	s := &Screen{Shell: sh, analyse: analyse, marks: store.NewShelf[mark](sh.Store, "solved/v1"), places: store.NewShelf[place](sh.Store, "puzzle/v1")}
	s.marks.RestoreJoining(func(mine, theirs mark) mark { return mark{mine.Helped && theirs.Helped} })
	s.table = stones.NewTable(sh, s)
	return s
}

func (s *Screen) load() {
	if s.builtIn == nil {
		for _, p := range puzzles.All() {
			start := archive.Entry{Mode: archive.Analysis, Terms: stones.Terms{Size: gomoku.DefaultSize}}
			_ = errors.Join(start.Rule.UnmarshalText([]byte(p.Rule)), start.Moves.UnmarshalText([]byte(p.Moves))) // a test proves them all
			s.builtIn = append(s.builtIn, puzzle{archive.Key(start.End()), start, p.Length, p.Grade})
		}
	}
	s.all, s.solved = slices.Clone(s.builtIn), map[string]bool{}
	missed := archive.MissedShelf(s.Shell)
	for _, key := range missed.IDs() {
		if m, ok := missed.Load(key); ok {
			s.all = append(s.all, puzzle{key, m.Position, m.Length, 0})
		}
	}
	for _, key := range s.marks.IDs() {
		s.solved[key] = true
	}
}

// Enter takes up the last attempt, or else the first puzzle.
func (s *Screen) Enter() {
	s.load()
	saved, _ := s.places.Load("")
	s.puzzle = s.all[max(0, slices.IndexFunc(s.all, func(p puzzle) bool { return p.key == saved.Puzzle }))]
	if s.place = saved; saved.Puzzle != s.puzzle.key || !s.replay() {
		s.choose(s.puzzle)
	}
}

// Leave drops a move that is still being checked.
func (s *Screen) Leave() { s.thinking.Stop() }

// replay puts the attempt on the board.
func (s *Screen) replay() bool {
	s.thinking.Stop()
	s.table.Clear()
	game, err := gomoku.NewGame(s.puzzle.start.End().Setup(), slices.Concat(s.puzzle.start.Moves, s.place.Moves)...)
	s.game, s.wrong, s.hint = game, nil, nil
	return err == nil
}

func (s *Screen) choose(p puzzle) {
	s.puzzle, s.place = p, place{Puzzle: p.key, Left: p.length, Helped: p.key == s.place.Puzzle && s.place.Helped}
	s.replay()
	s.places.Save("", s.place)
	s.Say(s.task())
}

// after is the first unsolved puzzle after this one.
func (s *Screen) after() puzzle {
	at := slices.IndexFunc(s.all, func(p puzzle) bool { return p.key == s.puzzle.key })
	for i := range s.all {
		if p := s.all[(at+1+i)%len(s.all)]; !s.solved[p.key] && p.key != s.puzzle.key {
			return p
		}
	}
	return s.all[(at+1)%len(s.all)]
}

// daily is the same for everyone on a date. It takes in turn, far apart, the
// puzzles of the middle grades.
func (s *Screen) daily() puzzle {
	year, month, day := s.Clock.Now().Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	middle := s.builtIn[len(s.builtIn)/5 : len(s.builtIn)*4/5]
	const stride = 1009 // a prime, so that none comes twice before all have come
	return middle[max(days, 0)*stride%len(middle)]
}

// Game is the position on show.
func (s *Screen) Game() *gomoku.Game { return s.game }

// MayPlay is false while a move is being checked.
func (s *Screen) MayPlay() bool { return !s.game.Result().Over && !s.thinking.Busy() }

// Play accepts any move that is proved to keep the win, and answers it with the
// most stubborn defence.
func (s *Screen) Play(p gomoku.Point) {
	solver := s.game.Turn()
	s.wrong, s.hint = nil, nil
	_ = s.game.Play(p) // the table has checked it
	stones.Announce(s.Shell, s.game)
	if result := s.game.Result(); result.Winner == solver {
		s.finish(p)
		return
	} else if result.Over {
		s.refuse(p)
		return
	}
	began := s.Clock.Now()
	s.thinking.Hold(task.ProveLoss.Ask(s.Worker, task.At(s.game), func(line []gomoku.Point, err error) {
		const pause = 400 * time.Millisecond // to see one's own stone first
		s.thinking.Hold(s.Clock.After(pause-s.Clock.Now().Sub(began), func() {
			switch {
			case err != nil:
				s.replay()
				s.Warn(s.T("worker.failed"))
			case line == nil:
				s.refuse(p)
			default:
				s.place.Slower = len(line)/2 >= s.place.Left
				s.place.Moves, s.place.Left = append(s.place.Moves, p, line[0]), len(line)/2
				s.places.Save("", s.place)
				s.replay()
				stones.Announce(s.Shell, s.game)
				s.Say(s.praise())
			}
		}))
	}))
}

func (s *Screen) praise() string {
	if s.place.Slower {
		return s.T("puzzle.slower", s.place.Left)
	}
	return s.T("puzzle.right", s.place.Left)
}

func (s *Screen) refuse(p gomoku.Point) {
	s.help()
	s.replay()
	s.wrong = &p
	s.Sound("refused")
	s.Say(s.T("puzzle.wrong", p))
}

func (s *Screen) help() {
	s.place.Helped = true
	s.places.Save("", s.place)
}

func (s *Screen) finish(p gomoku.Point) {
	s.place.Moves, s.place.Left = append(s.place.Moves, p), 0
	s.places.Save("", s.place)
	before, known := s.marks.Load(s.puzzle.key)
	s.marks.Save(s.puzzle.key, mark{Helped: s.place.Helped && (!known || before.Helped)})
	s.solved[s.puzzle.key] = true
	s.Sound("win")
	s.Say(s.T("puzzle.solved"))
}

func (s *Screen) askHint() {
	s.help()
	s.thinking.Hold(task.ProveWin.Ask(s.Worker, task.At(s.game), func(line []gomoku.Point, err error) {
		switch s.thinking.Stop(); {
		case err != nil:
			s.Warn(s.T("worker.failed"))
		case line == nil:
			s.Notify(s.T("puzzle.no-hint"))
		default:
			s.wrong, s.hint = nil, &line[0]
			s.Say(s.T("play.hinted", line[0]))
		}
	}))
}
