package record

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"stonepeg/engine/gomoku"
)

// The limits of a file. Its games, moves and set-up stones count as nodes.
const (
	MaxBytes = 16 << 20
	MaxNodes = 1_000_000
)

// Read recognises a file by its content, and returns its games: at least one.
// Every line of each can be played from its Setup. Any error is an *Error.
//
// Detect guesses the encoding of a sample, and returns its decoder.
func Read(data []byte, detect func(sample []byte) func([]byte) string) ([]*Record, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Err: ErrTooLarge}
	}
	if isRenLib(data) {
		return readRenLib(data, detect)
	}
	decode := detect(telling(data))
	text := strings.TrimPrefix(decode(data), "\ufeff")
	switch {
	case isPSQ(text):
		return readPSQ(text)
	case sgfStart(text) < 0:
		return readText(text)
	}
	// In GBK and Big5 a character may end in the byte of \ or ]. Most writers
	// leave it alone, but some escape it, or cut a character in half. The wrong
	// reading misses the end of a value, and so finds fewer properties.
	decoded, bytewise := sgfReader{}, sgfReader{decode: decode}
	records, err := decoded.read(text)
	if (err != nil || bytes.Contains(data, []byte(`\\]`))) && !utf8.Valid(data) {
		if others, otherErr := bytewise.read(string(data)); otherErr == nil && (err != nil || bytewise.found > decoded.found) {
			records, err = others, nil
		}
	}
	return records, err
}

// telling skips the ASCII that a file starts with, which says nothing of its
// encoding, and may be longer than a detector looks.
func telling(data []byte) []byte {
	first := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
	if first < 1 || bytes.IndexByte(data, 0) >= 0 {
		return data
	}
	return data[first-1:]
}

// A builder grows the trees of one file, within the limits.
type builder struct {
	games   []*Record
	library bool // a line may go on after the end, even where there is no other
	line    int  // where the reader is
	nodes   int
	origin  []origin
	joined  map[*string]*strings.Builder
}

// An origin is the line that a node was read from.
type origin struct {
	node *Node
	line int
}

// A cursor is a place in a tree being read.
type cursor struct {
	game  *Record
	node  *Node
	moves int
}

func (b *builder) fail(why error, move int, text string) error {
	return &Error{b.line, move, excerpt(text), why}
}

func (b *builder) count(nodes int) error {
	if b.nodes += nodes; b.nodes > MaxNodes+1 { // the first root is free
		return &Error{Err: ErrTooMany}
	}
	return nil
}

func (b *builder) begin(setup gomoku.Setup) (cursor, error) {
	setup.Turn = max(setup.Turn, gomoku.Black)
	game := New(setup)
	b.games = append(b.games, game)
	return cursor{game: game, node: game.Root}, b.count(1)
}

// play moves c on. Refusing points off the board at once bounds the children
// of a node, and so the cost of Add.
func (b *builder) play(c *cursor, p gomoku.Point) error {
	if size := c.game.Setup.Size; p != gomoku.Pass && (min(p.X, p.Y) < 0 || max(p.X, p.Y) >= size) {
		return illegal(b.line, c.moves+1, p, gomoku.ErrOffBoard)
	}
	parent, had := c.node, len(c.node.Children)
	c.node = parent.Add(p)
	c.moves++
	if len(parent.Children) == had {
		return nil
	}
	if b.line > 0 {
		b.origin = append(b.origin, origin{c.node, b.line})
	}
	return b.count(1)
}

// join adds text to a field, in linear time however often it is called.
func (b *builder) join(field *string, separator, text string) {
	switch {
	case text == "" || text == *field:
		return
	case *field == "":
		*field = text
		return
	case b.joined == nil:
		b.joined = map[*string]*strings.Builder{}
	}
	whole := b.joined[field]
	if whole == nil {
		whole = new(strings.Builder)
		whole.WriteString(*field)
		b.joined[field] = whole
	}
	whole.WriteString(separator)
	whole.WriteString(text)
	*field = whole.String()
}
