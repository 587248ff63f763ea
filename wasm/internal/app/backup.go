package app

import (
	"errors"

	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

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
	if file.Size > store.MaxBackup {
		a.Warn(a.T("backup.bad"))
		return
	}
	a.ReadFile(file, a.restore)
}

// offerRestore asks first, since a backup that was dropped or pasted may not have been meant.
func (a *App) offerRestore(data []byte) {
	a.Open(func() view.Dialog {
		return view.Dialog{
			Title:   a.T("backup.sure"),
			Body:    []view.Widget{a.Text(view.Plain, "backup.merges")},
			Buttons: []view.Widget{a.Button("common.cancel", a.Close), a.Primary("backup.yes", a.Closing(func() { a.restore(data) }))},
		}
	})
}

func (a *App) restore(data []byte) {
	archive.JoinBackups(a.Shell)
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
