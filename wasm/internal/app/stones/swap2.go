package stones

import (
	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/view"
)

// Swap2Text teaches a step of the opening to the player who must take it, or to
// the one who waits. Once settled, it gives the player's colour.
func Swap2Text(s *shell.Shell, step gomoku.Step, mine bool, colour gomoku.Colour) string {
	if step == gomoku.Settled {
		return s.T("swap2.settled", s.T("side."+colour.String()))
	}
	name := [...]string{"place-three", "choose-or-add", "place-two", "choose"}[step]
	if mine {
		return s.T("swap2.do." + name)
	}
	return s.T("swap2.wait." + name)
}

// Swap2Prompt shows the text of a step, and its choices if they are the player's.
func Swap2Prompt(s *shell.Shell, text string, step gomoku.Step, mine bool, choose func(gomoku.Choice)) view.Widget {
	button := func(c gomoku.Choice) view.Widget { return s.Button("swap2.choice."+c.String(), func() { choose(c) }) }
	return view.In(view.Prompt, view.Text{Text: text},
		view.If(mine && (step == gomoku.ChooseOrAdd || step == gomoku.ChooseColour), view.In(view.Row,
			button(gomoku.TakeBlack), button(gomoku.TakeWhite), view.If(step == gomoku.ChooseOrAdd, button(gomoku.AddTwo)))))
}
