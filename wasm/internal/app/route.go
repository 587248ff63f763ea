package app

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/stones"
)

// maxRoute is far more than a full board needs.
const maxRoute = 1 << 16

// Visit follows the address bar. A route with parameters starts at once, and
// is then replaced by the bare route, so that a reload does not start it again.
func (a *App) Visit(route string) {
	a.visiting = true
	defer func() { a.visiting = false }()
	defer a.friend.Wake()
	if a.Close(); a.current.screen != nil {
		a.Dismiss() // it spoke of the screen that is being left
	}

	path, query, _ := strings.Cut(route, "?")
	path = strings.TrimRight(path, "/")
	if path == "#/join" {
		a.visitInvite(route)
		return
	}
	started, problem := a.start(path, query)
	if !started && !a.resume(path) {
		if a.resume(""); path != "" && path != "#" {
			problem = a.T("link.route")
		}
	}
	if problem != "" {
		a.Warn(a.T("link.bad", problem))
	}
}

// visitInvite leaves the invite in the address bar until the player decides. A
// reload, or a chat app's "open in browser", then still finds it.
func (a *App) visitInvite(route string) {
	a.resume("#/gomoku")
	a.Window.ShowRoute(route, false)
	a.friend.OpenInvite(route, func() { a.Window.ShowRoute(a.current.route, false) })
}

// start opens what the parameters describe. Those that mean nothing here, such
// as a chat app adds, are passed over.
func (a *App) start(path, query string) (started bool, problem string) {
	if len(query) > maxRoute {
		return false, a.T("link.too-long")
	}
	params, err := url.ParseQuery(strings.ReplaceAll(query, "?", "&"))
	has := func(names ...string) bool { return slices.ContainsFunc(names, params.Has) }
	switch {
	case err != nil:
		problem = a.T("link.escapes")
	case path == "#/gomoku" && has("mode", "size", "rule", "moves", "black", "white", "turn"):
		problem = a.startGomoku(params)
	case path == "#/pegs" && has("layout", "goal"):
		problem = a.pegs.OpenLink(params)
	default:
		return false, ""
	}
	return problem == "", problem
}

func (a *App) startGomoku(params url.Values) (problem string) {
	start := map[string]func(*gomoku.Game){
		"local":    func(game *gomoku.Game) { a.play.Start(archive.EntryOf(archive.Local, game)) },
		"computer": a.play.Continue,
		"analysis": a.study.Start,
	}[cmp.Or(params.Get("mode"), "local")]
	if start == nil {
		return stones.BadParam(a.Shell, params, "mode")
	}
	game, problem := stones.ReadLink(a.Shell, params)
	switch {
	case game == nil:
		return problem
	case params.Get("mode") == "computer" && a.Barred(game):
		return a.T("study.barred")
	}
	start(game)
	return ""
}

// resume shows the screen last seen under a route, or under any if it is "".
func (a *App) resume(route string) bool {
	return a.enterLatest(func(s stop) bool { return route == "" || s.route == route })
}

// enterLatest shows the stop last seen of those that fit, or else the first of them.
func (a *App) enterLatest(fits func(stop) bool) bool {
	for _, name := range append(slices.Clone(a.place.Screens), "") {
		for _, stop := range a.stops {
			if (name == "" || stop.name == name) && fits(stop) {
				a.enter(stop)
				return true
			}
		}
	}
	return false
}
