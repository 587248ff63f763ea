package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// maxBackup is several times what any browser lets a site store.
const maxBackup = 64 << 20

func (a *App) openBackup() {
	a.Window.Persist()
	a.setMerges()
	seated := len(a.friend.Unfinished()) > 0
	a.Open(func() view.Dialog {
		return view.Dialog{Title: a.T("backup.title"), Body: []view.Widget{
			a.Text(view.Plain, "backup.about"),
			view.If(seated, a.Text(view.Bad, "backup.private")),
			a.Primary("backup.save", func() {
				a.Window.Download("stonepeg-"+a.Clock.Now().Format("2006-01-02")+".json", a.Store.Backup())
			}),
			a.Text(view.Plain, "backup.merges"),
			view.Picker{Label: a.T("backup.restore"), Open: a.restoreFile},
		}}
	})
}

func (a *App) restoreFile(file view.File) {
	if file.Size > maxBackup {
		a.Warn(a.T("backup.bad"))
		return
	}
	a.ReadFile(file, a.restore)
}

func (a *App) restore(data []byte) {
	switch changed, err := a.Store.Restore(data); {
	case errors.Is(err, store.ErrNewer):
		a.Warn(a.T("backup.newer"), a.Button("update.now", a.Update))
	case err != nil:
		a.Warn(a.T("backup.bad"))
	default:
		a.Close()
		a.LoadSettings()
		a.Show(a.current.screen)
		if a.Store.Flush() {
			a.Notify(a.T(map[bool]string{true: "backup.restored", false: "backup.nothing-new"}[changed]))
		} else {
			a.Warn(a.T("storage.unsaved"))
		}
	}
}

// A tally is the record against one level.
type tally struct {
	Won    int `json:"won,omitempty"`
	Helped int `json:"helped,omitempty"`
	Drawn  int `json:"drawn,omitempty"`
	Lost   int `json:"lost,omitempty"`
}

func (t tally) Check() error {
	if min(t.Won, t.Helped, t.Drawn, t.Lost) < 0 {
		return errors.New("a count is negative")
	}
	return nil
}

// A solution is the mark of a solved puzzle.
type solution struct {
	Helped bool `json:"helped,omitempty"`
}

func (solution) Check() error { return nil }

// setMerges says how a backup joins Gomoku's shelves.
func (a *App) setMerges() {
	archive.MissedShelf(a.Shell) // the store knows only the shelves that have been named
	archive.Shelf(a.Shell).RestoreBy(a.mergeGames)
	store.NewShelf[solution](a.Store, "solved/v1").RestoreJoining(func(mine, theirs solution) solution {
		return solution{mine.Helped && theirs.Helped}
	})
	// Not the sums, since both may count the same games.
	store.NewShelf[tally](a.Store, "record/v1").RestoreJoining(func(m, t tally) tally {
		return tally{max(m.Won, t.Won), max(m.Helped, t.Helped), max(m.Drawn, t.Drawn), max(m.Lost, t.Lost)}
	})
}

// mergeGames adds the games that are not here. One that differs from its
// namesake goes beside it, under an id that a second restore finds again.
func (a *App) mergeGames(theirs map[string]archive.Entry) {
	games, known := archive.Shelf(a.Shell), map[string]bool{}
	text := func(entry archive.Entry) []byte {
		data, _ := json.Marshal(entry)
		return data
	}
	for _, id := range games.IDs() {
		mine, _ := games.Load(id)
		known[string(text(mine))] = true
	}
	for id, entry := range theirs {
		if known[string(text(entry))] {
			continue
		}
		if _, taken := games.Load(id); taken {
			id = fmt.Sprintf("%s-%08x", id, crc32.ChecksumIEEE(text(entry)))
		}
		if _, taken := games.Load(id); !taken {
			games.Save(id, entry)
		}
	}
}
