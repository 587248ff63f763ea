package stones

import (
	"fmt"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/view"
)

// Terms are what any new game needs agreed.
type Terms struct {
	Size  int         `json:"size"`
	Rule  gomoku.Rule `json:"rule"`
	Swap2 bool        `json:"swap2,omitempty"`
}

// Setup is the empty board of a game on these terms.
func (t Terms) Setup() gomoku.Setup { return gomoku.Setup{Size: t.Size, Rule: t.Rule} }

// Fields lets the player change the terms.
func (t Terms) Fields(s *shell.Shell, set func(Terms)) []view.Widget {
	swap2 := view.Toggle{Label: s.T("new.swap2"), On: t.Swap2, Set: func(on bool) {
		t.Swap2 = on
		set(t)
	}}
	return append(t.BoardFields(s, set), swap2, view.If(t.Swap2, s.Text(view.Quiet, "swap2.about")))
}

// BoardFields lets the player change the rule and the size.
func (t Terms) BoardFields(s *shell.Shell, set func(Terms)) []view.Widget {
	rules := view.Options([]gomoku.Rule{gomoku.Freestyle, gomoku.Standard, gomoku.Renju}, t.Rule,
		shell.Named[gomoku.Rule](s, "rule."), func(rule gomoku.Rule) {
			if t.Rule = rule; rule == gomoku.Renju {
				t.Size = gomoku.DefaultSize
			}
			set(t)
		})
	return []view.Widget{
		view.Choice{Label: s.T("new.rule"), Options: rules},
		s.Text(view.Quiet, "rule.about."+t.Rule.String()),
		view.If(t.Rule != gomoku.Renju, t.sizes(s, set)),
	}
}

// sizes puts the two usual boards one tap away, and all the others in a menu.
func (t Terms) sizes(s *shell.Shell, set func(Terms)) view.Widget {
	label := func(size int) string { return fmt.Sprintf("%d×%d", size, size) }
	choose := func(size int) {
		t.Size = size
		set(t)
	}
	var all []int
	for size := gomoku.MinSize; size <= gomoku.MaxSize; size++ {
		all = append(all, size)
	}
	return view.In(view.Pair,
		view.Choice{Label: s.T("new.size"), Options: view.Options([]int{15, 19}, t.Size, label, choose)},
		view.Choice{Label: s.T("new.all-sizes"), Menu: true, Options: view.Options(all, t.Size, label, choose)})
}

// Colours lets the player choose a side; None draws lots.
func (t Terms) Colours(s *shell.Shell, chosen gomoku.Colour, set func(gomoku.Colour)) view.Widget {
	sides := []gomoku.Colour{gomoku.Black, gomoku.White, gomoku.None}
	label, names := "new.colour", "new.colour."
	if t.Swap2 {
		label, names = "new.seat", "new.seat."
	}
	return view.Choice{Label: s.T(label), Options: view.Options(sides, chosen, shell.Named[gomoku.Colour](s, names), set)}
}
