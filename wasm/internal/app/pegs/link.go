package pegs

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"stonepeg/engine/peg"
	"stonepeg/wasm/internal/task"
)

func (s *Screen) link() string {
	l := toStored(s.puzzle.Layout)
	return s.Window.Address() + "#/pegs?layout=" + l.Rows + "&goal=" + l.Goal + "&name=" + url.QueryEscape(s.name(s.puzzle))
}

// OpenLink starts the layout of a route. If it cannot, it changes nothing, and
// returns why in the player's language.
func (s *Screen) OpenLink(params url.Values) (problem string) {
	l, err := stored{tidyName(params.Get("name")), params.Get("layout"), params.Get("goal")}.layout()
	if err != nil {
		return s.T(strings.Replace(task.LayoutCause(err), "ini.ragged", "ini.uneven", 1))
	}
	s.Show(s)
	all := s.all()
	if i := slices.IndexFunc(all, func(p *puzzle) bool { return p.Board == l.Board && p.Goal == l.Goal }); i >= 0 {
		s.choose(all[i])
	} else {
		l.Name = cmp.Or(l.Name, s.T("ini.shared"))
		s.choose(s.add(l, s.index()))
	}
	if jumps := len(s.game.Jumps()); jumps > 0 {
		game, p, help := *s.game, s.puzzle, s.help
		s.game, _ = peg.NewGame(p.Board, game.Jumps()...)
		s.restart()
		s.Notify(s.T("pegs.shelved"), s.Button("new.back", func() {
			s.Show(s)
			s.choose(p)
			s.game, s.help = &game, help
			s.changed()
		}))
	}
	return ""
}
