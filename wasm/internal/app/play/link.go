package play

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/stones"
)

// OpenLink starts the position of a route. If it cannot, it changes nothing,
// and returns why in the player's language.
func (s *Screen) OpenLink(params url.Values) (problem string) {
	entry := archive.Entry{Mode: archive.Mode(cmp.Or(params.Get("mode"), string(archive.Local)))}
	size, sizeErr := strconv.Atoi(cmp.Or(params.Get("size"), "15"))
	entry.Size = size
	for _, param := range []struct {
		name string
		ok   bool
	}{
		{"mode", entry.Mode == archive.Local || entry.Mode == archive.Computer},
		{"size", sizeErr == nil},
		{"rule", entry.Rule.UnmarshalText([]byte(cmp.Or(params.Get("rule"), "freestyle"))) == nil},
		{"turn", entry.Turn.UnmarshalText([]byte(cmp.Or(params.Get("turn"), "black"))) == nil},
		{"black", entry.Black.UnmarshalText([]byte(params.Get("black"))) == nil},
		{"white", entry.White.UnmarshalText([]byte(params.Get("white"))) == nil},
		{"moves", entry.Moves.UnmarshalText([]byte(params.Get("moves"))) == nil},
	} {
		if !param.ok {
			return s.T("link.param", param.name, shorten(params.Get(param.name)))
		}
	}
	game, err := entry.Replay()
	if bad, ok := errors.AsType[*gomoku.MoveError](err); ok {
		return stones.BadMove(s.Shell, bad)
	} else if err != nil {
		return s.T("link.size")
	}
	if entry.Mode == archive.Computer {
		entry.Player = game.Turn()
	}
	s.Start(entry)
	return ""
}

func shorten(text string) string {
	if letters := []rune(text); len(letters) > 24 {
		return string(letters[:24]) + "…"
	}
	return text
}
