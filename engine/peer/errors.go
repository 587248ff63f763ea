package peer

import "errors"

// Why a link, a code or a saved match cannot be read.
var (
	ErrMangled = errors.New("damaged or cut short")
	ErrNewer   = errors.New("made by a newer version: update to play")
	ErrNoCode  = errors.New("the text holds no code")
)

// Why a match has ended for good, or cannot start.
var (
	ErrFull    = errors.New("this game has two players")
	ErrIllegal = errors.New("the other side broke the rules")
	ErrHistory = errors.New("the two sides disagree on what has happened")
	ErrFlood   = errors.New("too many messages")
)

// Why an action is refused. A move may also fail with an error of package gomoku.
var (
	ErrNotNow   = errors.New("that cannot be done now")
	errSettings = errors.New("no game can be played with these settings")
	errTurn     = errors.New("it is not this player's turn")
)

var errStranger = errors.New("not a packet from the other player")
