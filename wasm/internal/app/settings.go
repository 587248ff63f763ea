package app

import (
	"cmp"

	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/view"
	"stonepeg/wasm/internal/words"
)

// languageNames are each in their own language, for a player who cannot read the present one.
var languageNames = map[words.Language]string{"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}

// ShowSettings opens the settings.
func (a *App) ShowSettings() {
	a.Open(func() view.Dialog {
		now := a.Settings
		languages := view.Options(append([]words.Language{""}, words.Languages...), now.Language,
			func(l words.Language) string { return cmp.Or(languageNames[l], a.T("setting.auto")) },
			func(l words.Language) { a.Change(func(s *shell.Settings) { s.Language = l }) })
		themes := view.Options(shell.Themes, now.Theme,
			func(theme string) string { return a.T("setting." + cmp.Or(theme, "auto")) },
			func(theme string) { a.Change(func(s *shell.Settings) { s.Theme = theme }) })
		styles := view.Options([]bool{false, true}, now.Squares,
			func(squares bool) string {
				return a.T(map[bool]string{false: "setting.lines", true: "setting.squares"}[squares])
			},
			func(squares bool) { a.Change(func(s *shell.Settings) { s.Squares = squares }) })
		return view.Dialog{Title: a.T("settings"), Body: []view.Widget{
			view.Choice{Label: a.T("setting.language"), Options: languages, Menu: true},
			view.Choice{Label: a.T("setting.theme"), Options: themes},
			view.Choice{Label: a.T("setting.stones"), Options: styles},
			view.In(view.Switches,
				a.toggle("setting.sounds", !now.Muted, func(s *shell.Settings, on bool) { s.Muted = !on }),
				a.toggle("setting.numbers", now.Numbers, func(s *shell.Settings, on bool) { s.Numbers = on }),
				a.toggle("setting.fouls", !now.HiddenFouls, func(s *shell.Settings, on bool) { s.HiddenFouls = !on }),
				a.toggle("setting.two-taps", !now.OneTap, func(s *shell.Settings, on bool) { s.OneTap = !on }),
				a.toggle("setting.two-buttons", now.TwoButtons, func(s *shell.Settings, on bool) { s.TwoButtons = on })),
			view.If(a.Installation.Offline, a.Text(view.Quiet, "install.offline")),
		}, Buttons: []view.Widget{
			a.Button("backup.open", a.openBackup), a.InstallButton(), view.If(a.Installation.Update, a.Primary("update.now", a.Update)),
		}}
	})
}

func (a *App) toggle(key string, on bool, set func(*shell.Settings, bool)) view.Widget {
	return view.Toggle{Label: a.T(key), On: on, Set: func(on bool) { a.Change(func(s *shell.Settings) { set(s, on) }) }}
}
