package loop

import (
	"testing"
	"testing/synctest"
	"time"
)

// trace runs a loop in a bubble of fake time, and returns its notes, with a bar for each redraw.
func trace(t *testing.T, post func(l *Loop, note func(string) func())) (notes string) {
	synctest.Test(t, func(*testing.T) {
		l := New()
		note := func(text string) func() { return func() { notes += text } }
		post(l, note)
		go l.Run(note("|"))
		time.Sleep(time.Hour)
		synctest.Wait()
		close(l.wake)
	})
	return notes
}

func TestActionsRunInOrderWithOneRedrawABurst(t *testing.T) {
	got := trace(t, func(l *Loop, note func(string) func()) {
		l.After(time.Minute, note("d"))
		l.Post(note("a"))
		l.Post(func() { l.Post(note("c")) })
		l.Post(note("b"))
	})
	if got != "ab|c|d|" {
		t.Errorf("got %s", got)
	}
}

func TestCancelStopsEvenAnActionThatIsQueued(t *testing.T) {
	got := trace(t, func(l *Loop, note func(string) func()) {
		l.After(time.Second, note("cancelled early"))()
		cancel := l.After(time.Second, note("cancelled late"))
		l.Post(func() {
			time.Sleep(time.Minute)
			cancel()
		})
	})
	if got != "||" {
		t.Errorf("got %s", got)
	}
}
