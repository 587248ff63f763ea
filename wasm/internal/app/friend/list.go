package friend

import (
	"cmp"
	"slices"

	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/view"
)

// Unfinished lists the matches to go back to, the latest first.
func (s *Screen) Unfinished() []view.Widget {
	type item struct {
		played int64
		widget view.Widget
	}
	var items []item
	for _, id := range s.matches.IDs() {
		entry, _ := s.matches.Load(id)
		match, err := link.Peek(entry.Match, s.Clock.Now())
		// A match between games is worth listing only while it is the open one.
		if err != nil || match.Phase == peer.Ended || match.Ending != peer.Unfinished && id != s.place.Match {
			continue
		}
		state := s.T("line.waiting")
		if match.Phase == peer.Playing {
			state = s.T(map[peer.Side]string{peer.Me: "move.yours", peer.Friend: "friend.their-move", peer.Nobody: "friend.between"}[match.Turn])
		}
		tile := view.Tile{
			Picture: stones.Thumbnail(match.Game), Title: cmp.Or(match.Friend.Name, s.T("mode.friend")) + " · " + state,
			Detail: s.describe(match.Settings), Choose: func() { s.resume(id) },
		}
		items = append(items, item{entry.Played, view.In(view.Entry, tile)})
	}
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(b.played, a.played) })
	widgets := make([]view.Widget, len(items))
	for i, item := range items {
		widgets[i] = item.widget
	}
	return widgets
}
