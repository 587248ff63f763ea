package friend

import (
	"cmp"
	"fmt"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/link"
)

// entry is the game as the archive would hold it.
func (s *Screen) entry(match link.View) archive.Entry {
	entry := archive.Entry{
		Mode: archive.Friend, Terms: termsOf(match.Settings), Moves: match.Game.Moves(),
		Player: cmp.Or(match.Me.Colour, gomoku.Black), Opponent: match.Friend.Name, Played: s.Clock.Now().UnixMilli(),
		Ending: map[peer.Ending]archive.Ending{
			peer.Resigned: archive.Resigned, peer.OutOfTime: archive.OutOfTime,
			peer.Agreed: archive.Agreed, peer.Abandoned: archive.Abandoned,
		}[match.Ending],
	}
	if entry.Ending != "" {
		entry.Winner = map[peer.Side]gomoku.Colour{peer.Me: entry.Player, peer.Friend: entry.Player.Other()}[match.Winner]
	}
	return entry
}

// keep follows a change of result in the player's games. A result can be undone
// by an event of the host's that crossed it.
func (s *Screen) keep(matchID string, was, now link.View) {
	if now.Ending == was.Ending && now.Winner == was.Winner && now.Number == was.Number {
		return
	}
	id, entry := s.gameID(matchID, now.Number), s.entry(now)
	if now.Ending == peer.Unfinished || entry.Empty() {
		archive.Shelf(s.Shell).Delete(id)
	} else {
		archive.Shelf(s.Shell).Save(id, entry)
	}
}

// gameID is where the archive keeps a game of a match, once it has ended.
func (s *Screen) gameID(matchID string, number int) string {
	match, _ := s.matches.Load(matchID)
	return fmt.Sprintf("%s-%03d", match.Since, number)
}
