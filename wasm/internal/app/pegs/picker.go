package pegs

import (
	"slices"
	"strings"
	"time"

	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
)

const (
	tilesAtOnce   = 60
	lessonsAtOnce = 5
)

func (s *Screen) picker() view.Widget {
	own := s.own[:min(s.shown, len(s.own))]
	return view.In(view.Sheet,
		view.If(len(own) > 0, s.Text(view.Heading, "pegs.own")),
		view.If(s.puzzle.id != "", s.ownActions()),
		view.If(len(own) > 0, view.In(view.Tiles, s.tiles(own)...)),
		view.If(len(own) < len(s.own), s.Button("common.more", func() { s.shown += tilesAtOnce })),
		view.In(view.Spread, s.Text(view.Heading, "pegs.course"), s.courseButton()),
		view.In(view.Tiles, append([]view.Widget{s.dailyTile()}, s.tiles(s.lessons())...)...),
		s.Text(view.Heading, "pegs.layouts"),
		view.In(view.Tiles, s.tiles(s.classics)...))
}

func (s *Screen) tiles(puzzles []*puzzle) []view.Widget {
	tiles := make([]view.Widget, len(puzzles))
	for i, p := range puzzles {
		tiles[i] = s.tile(p)
	}
	return tiles
}

// tile shows the best result without help, and a win with help until that is matched.
func (s *Screen) tile(p *puzzle) view.Tile {
	var details []string
	results := s.best(p)
	alone, aided := results.Best, results.BestHelped
	switch {
	case alone != nil && alone.Won:
		details = append(details, "★ "+s.T("pegs.moves", alone.Moves))
	case alone != nil:
		details = append(details, s.T("pegs.best", alone.Pegs))
	}
	if aided != nil && aided.Won && better(alone, aided) != alone {
		details = append(details, "☆ "+s.T("pegs.with-help", aided.Moves))
	}
	return view.Tile{
		Picture: p.picture, Title: s.name(p), Detail: strings.Join(details, " · "),
		Current: p == s.puzzle, Choose: func() { s.choose(p) },
	}
}

// lessons are those round the one on the board, or round the first not yet won.
func (s *Screen) lessons() []*puzzle {
	if s.wholeCourse {
		return s.course
	}
	at := slices.Index(s.course, s.puzzle)
	if at < 0 {
		at = max(0, slices.IndexFunc(s.course, func(p *puzzle) bool { return !s.best(p).solved() }))
	}
	first := at - at%lessonsAtOnce
	return s.course[first:min(first+lessonsAtOnce, len(s.course))]
}

func (s *Screen) courseButton() view.Button {
	label := s.T("pegs.all-lessons", len(s.course))
	if s.wholeCourse {
		label = s.T("pegs.fewer")
	}
	return view.Button{Label: label, Do: func() { s.wholeCourse = !s.wholeCourse }}
}

func (s *Screen) today() string { return s.Clock.Now().Format(time.DateOnly) }

func (s *Screen) hasToday() bool { return s.daily != nil && s.daily.Name == s.today() }

func (s *Screen) dailyTile() view.Tile {
	tile := view.Tile{Picture: view.Picture{Width: 1, Height: 1}, Choose: func() { s.fetchDaily(true) }}
	if s.hasToday() {
		tile = s.tile(s.daily)
	}
	tile.Title = s.T("pegs.today")
	return tile
}

func (s *Screen) setDaily(entry stored) {
	l, _ := entry.layout()
	s.daily = newPuzzle(l)
	s.daily.phrase = "pegs.daily"
}

// fetchDaily has the worker make today's puzzle. Unless the player asked for it,
// an earlier day's that is on the board stays, and a failure goes unmentioned.
func (s *Screen) fetchDaily(asked bool) {
	if !asked && (s.hasToday() || s.puzzle == s.daily) {
		return
	}
	s.dailyTask.Hold(task.DailyPuzzle.Ask(s.Worker, s.today(), func(l task.Layout, err error) {
		if err == nil {
			s.dailies.Save("", stored(l))
			s.setDaily(stored(l))
		}
		if asked && err == nil {
			s.choose(s.daily)
		} else if asked {
			s.Warn(s.T("worker.failed"), s.Button("common.retry", func() { s.fetchDaily(true) }))
		}
	}))
}
