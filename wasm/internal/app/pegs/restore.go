package pegs

import (
	"maps"
	"slices"
)

// restoreLayouts adds a backup's layouts as it would those of a CHESS.INI.
func (s *Screen) restoreLayouts(theirs map[string]stored) {
	s.load()
	index := s.index()
	for _, id := range slices.Sorted(maps.Keys(theirs)) {
		l, _ := theirs[id].layout() // the store has checked it
		s.add(l, index)
	}
}

// joinProgress keeps the better scores, and the game under way here if there is one.
func joinProgress(mine, theirs progress) progress {
	bests := results{better(mine.Best, theirs.Best), better(mine.BestHelped, theirs.BestHelped)}
	if mine.Jumps == "" {
		mine = theirs
	}
	mine.results = bests
	return mine
}
