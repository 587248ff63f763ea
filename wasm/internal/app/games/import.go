package games

import (
	"strings"

	"stonepeg/engine/gomoku/record"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
)

func (s *Screen) openImport() {
	s.OpenImport("file.import-title", "file.about", s.Import, s.Paste)
}

// Import reads a file that the player picked or dropped, and hands on a backup or a CHESS.INI.
func (s *Screen) Import(file view.File) {
	if file.Size > store.MaxBackup {
		s.refuse(s.T("file.too-large"))
	} else {
		s.ReadFile(file, s.take)
	}
}

// Paste is Import for the text of a file.
func (s *Screen) Paste(text string) { s.take([]byte(text)) }

func (s *Screen) take(data []byte) {
	switch {
	case store.IsBackup(data):
		s.places.Backup(data)
	case len(data) > record.MaxBytes:
		s.refuse(s.T("file.too-large"))
	default:
		s.read(data)
	}
}

func (s *Screen) refuse(why string) { s.Warn(s.T("file.refused", why)) }

func (s *Screen) read(data []byte) {
	s.Warn(s.T("file.reading")) // a large file outlasts a notice
	task.ReadRecords.Ask(s.Worker, data, func(file task.Records, err error) {
		switch s.Dismiss(); {
		case err != nil:
			s.Warn(s.T("worker.failed"), s.Button("common.retry", func() { s.read(data) }))
		case file.Layouts:
			s.places.Layouts(string(data))
		case file.Fault != nil:
			s.refuse(s.describe(*file.Fault))
		default:
			s.add(file)
		}
	})
}

func (s *Screen) describe(fault task.Fault) string {
	text := s.T(fault.Key, fault.Text)
	if fault.Move > 0 {
		text = s.T("move.numbered", fault.Move, text)
	}
	if fault.Line > 0 {
		text = s.T("file.line", fault.Line, text)
	}
	return text
}

func (s *Screen) add(file task.Records) {
	games, saved := file.Games, true
	var id string
	for i := range games { // the first of the file is listed first, so it gets the last id
		id = s.NewID()
		saved = s.games.Save(id, archive.EntryOfRecord(games[len(games)-1-i], s.Clock.Now())) && saved
	}
	s.Close()
	s.places.Study(id, false)

	var notes []string
	if file.Total > 1 {
		notes = append(notes, s.T("file.imported", len(games), file.Total))
	}
	for _, warning := range file.Warnings {
		notes = append(notes, s.describe(warning))
	}
	if !saved {
		notes = append(notes, s.T("file.unsaved"))
	}
	if notes != nil {
		s.Warn(strings.Join(notes, " "))
	}
}
