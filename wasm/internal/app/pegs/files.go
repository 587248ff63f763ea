package pegs

import (
	"cmp"
	"strings"

	"stonepeg/engine/peg/layout"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
)

// problemsAtOnce keeps a file of nothing but mistakes from filling the page.
const problemsAtOnce = 20

func (s *Screen) openImport() { s.OpenImport("ini.import-title", "ini.about", s.Import, s.Paste) }

// Import reads a CHESS.INI that the player picked or dropped.
func (s *Screen) Import(file view.File) {
	if file.Size > layout.MaxBytes {
		s.Warn(s.T("ini.file-size"))
		return
	}
	s.ReadFile(file, s.read)
}

// Paste reads the text of a CHESS.INI.
func (s *Screen) Paste(text string) { s.read([]byte(text)) }

func (s *Screen) read(data []byte) {
	task.ReadLayouts.Ask(s.Worker, data[:min(len(data), layout.MaxBytes+1)], func(file task.Layouts, err error) {
		switch {
		case err != nil:
			s.Warn(s.T("worker.failed"), s.Button("common.retry", func() { s.read(data) }))
		case len(file.Problems) > 0 && file.Problems[0].Line == 0:
			s.Warn(s.T(file.Problems[0].Key))
		default:
			s.Close()
			s.Show(s)
			s.report(s.addAll(file.Layouts), file.Problems)
		}
	})
}

// addAll adds the layouts that are new, and says what it did.
func (s *Screen) addAll(layouts []task.Layout) []string {
	var notes []string
	index, before := s.index(), len(s.own)
	for i, entry := range layouts {
		l, _ := stored(entry).layout() // the worker has checked it
		l.Name = cmp.Or(l.Name, s.T("ini.unnamed"))
		count := len(s.own)
		p := s.add(l, index)
		if len(s.own) > count && p.Name != l.Name && len(notes) < problemsAtOnce {
			notes = append(notes, s.T("ini.renamed", l.Name, p.Name))
		}
		if i == 0 {
			s.choose(p)
		}
	}
	summary := s.T("ini.imported", len(s.own)-before)
	if known := len(layouts) - (len(s.own) - before); known > 0 {
		summary += " " + s.T("ini.known", known)
	}
	return append([]string{summary}, notes...)
}

func (s *Screen) report(notes []string, problems []task.Problem) {
	if !s.Store.Flush() {
		notes = append(notes, s.T("storage.unsaved"))
	}
	if len(notes) == 1 && len(problems) == 0 {
		s.Notify(notes[0])
		return
	}
	var body []view.Widget
	for _, note := range notes {
		body = append(body, view.Text{Text: note})
	}
	for _, p := range problems[:min(len(problems), problemsAtOnce)] {
		notes = append(notes, s.T("ini.problem", cmp.Or(p.Name, s.T("ini.unnamed")), p.Line, s.T(p.Key, p.Args...)))
		body = append(body, view.Text{Style: view.Bad, Text: notes[len(notes)-1]})
	}
	if more := len(problems) - problemsAtOnce; more > 0 {
		body = append(body, s.Text(view.Bad, "ini.more-problems", more))
	}
	s.Open(func() view.Dialog {
		return view.Dialog{Title: s.T("ini.report"), Body: body, Buttons: []view.Widget{s.Primary("common.ok", s.Close)}}
	})
	s.Say(strings.Join(notes, " "))
}

func (s *Screen) openExport() {
	s.Open(func() view.Dialog {
		export := func(key string, puzzles ...*puzzle) view.Widget {
			return s.Button(key, s.Closing(func() { s.export(puzzles) })).When(len(puzzles) > 0)
		}
		return view.Dialog{Title: s.T("ini.export-title"), Body: []view.Widget{
			export("ini.export-this", s.puzzle),
			export("ini.export-own", s.own...),
			export("ini.export-all", s.all()...),
			s.Button("common.copy-link", s.Closing(func() { s.Copy(s.link()) })),
		}}
	})
}

func (s *Screen) export(puzzles []*puzzle) {
	layouts := make([]layout.Layout, len(puzzles))
	for i, p := range puzzles {
		layouts[i] = p.Layout
		layouts[i].Name = s.name(p)
	}
	s.Window.Download("CHESS.INI", []byte(layout.Format(layouts)))
}
