// Package words puts phrases into the player's language.
package words

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"stonepeg/assets"
)

// A Language is a language tag, such as "zh-Hans".
type Language string

// Languages are the columns of assets/words, in order.
var Languages = []Language{"en", "zh-Hans", "zh-Hant"}

// A Book holds the phrases of one language by key.
type Book map[string]string

// Open reads the phrases of a language, or English if there is no such language.
func Open(language Language) Book {
	column := 1 + max(slices.Index(Languages, language), 0)
	book := Book{}
	for _, row := range rows() {
		if column < len(row) {
			book[row[0]] = row[column]
		}
	}
	return book
}

func rows() [][]string {
	var rows [][]string
	// The files are compiled in, so reading them cannot fail.
	names, _ := fs.Glob(assets.Words, "words/*.tsv")
	for _, name := range names {
		data, _ := assets.Words.ReadFile(name)
		for line := range strings.Lines(string(data)) {
			if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
				rows = append(rows, strings.Split(line, "\t"))
			}
		}
	}
	return rows
}

// T is the phrase with that key, its {0}, {1}… filled in. If the first argument
// is 1, the singular under key+".one" is preferred.
func (b Book) T(key string, args ...any) string {
	phrase, ok := b[key]
	if !ok {
		return key
	}
	if len(args) == 0 {
		return phrase
	}
	if singular, ok := b[key+".one"]; ok && args[0] == 1 {
		phrase = singular
	}
	// Not a strings.Replacer, which is slow to build: each redraw names every cell.
	var text strings.Builder
	text.Grow(len(phrase) + 8)
	for i := 0; i < len(phrase); i++ {
		if rest := phrase[i:]; len(rest) >= 3 && rest[0] == '{' && rest[2] == '}' && int(rest[1]-'0') < len(args) {
			text.WriteString(textOf(args[rest[1]-'0']))
			i += 2
		} else {
			text.WriteByte(phrase[i])
		}
	}
	return text.String()
}

// textOf is fmt.Sprint, with a short cut for a point's name.
func textOf(arg any) string {
	if named, ok := arg.(fmt.Stringer); ok {
		return named.String()
	}
	return fmt.Sprint(arg)
}
