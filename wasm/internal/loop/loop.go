// Package loop runs every change to the player's state on one goroutine.
package loop

import (
	"sync"
	"time"
)

// A Loop is a queue of actions. The browser's callbacks post to it, and never
// touch the state themselves.
type Loop struct {
	mu      sync.Mutex
	actions []func()
	wake    chan struct{}
}

// New makes an idle loop.
func New() *Loop { return &Loop{wake: make(chan struct{}, 1)} }

// Post queues an action. It never blocks, so a callback may call it.
func (l *Loop) Post(action func()) {
	l.mu.Lock()
	l.actions = append(l.actions, action)
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// Now is the time.
func (l *Loop) Now() time.Time { return time.Now() }

// After runs the action on the loop after d, unless cancel is called first.
// Call cancel on the loop.
func (l *Loop) After(d time.Duration, action func()) (cancel func()) {
	cancelled := false
	timer := time.AfterFunc(d, func() {
		l.Post(func() {
			if !cancelled {
				action()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// Run performs actions for ever, and calls redraw once after each burst.
func (l *Loop) Run(redraw func()) {
	for range l.wake {
		l.mu.Lock()
		actions := l.actions
		l.actions = nil
		l.mu.Unlock()
		for _, action := range actions {
			action()
		}
		redraw()
	}
}
