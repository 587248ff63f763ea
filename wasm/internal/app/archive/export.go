package archive

import (
	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/record"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/view"
)

// names are the two players', in the player's language.
func (e Entry) names(s *shell.Shell) (black, white string) {
	if e.Player == gomoku.None {
		return "", ""
	}
	mine, theirs := s.T("play.you"), e.Against(s)
	if e.Player == gomoku.Black {
		return mine, theirs
	}
	return theirs, mine
}

// Against names the opponent, or else the kind of game.
func (e Entry) Against(s *shell.Shell) string {
	switch {
	case e.Opponent != "":
		return e.Opponent
	case e.Mode == Computer:
		return s.T("games.computer", s.T("level."+e.Level.String()))
	}
	return s.T("mode." + e.Mode.String())
}

// Tree is the game with its variations and comments.
func (e Entry) Tree(s *shell.Shell) *record.Record {
	if tree, err := record.ParseSGF(e.SGF); err == nil {
		return tree
	}
	tree := record.New(e.End().Setup(), e.Moves...)
	tree.Black, tree.White = e.names(s)
	return tree
}

// Export offers a record in each format. The link and the picture show game,
// which is one position of it.
func Export(s *shell.Shell, tree *record.Record, game *gomoku.Game) {
	save := func(key, name string, write func() string) view.Widget {
		return s.Button(key, s.Closing(func() { s.Window.Download(name, []byte(write())) }))
	}
	savePSQ := func() {
		if text, err := tree.PSQ(); err != nil {
			s.Warn(s.T("export.no-psq"))
		} else {
			s.Window.Download("gomoku.psq", []byte(text))
		}
	}
	setUp := len(tree.Setup.Black)+len(tree.Setup.White) > 0 || tree.Setup.Turn == gomoku.White
	s.Open(func() view.Dialog {
		return view.Dialog{Title: s.T("export.title"), Body: []view.Widget{
			view.In(view.Row,
				s.Button("common.copy-link", s.Closing(func() { s.Copy(stones.Link(s, "analysis", game)) })),
				s.Button("export.copy-moves", s.Closing(func() { s.Copy(tree.Text()) }))),
			save("export.sgf", "gomoku.sgf", tree.SGF),
			s.Button("export.psq", s.Closing(savePSQ)),
			save("export.text", "gomoku.txt", tree.Text),
			view.If(setUp, s.Text(view.Quiet, "export.no-setup")),
			s.Button("export.png", s.Closing(func() { s.Window.DownloadPicture("gomoku.png", stones.Picture(game, true)) })),
		}}
	})
}
