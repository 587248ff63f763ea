package friend

import (
	"slices"
	"time"

	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/link"
)

// partingLimit is how long a friend who never comes back is called.
const partingLimit = 7 * 24 * time.Hour

// A parting is a match whose game has ended, and whose friend may not know it.
// The player has no reason to open it again, so it runs unseen until the friend
// has heard. An unfinished game must not: a move could start the player's clock.
type parting struct {
	match *link.Match
	seen  link.View
}

// noteParting keeps the stored list of partings true of a match.
func (s *Screen) noteParting(id string, match link.View) (parts bool) {
	parts = match.Unheard && match.Ending != peer.Unfinished
	stored := s.storedPlace()
	if at := slices.Index(stored.Partings, id); parts && at < 0 {
		stored.Partings = append(stored.Partings, id)
		s.places.Save("", stored)
	} else if !parts && at >= 0 {
		stored.Partings = slices.Delete(stored.Partings, at, at+1)
		s.places.Save("", stored)
	}
	return parts
}

// wakePartings takes up those that an earlier page left.
func (s *Screen) wakePartings() {
	for _, id := range s.storedPlace().Partings {
		if s.isOpen(id) || s.partings[id] != nil {
			continue
		}
		if !s.playedWithin(id, partingLimit) {
			s.noteParting(id, link.View{})
		} else if match, err := link.Resume(s.world, id); err == nil {
			s.partings[id] = &parting{match, match.View()}
		}
	}
}

// tendPartings closes those that the friend has heard of. The friend's last move
// may still change a result.
func (s *Screen) tendPartings() {
	for id, p := range s.partings {
		was := p.seen
		p.seen = p.match.View()
		s.keep(id, was, p.seen)
		if !s.noteParting(id, p.seen) {
			delete(s.partings, id)
			p.match.Close()
		}
	}
}

// reopen is link.Resume, for a match that may be running as a parting.
func (s *Screen) reopen(id string) (*link.Match, error) {
	if p := s.partings[id]; p != nil {
		delete(s.partings, id)
		return p.match, nil
	}
	return link.Resume(s.world, id)
}
