package gomoku

import (
	"errors"
	"slices"
)

// A Seat is a player of the Swap2 opening, before colours are settled.
type Seat uint8

// The seats.
const (
	Opener Seat = iota
	Responder
)

// A Step is what the Swap2 opening is waiting for.
type Step uint8

// The steps, in order. The two in the middle follow AddTwo only.
const (
	PlaceThree   Step = iota // the opener places black, white, black
	ChooseOrAdd              // the responder takes a colour, or adds two
	PlaceTwo                 // the responder places white, black
	ChooseColour             // the opener takes a colour
	Settled                  // play goes on, White first
)

// A Choice is an answer to ChooseOrAdd or ChooseColour.
type Choice uint8

// The choices.
const (
	TakeBlack Choice = iota
	TakeWhite
	AddTwo
)

var choiceNames = []string{"black", "white", "add-two"}

func (c Choice) String() string { return nameOf(c, choiceNames) }

// MarshalText writes "black", "white" or "add-two".
func (c Choice) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (c *Choice) UnmarshalText(text []byte) error { return named(c, text, choiceNames) }

// ErrChoice says that a choice is not on offer at this step.
var ErrChoice = errors.New("that choice is not on offer")

// Swap2 is the choices made so far in a Swap2 opening. Its stones are the first
// moves of an ordinary Game, so the methods take how many have been played.
type Swap2 []Choice

// Next says who must do what. Once Settled, the seat is the one to move.
func (s Swap2) Next(stones int) (Seat, Step) {
	switch {
	case stones < 3:
		return Opener, PlaceThree
	case len(s) == 0:
		return Responder, ChooseOrAdd
	case s.Colour(Opener) != None:
		if (s.Colour(Opener) == Black) == (stones%2 == 0) {
			return Opener, Settled
		}
		return Responder, Settled
	case stones < 5:
		return Responder, PlaceTwo
	}
	return Opener, ChooseColour
}

// Choose adds a choice, if it is on offer.
func (s Swap2) Choose(stones int, c Choice) (Swap2, error) {
	_, step := s.Next(stones)
	if step == ChooseOrAdd && c <= AddTwo || step == ChooseColour && c < AddTwo {
		return append(slices.Clip(s), c), nil
	}
	return s, ErrChoice
}

// Colour is the colour that a seat plays, or None until that is settled.
func (s Swap2) Colour(seat Seat) Colour {
	if len(s) == 0 || s[len(s)-1] == AddTwo {
		return None
	}
	chooser, taken := Responder, Black
	if len(s) > 1 {
		chooser = Opener
	}
	if s[len(s)-1] == TakeWhite {
		taken = White
	}
	if seat == chooser {
		return taken
	}
	return taken.Other()
}

// Undo keeps the choices that were made with at most that many stones down.
func (s Swap2) Undo(stones int) Swap2 {
	switch {
	case stones < 3:
		return nil
	case stones < 5:
		return s[:min(len(s), 1)]
	}
	return s
}
