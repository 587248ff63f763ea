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
	ErrSettings = errors.New("no game can be played with these settings")
	ErrTurn     = errors.New("it is not this player's turn")
	ErrNotNow   = errors.New("that cannot be done now")
)

// ErrStranger says that a packet did not come from the other player.
var ErrStranger = errors.New("not a packet from the other player")
