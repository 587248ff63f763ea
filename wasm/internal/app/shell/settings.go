package shell

import (
	"cmp"
	"errors"
	"slices"

	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/words"
)

// Settings are the player's preferences. The zero value is the default. The
// loader reads Language and Theme too, before the first paint.
type Settings struct {
	Language    words.Language `json:"language,omitempty"` // "" follows the browser
	Theme       string         `json:"theme,omitempty"`    // "light" or "dark"; "" follows the browser
	Muted       bool           `json:"muted,omitempty"`
	Numbers     bool           `json:"numbers,omitempty"`     // on the stones
	Squares     bool           `json:"squares,omitempty"`     // stones stand in the squares
	OneTap      bool           `json:"oneTap,omitempty"`      // the first tap plays, without aiming
	TwoButtons  bool           `json:"twoButtons,omitempty"`  // left plays Black, right White
	HiddenFouls bool           `json:"hiddenFouls,omitempty"` // forbidden points are not marked
	Name        string         `json:"name,omitempty"`        // shown to a friend
}

// Themes are the values of Settings.Theme.
var Themes = []string{"", "light", "dark"}

// Check refuses a language or a theme that this page does not have.
func (s Settings) Check() error {
	if s.Language != "" && !slices.Contains(words.Languages, s.Language) || !slices.Contains(Themes, s.Theme) {
		return errors.New("no such language or theme")
	}
	return nil
}

func (s *Shell) settings() store.Shelf[Settings] {
	return store.NewShelf[Settings](s.Store, "settings/v1")
}

// LoadSettings reads the settings again, as another tab may have changed them.
func (s *Shell) LoadSettings() {
	if s.Settings, _ = s.settings().Load(""); s.language() != s.spoken {
		s.Book, s.spoken = words.Open(s.language()), s.language()
	}
}

// Change changes the settings and saves them.
func (s *Shell) Change(change func(*Settings)) {
	change(&s.Settings)
	s.settings().Save("", s.Settings)
	s.LoadSettings()
}

func (s *Shell) language() words.Language { return cmp.Or(s.Settings.Language, s.Window.Language()) }

func (s *Shell) theme() string {
	if s.Window.PrefersDark() {
		return cmp.Or(s.Settings.Theme, "dark")
	}
	return cmp.Or(s.Settings.Theme, "light")
}
