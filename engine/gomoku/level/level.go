// Package level names the strengths that package ai plays at. It stands apart
// so that a program can offer them without linking the engine.
package level

import (
	"fmt"
	"slices"
)

// A Level is a strength of play. The zero value is none.
type Level uint8

// The levels. Each scores 65–90% against the one before: see docs/engine.md.
const (
	Beginner Level = iota + 1
	Classic
	Casual
	Keen
	Club
	Strong
	Expert
	Master
	Champion
)

var names = []string{"", "beginner", "classic", "casual", "keen", "club", "strong", "expert", "master", "champion"}

// All lists the levels, the weakest first.
func All() []Level {
	var all []Level
	for l := Beginner; l <= Champion; l++ {
		all = append(all, l)
	}
	return all
}

func (l Level) String() string {
	if l > Champion {
		return fmt.Sprint(uint8(l))
	}
	return names[l]
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("no level is called %q", text)
	}
	*l = Level(i)
	return nil
}
