// Package app holds the player's state, and all that they can do to it. Each
// screen is a package below this one, which decides which is on show. There is
// no JavaScript here, so all of it is tested natively.
package app

import (
	"errors"
	"slices"
	"strings"

	"stonepeg/wasm/internal/app/fair"
	"stonepeg/wasm/internal/app/friend"
	"stonepeg/wasm/internal/app/games"
	"stonepeg/wasm/internal/app/pegs"
	"stonepeg/wasm/internal/app/play"
	"stonepeg/wasm/internal/app/puzzles"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/study"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// An App is the whole state. One goroutine owns it.
type App struct {
	*shell.Shell
	play   *play.Screen
	friend *friend.Screen
	pegs   *pegs.Screen
	games  *games.Screen
	study  *study.Screen

	stops    []stop
	current  stop
	place    place
	visiting bool           // the address bar led here, and so needs no new history entry
	gestures scene.Gestures // of the screen last shown
}

// studyRoute gives the analysis board a step in the history, so that Back leads
// out of a review. Opened by a link, the board keeps the link's route instead.
const studyRoute = "#/study"

// A stop is a screen, with the route that it is shown under.
type stop struct {
	name, route string
	screen      shell.Screen
}

// A place is the names of the screens last shown, the latest first. Several
// share a route, which leads to the latest of them.
type place struct {
	Screens []string `json:"screens"`
}

func (p place) Check() error {
	if len(p.Screens) == 0 {
		return errors.New("no screen")
	}
	return nil
}

// New reads what is stored. Visit shows the first screen.
func New(world shell.World, network link.Network) *App {
	a := &App{Shell: shell.New(world)}
	a.Show, a.Barred = a.show, fair.New(a.Shell).Bars
	a.play, a.pegs = play.New(a.Shell), pegs.New(a.Shell)
	a.friend = friend.New(a.Shell, network, a.play)
	a.play.Friends = a.friend
	a.study = study.New(a.Shell, a.play, a.leaveStudy)
	a.play.Review = func(id string) { a.study.Replay(id, true) }
	a.friend.Review = a.play.Review
	a.games = games.New(a.Shell, games.Places{
		Resume: a.play.Resume, Study: a.study.Replay, Analyse: a.study.Start,
		Layouts: a.pegs.Paste, Backup: a.offerRestore, Matches: a.friend.Unfinished,
	})
	a.stops = []stop{
		{"play", "#/gomoku", a.play}, {"friend", "#/gomoku", a.friend}, {"analysis", "#/gomoku", a.study},
		{"pegs", "#/pegs", a.pegs}, {"puzzles", "#/puzzles", puzzles.New(a.Shell, a.study.Start)}, {"games", "#/games", a.games},
		{"study", studyRoute, a.study},
	}
	a.place, _ = a.places().Load("")
	return a
}

func (a *App) places() store.Shelf[place] { return store.NewShelf[place](a.Store, "place/v1") }

func (a *App) show(screen shell.Screen) {
	if screen == a.study && !a.visiting {
		a.resume(studyRoute)
	} else {
		a.enter(a.stops[slices.IndexFunc(a.stops, func(s stop) bool { return s.screen == screen })])
	}
}

func (a *App) enter(next stop) {
	if a.current.screen != nil {
		a.current.screen.Leave()
	}
	a.current = next
	a.Window.ShowRoute(next.route, !a.visiting)
	others := slices.DeleteFunc(a.place.Screens, func(name string) bool { return name == next.name })
	if a.place.Screens = append([]string{next.name}, others...); len(others) > 0 || next.screen != a.play {
		a.places().Save("", a.place)
	}
	next.screen.Enter()
}

// leaveStudy returns to the game, the puzzle or the list that led to the analysis board.
func (a *App) leaveStudy() {
	a.enterLatest(func(s stop) bool { return s.screen != a.study && s.screen != a.pegs })
}

// View is what the page should show now.
func (a *App) View() view.Page {
	var screen view.Screen
	if a.current.screen != nil {
		screen = a.current.screen.View()
	}
	screen.Alert, a.gestures = a.friend.Alert(), screen.Gestures
	return a.Frame(strings.Replace(a.current.route, studyRoute, "#/gomoku", 1), screen)
}

// ShowHelp says how to play what is on show.
func (a *App) ShowHelp() { a.current.screen.Help() }

// Import takes a file that was dropped on the page. Its content says where it belongs.
func (a *App) Import(file view.File) { a.games.Import(file) }

// Paste takes text that was pasted on the page.
func (a *App) Paste(text string) {
	_, route, _ := strings.Cut(strings.TrimSpace(text), a.Window.Address()+"#")
	switch {
	case store.IsBackup([]byte(text)), strings.HasPrefix(strings.TrimSpace(text), "(;"): // a file, whatever links it mentions
		a.games.Paste(text)
	case friend.IsInvite(text):
		a.friend.OpenInvite(text, func() {})
	case route != "":
		a.Visit("#" + route)
	default:
		a.games.Paste(text)
	}
}

// Hover passes a gesture on to the screen.
func (a *App) Hover(at scene.Cell, by scene.Device) {
	if a.gestures != nil {
		a.gestures.Hover(at, by)
	}
}

// Press passes a gesture on to the screen.
func (a *App) Press(at scene.Cell, by scene.Device) {
	if a.gestures != nil {
		a.gestures.Press(at, by)
	}
}

// Release passes a gesture on to the screen.
func (a *App) Release(from, to scene.Cell, by scene.Device) {
	if a.gestures != nil {
		a.gestures.Release(from, to, by)
	}
}
