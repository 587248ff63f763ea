package friend

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
)

// changed tells the player whatever is new in the match.
func (s *Screen) changed() {
	if s.match == nil {
		return
	}
	was, now := s.seen, s.match.View()
	wasMyTurn := s.myTurn()
	s.seen = now
	s.tick()

	switch before, after := len(was.Game.Moves()), len(now.Game.Moves()); {
	case now.Number != was.Number:
		s.began()
	case after > before:
		s.table.Clear()
		stones.Announce(s.Shell, now.Game)
	case after < before:
		s.table.Clear()
		s.Notify(s.T("friend.taken-back"))
	}
	if s.inviting && s.live() && now.Connection == link.Direct {
		s.Close() // the codes have done their work
	}
	if now.Step != was.Step && now.Number == was.Number {
		s.Say(s.opening())
	}
	if s.myTurn() && !wasMyTurn {
		s.Sound("turn")
		s.call(s.T("friend.your-move", s.friend()))
	}
	s.tellTalk(was, now)
	if now.Ending != peer.Unfinished && (was.Ending != now.Ending || was.Number != now.Number) {
		s.keep()
		s.entry().Celebrate(s.Shell, now.Game)
	}
	if trouble := s.trouble(now); trouble != "" && trouble != s.trouble(was) {
		s.Say(trouble)
	}
}

func (s *Screen) began() {
	if s.table.Clear(); s.inviting {
		s.Close()
	}
	s.Sound("notice")
	if s.seen.Settings.Swap2 {
		s.call(s.T("common.sentences", s.T("friend.began-swap2", s.friend()), s.opening()))
	} else {
		s.call(s.T("friend.began", s.friend(), s.T("side."+s.seen.Me.Colour.String())))
	}
}

func (s *Screen) tellTalk(was, now link.View) {
	if now.Request != was.Request && now.Request != peer.NoRequest && now.Asker == peer.Friend {
		s.Sound("notice")
		s.call(s.T("asks."+requests[now.Request], s.friend()))
	}
	if now.Refused != was.Refused && now.Refused != peer.NoRequest && now.Asker == peer.Me {
		s.Notify(s.T("friend.refused", s.friend()))
	}
	if phrase := now.Friend.Phrase; now.Friend.Said > was.Friend.Said && phrases[phrase] != "" {
		s.Sound("notice")
		s.Notify(s.T("friend.says", s.friend(), s.T(phrases[phrase])))
	}
}

// call gives news that needs an answer. Behind another screen, it offers the way here.
func (s *Screen) call(text string) {
	if s.front {
		s.Say(text)
	} else {
		s.Notify(text, s.Button("friend.go", func() { s.Show(s) }))
	}
}

func (s *Screen) friend() string { return cmp.Or(s.seen.Friend.Name, s.T("mode.friend")) }

// Alert is for the window's title, whichever screen is on show.
func (s *Screen) Alert() string {
	if s.myTurn() || s.live() && s.seen.Request != peer.NoRequest && s.seen.Asker == peer.Friend {
		return s.T("move.yours")
	}
	return ""
}

// entry is the game as the archive would hold it.
func (s *Screen) entry() archive.Entry {
	match := s.seen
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

// keep adds a game that has ended to the player's games.
func (s *Screen) keep() {
	if match, ok := s.matches.Load(s.match.ID()); ok && !s.entry().Empty() {
		archive.Shelf(s.Shell).Save(fmt.Sprintf("%s-%03d", match.Since, s.seen.Number), s.entry())
	}
}

// tick has the page redrawn when a running clock shows another second.
func (s *Screen) tick() {
	s.stopTick()
	now := s.match.View()
	for _, player := range []peer.Player{now.Me, now.Friend} {
		if player.Running && player.Clock > 0 {
			s.stopTick = s.Clock.After(player.Clock%time.Second+time.Millisecond, s.tick)
			return
		}
	}
}

// clock rounds up, so that 0:00 shows only once time has run out.
func clock(left time.Duration) string {
	seconds := int((max(left, 0) + time.Second - 1) / time.Second)
	return strconv.Itoa(seconds/60) + fmt.Sprintf(":%02d", seconds%60)
}
