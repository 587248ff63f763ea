package app_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/think"
	"stonepeg/wasm/internal/words"
)

// A clock stands still until it is advanced.
type clock struct {
	now    time.Time
	timers []*timer
}

type timer struct {
	due    time.Time
	action func()
}

func (c *clock) Now() time.Time { return c.now }

func (c *clock) After(d time.Duration, action func()) (cancel func()) {
	t := &timer{c.now.Add(max(d, 0)), action}
	c.timers = append(c.timers, t)
	slices.SortStableFunc(c.timers, func(a, b *timer) int { return a.due.Compare(b.due) })
	return func() { c.timers = slices.DeleteFunc(c.timers, func(other *timer) bool { return other == t }) }
}

func (c *clock) advance(d time.Duration) {
	end := c.now.Add(d)
	for len(c.timers) > 0 && !c.timers[0].due.After(end) {
		next := c.timers[0]
		c.now, c.timers = next.due, c.timers[1:]
		next.action()
	}
	c.now = end
}

// A storage refuses every write while it is full.
type storage struct {
	items map[string]string
	full  bool
}

func (s *storage) Get(key string) (string, bool) {
	value, ok := s.items[key]
	return value, ok
}

func (s *storage) Set(key, value string) error {
	if s.full {
		return errors.New("full")
	}
	s.items[key] = value
	return nil
}

func (s *storage) Remove(key string) { delete(s.items, key) }
func (s *storage) Keys() []string    { return slices.Collect(maps.Keys(s.items)) }

// A window keeps what the app hands to the browser.
type window struct {
	history   []string // of routes, the one on show last
	language  words.Language
	dark      bool
	clipboard string
	downloads map[string]string
	sounds    []string
	requests  []string // "install", "update" and "persist"
}

const address = "https://games.example/stonepeg/"

func (w *window) route() string { return w.history[len(w.history)-1] }

func (w *window) ShowRoute(route string, push bool) {
	if push && route != w.route() {
		w.history = append(w.history, route)
	}
	w.history[len(w.history)-1] = route
}

func (w *window) Copy(text string, done func(error)) {
	w.clipboard = text
	done(nil)
}

func (w *window) Address() string                   { return address }
func (w *window) Language() words.Language          { return cmp.Or(w.language, "en") }
func (w *window) PrefersDark() bool                 { return w.dark }
func (w *window) CanShare() bool                    { return false }
func (w *window) Share(_, _ string)                 {}
func (w *window) Download(name string, data []byte) { w.downloads[name] = string(data) }
func (w *window) Play(sound string)                 { w.sounds = append(w.sounds, sound) }
func (w *window) Install()                          { w.requests = append(w.requests, "install") }
func (w *window) Update()                           { w.requests = append(w.requests, "update") }
func (w *window) Persist()                          { w.requests = append(w.requests, "persist") }

// A worker does the real thinking, but only when it is told to.
type worker struct {
	thinker *think.Thinker
	jobs    []*job
	broken  bool
}

type job struct {
	kind, request string
	reply         func(body string, final bool, err error)
	stopped       bool
}

func (w *worker) Start(kind, request string, reply func(string, bool, error)) (stop func()) {
	j := &job{kind: kind, request: request, reply: reply}
	w.jobs = append(w.jobs, j)
	return func() { j.stopped = true }
}

// finish does the tasks that are waiting, but not those that their replies start.
func (w *worker) finish() {
	jobs := w.jobs
	w.jobs = nil
	for _, j := range jobs {
		reply := func(body string, final bool, err error) {
			if !j.stopped {
				j.reply(body, final, err)
			}
		}
		if w.broken {
			reply("", true, task.ErrWorker)
		} else if !j.stopped {
			body, err := w.thinker.Do(context.Background(), j.kind, j.request, func(body string) { reply(body, false, nil) })
			reply(body, true, err)
		}
	}
}

func (w *window) DownloadPicture(name string, position scene.Scene) {
	w.downloads[name] = fmt.Sprint(len(position.Stones), " stones")
}
