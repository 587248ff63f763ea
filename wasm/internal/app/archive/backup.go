package archive

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/store"
)

// JoinBackups tells the store how a backup joins this package's shelves.
func JoinBackups(s *shell.Shell) {
	MissedShelf(s) // the store knows only the shelves that have been named
	Shelf(s).RestoreBy(func(theirs map[string]Entry) { mergeGames(Shelf(s), theirs) })
}

// mergeGames adds the games that are not here. One that differs from its
// namesake goes beside it, under an id that a second restore finds again.
func mergeGames(games store.Shelf[Entry], theirs map[string]Entry) {
	known := map[string]bool{}
	text := func(entry Entry) []byte {
		data, _ := json.Marshal(entry)
		return data
	}
	for _, id := range games.IDs() {
		mine, _ := games.Load(id)
		known[string(text(mine))] = true
	}
	for id, entry := range theirs {
		if known[string(text(entry))] {
			continue
		}
		if _, taken := games.Load(id); taken {
			id = fmt.Sprintf("%s-%08x", id, crc32.ChecksumIEEE(text(entry)))
		}
		if _, taken := games.Load(id); !taken {
			games.Save(id, entry)
		}
	}
}
