package friend

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
)

// changed tells the player whatever is new in the match.
func (s *Screen) changed() {
	if s.tendPartings(); s.match == nil {
		return
	}
	was, wasMyTurn := s.seen, s.myTurn()
	s.seen = s.match.View()
	s.tick()
	if s.wanted != nil && !s.wanted() {
		s.Close()
	}
	s.keep(s.match.ID(), was, s.seen)
	s.noteParting(s.match.ID(), s.seen)

	news := slices.Concat(s.boardNews(was), s.talkNews(was), s.endNews(was))
	if s.myTurn() && !wasMyTurn {
		s.Sound("turn")
		news = append(news, s.T("friend.your-move", s.friend()))
	}
	// One message for it all, since each would replace the last.
	switch text := strings.Join(news, " "); {
	case text == "":
	case s.front:
		s.Say(text)
	default:
		s.Notify(text, s.Button("friend.go", s.Closing(func() { s.Show(s) })))
	}
}

func (s *Screen) boardNews(was link.View) (news []string) {
	now := s.seen
	before, after := len(was.Game.Moves()), len(now.Game.Moves())
	if before != after || now.Number != was.Number {
		s.table.Clear()
	}
	switch {
	case now.Number != was.Number:
		s.Sound("notice")
		if now.Settings.Swap2 {
			return []string{s.T("common.sentences", s.T("friend.began-swap2", s.friend()), s.opening())}
		}
		return []string{s.T("friend.began", s.friend(), s.T("side."+now.Me.Colour.String()))}
	case after > before && s.front: // elsewhere, it would seem a move on that screen's board
		stones.Announce(s.Shell, now.Game)
	case after < before:
		news = append(news, s.remark(peer.Friend, s.T("friend.taken-back")))
	}
	if now.Step != was.Step {
		news = append(news, s.opening())
	}
	return news
}

func (s *Screen) talkNews(was link.View) (news []string) {
	now := s.seen
	if now.Refused != was.Refused && now.Refused != peer.NoRequest && now.Asker == peer.Me {
		s.remark(peer.Friend, s.T("friend.quote", s.T("phrase.no")))
		news = append(news, s.T("friend.refused", s.friend()))
	}
	if key := phrases[now.Friend.Phrase]; now.Friend.Said > was.Friend.Said && key != "" {
		s.remark(peer.Friend, s.T("friend.quote", s.T(key)))
		news = append(news, s.T("friend.says", s.friend(), s.T(key)))
	}
	if s.asked() && (now.Request != was.Request || now.Asker != was.Asker) {
		news = append(news, s.T("asks."+requests[now.Request], s.friend()))
	}
	if news != nil {
		s.Sound("notice")
	}
	return news
}

func (s *Screen) endNews(was link.View) (news []string) {
	now := s.seen
	switch {
	case now.Ending == peer.Unfinished || now.Ending == was.Ending && now.Number == was.Number:
	case s.front:
		s.entry(now).Celebrate(s.Shell, now.Game)
	default:
		title, why := s.entry(now).Verdict(s.Shell, now.Game)
		s.Sound("notice")
		news = append(news, s.T("friend.over", s.friend()), s.T("common.sentences", title, why))
	}
	// A line that comes and goes is no reason to disturb another screen.
	if trouble := s.trouble(now); trouble != "" && trouble != s.trouble(was) && (s.front || now.Phase != was.Phase) {
		news = append(news, trouble)
	}
	return news
}

// A remark stands on a player's card for a while, where it hides no clock or button.
type remark struct {
	text  string
	until time.Time
}

func (s *Screen) remark(side peer.Side, text string) string {
	const lasts = 6 * time.Second
	s.remarks[side] = remark{text, s.Clock.Now().Add(lasts)}
	s.Clock.After(lasts, func() {}) // any action redraws
	return text
}

func (s *Screen) friend() string { return cmp.Or(s.seen.Friend.Name, s.T("mode.friend")) }

// Alert is for the window's title, whichever screen is on show.
func (s *Screen) Alert() string {
	if s.myTurn() || s.asked() {
		return s.T("move.yours")
	}
	return ""
}
