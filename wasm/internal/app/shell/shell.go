// Package shell is what every screen shares: the world outside, the settings,
// the player's language, and the ways to get the player's attention.
package shell

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
	"stonepeg/wasm/internal/words"
)

// A Clock tells the time, and runs actions later on the app's own goroutine.
type Clock interface {
	Now() time.Time
	After(d time.Duration, action func()) (cancel func())
}

// A Window is the browser's window.
type Window interface {
	// Address is the page's own, without its route.
	Address() string
	// ShowRoute puts a route in the address bar, as a new history entry or not.
	ShowRoute(route string, push bool)
	Language() words.Language
	PrefersDark() bool
	Copy(text string, done func(error))
	CanShare() bool
	Share(text, link string)
	Download(name string, data []byte)
	DownloadPicture(name string, position scene.Scene)
	Install()
	// Update reloads the page into the latest version.
	Update()
	// Persist asks the browser not to evict what is stored.
	Persist()
}

// World is all that the app needs from outside.
type World struct {
	Clock   Clock
	Window  Window
	Storage store.Storage
	Worker  task.Worker
	Speaker interface{ Play(sound string) }
	Random  *rand.Rand
}

// A Shell is the state that belongs to no one screen.
type Shell struct {
	World
	words.Book
	Store        *store.Store
	Settings     Settings
	Installation Installation
	// Show brings a screen to the front, and enters it afresh.
	Show func(Screen)
	// Barred reports whether the engine must keep away from a game, since the
	// player is in the middle of it with a friend.
	Barred func(*gomoku.Game) bool

	spoken       words.Language // by the Book
	dialog       func() view.Dialog
	notice       view.Widget
	cancelNotice func()
	alarmed      bool   // the notice is about storage, and must be shown before it goes
	whisper      string // the key of a phrase
	news         view.News
	newsShown    bool
	lastID       int64
}

// New reads the settings, and opens the book of the player's language.
func New(world World) *Shell {
	s := &Shell{World: world, spoken: world.Window.Language(), cancelNotice: func() {}}
	s.Book = words.Open(s.spoken) // in case the settings are damaged
	s.Store = store.New(&persisting{Storage: world.Storage, ask: world.Window.Persist}, func(err error) {
		if errors.Is(err, store.ErrDamaged) {
			s.Warn(s.T("storage.damaged"))
		} else {
			s.Warn(s.T("storage.unsaved"))
		}
		s.alarmed = true
	})
	s.LoadSettings()
	return s
}

// NewID names a new entry in the store. IDs sort by age, and end in digits drawn
// by lot, lest two tabs choose the same.
func (s *Shell) NewID() string {
	s.lastID = max(s.lastID+1, s.Clock.Now().UnixMilli())
	return strconv.FormatInt(s.lastID, 36) + strconv.Itoa(1000+s.Random.IntN(9000))
}

// ReadFile hands on a file's bytes, or says that it could not be read.
func (s *Shell) ReadFile(file view.File, use func([]byte)) {
	file.Read(func(data []byte, err error) {
		if err != nil {
			s.Warn(s.T("common.unreadable", file.Name))
		} else {
			use(data)
		}
	})
}

// Sound plays a sound, unless the player has muted them.
func (s *Shell) Sound(name string) {
	if !s.Settings.Muted {
		s.Speaker.Play(name)
	}
}

// Button makes a button with a translated label.
func (s *Shell) Button(key string, do func()) view.Button {
	return view.Button{Label: s.T(key), Do: do}
}

// Primary makes the button that the player most likely wants.
func (s *Shell) Primary(key string, do func()) view.Button {
	return view.Button{Label: s.T(key), Do: do, Primary: true}
}

// Text makes a translated paragraph.
func (s *Shell) Text(style view.Style, key string, args ...any) view.Text {
	return view.Text{Style: style, Text: s.T(key, args...)}
}

// Named labels values with the phrases under a prefix, as in "rule."+"renju".
func Named[T interface{ String() string }](s *Shell, prefix string) func(T) string {
	return func(value T) string { return s.T(prefix + value.String()) }
}

// Frame puts a screen into the page, under whatever the shell has to show.
func (s *Shell) Frame(tab string, screen view.Screen) view.Page {
	page := view.Page{
		Screen: screen, Tab: tab, Language: string(s.language()), Theme: s.theme(),
		Phrase: func(key string) string { return s.T(key) }, Notice: s.notice, News: s.news,
	}
	s.newsShown, s.alarmed = true, false
	if s.whisper != "" {
		page.Whisper = s.T(s.whisper)
	}
	if s.dialog != nil {
		dialog := s.dialog()
		page.Dialog = &dialog
	}
	return page
}

// A Screen is one of the app's screens.
type Screen interface {
	// Enter comes before the screen is shown, and Leave when another takes its
	// place or it is entered again.
	Enter()
	Leave()
	View() view.Screen
	Help()
}
