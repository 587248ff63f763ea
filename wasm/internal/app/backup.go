package app

import (
	"errors"

	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// maxBackup is several times what any browser lets a site store.
const maxBackup = 64 << 20

func (a *App) openBackup() {
	a.Window.Persist()
	archive.JoinBackups(a.Shell)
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
