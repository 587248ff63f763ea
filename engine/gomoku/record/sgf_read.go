package record

import (
	"slices"
	"strconv"
	"strings"

	"stonepeg/engine/gomoku"
)

// ParseSGF reads the first game of an SGF text in UTF-8. It is for what SGF
// wrote, so MaxBytes does not apply, and moves after the end of the game are
// never more than a warning.
func ParseSGF(text string) (*Record, error) {
	s := sgfReader{builder: builder{library: true}}
	records, err := s.read(text)
	if err != nil {
		return nil, err
	}
	return records[0], nil
}

type sgfReader struct {
	builder
	rest   string
	decode func([]byte) string // for values, if the text is not yet UTF-8
	at     sgfCursor
	found  int // how many properties

	// setup is the one that the last game has now. A variation that starts
	// from any other is a game of its own, as in a collection of problems.
	setup *gomoku.Setup
}

type sgfCursor struct {
	cursor
	setup *gomoku.Setup // what the nodes on the way here have set up
}

func (s *sgfReader) read(text string) ([]*Record, error) {
	s.line, s.rest = 1, plainLineEnds(text)
	for {
		start := sgfStart(s.rest)
		between := s.rest
		if start >= 0 {
			between = s.rest[:start]
		}
		// Moves outside a tree mean that a parenthesis is missing or astray.
		if i := max(strings.Index(between, ";B["), strings.Index(between, ";W[")); i >= 0 {
			s.skip(i)
			return nil, s.fail(ErrSyntax, 0, s.rest)
		}
		switch {
		case start < 0 && len(s.games) == 0:
			return nil, &Error{Err: ErrFormat}
		case start < 0 && strings.TrimSpace(between) == "(":
			return nil, s.fail(ErrTruncated, 0, between)
		case start < 0:
			return s.finish()
		}
		s.skip(start)
		if err := s.tree(); err != nil {
			return nil, err
		}
	}
}

// tree reads from a parenthesis to the one that closes it.
func (s *sgfReader) tree() error {
	s.setup = &gomoku.Setup{Size: gomoku.DefaultSize}
	root, err := s.begin(*s.setup)
	s.at = sgfCursor{root, s.setup}
	var open []sgfCursor
	var list []property
	for nodes, opened := 0, false; err == nil; {
		switch {
		case s.rest == "":
			return s.fail(ErrTruncated, s.at.moves, "")
		case len(open) > MaxNodes+1, nodes > MaxNodes+1:
			return &Error{Err: ErrTooMany}
		case s.rest[0] == '(':
			open, opened = append(open, s.at), true
			s.skip(1)
		case s.rest[0] == ')':
			s.at, open = open[len(open)-1], open[:len(open)-1]
			if s.skip(1); len(open) == 0 {
				return nil
			}
		default:
			if s.rest[0] == ';' {
				s.skip(1)
			}
			if list, err = s.properties(list); err != nil {
				return err
			}
			// Remarks that open a variation are about its first move.
			heading := opened && nodes > 0 && strings.HasPrefix(s.rest, ";") && !slices.ContainsFunc(list, property.acts)
			if !heading {
				list, err = list[:0], s.node(list, nodes == 0)
			}
			nodes, opened = nodes+1, false
		}
	}
	return err
}

func (p property) isMove() bool  { return p.name == "B" || p.name == "W" }
func (p property) isStone() bool { return p.name == "AB" || p.name == "AW" || p.name == "AE" }
func (p property) acts() bool    { return p.isMove() || p.isStone() }

// colour is that of B, W, AB or AW; for AE it is None.
func (p property) colour() gomoku.Colour {
	return gomoku.Colour(strings.IndexByte("EBW", p.name[len(p.name)-1]))
}

// node applies properties, which may come in any order, in the one they need.
func (s *sgfReader) node(list []property, first bool) error {
	defer func(line int) { s.line = line }(s.line)
	for _, apply := range []func(property) error{s.size, s.stones, s.turn, s.move} {
		for _, p := range list {
			s.line = p.line
			if err := apply(p); err != nil {
				return err
			}
		}
	}
	game, node := s.at.game, s.at.node
	var extra strings.Builder
	last := ""
	for _, p := range list {
		switch p.name {
		case "B", "W", "AB", "AW", "AE", "PL", "SZ", "GM", "FF", "CA":
		case "C":
			s.join(&node.Comment, "\n", s.text(p))
		case "PB":
			game.Black = s.text(p)
		case "PW":
			game.White = s.text(p)
		case "RU":
			game.rules = s.text(p)
			game.Setup.Rule, _ = ruleNamed(game.rules)
		default:
			if p.name != last { // LB[…]LB[…] is common, but not SGF
				extra.WriteString(p.name)
			}
			last = p.name
			for value := range p.values() {
				extra.WriteString("[" + s.escaped(value) + "]")
			}
		}
	}
	if first {
		node = game.Root
	}
	// What a node without a move held stays a node of its own, since one node
	// may not have a property twice.
	s.join(&node.Extra, ";", extra.String())
	return nil
}

// escaped is a value in UTF-8.
func (s *sgfReader) escaped(value string) string {
	if s.decode == nil {
		return value
	}
	return escape(s.decode([]byte(unescape(value))))
}

func (s *sgfReader) text(p property) string {
	return unescape(s.escaped(strings.Join(slices.Collect(p.values()), "\n")))
}

// change gives the variation a set-up of its own, before its first move.
func (s *sgfReader) change(edit func(*gomoku.Setup)) error {
	setup := *s.at.setup
	setup.Black, setup.White = slices.Clone(setup.Black), slices.Clone(setup.White)
	edit(&setup)
	game := s.at.game
	if s.at.setup == s.setup && len(game.Root.Children) == 0 {
		game.Setup, s.setup = setup, &setup
		game.Setup.Rule, _ = ruleNamed(game.rules)
		game.Setup.Turn = game.first()
		s.at.setup = &setup
		return s.count(len(setup.Black) + len(setup.White))
	}
	setup.Rule = game.Setup.Rule
	root, err := s.begin(setup)
	if err != nil {
		return err
	}
	root.game.Black, root.game.White, root.game.rules = game.Black, game.White, game.rules
	s.at, s.setup = sgfCursor{root, &setup}, &setup
	return s.count(len(setup.Black) + len(setup.White))
}

func (s *sgfReader) size(p property) error {
	if p.name != "SZ" {
		return nil
	}
	text := strings.TrimSpace(s.text(p))
	width, height, both := strings.Cut(text, ":")
	size, _ := strconv.Atoi(width)
	switch setup := s.at.setup; {
	case both && width != height, size < gomoku.MinSize, size > gomoku.MaxSize:
		return s.fail(ErrBoardSize, 0, text)
	case size == setup.Size:
		return nil
	case s.at.moves+len(setup.Black)+len(setup.White) > 0:
		return s.fail(ErrSyntax, 0, p.name+p.source)
	}
	return s.change(func(setup *gomoku.Setup) { setup.Size = size })
}

func (s *sgfReader) turn(p property) error {
	if p.name != "PL" || s.at.moves > 0 { // later, each move says whose it is
		return nil
	}
	turn := gomoku.Black
	if text := strings.ToUpper(strings.TrimSpace(s.text(p))); text == "2" || strings.HasPrefix(text, "W") {
		turn = gomoku.White
	}
	return s.change(func(setup *gomoku.Setup) { setup.Turn = turn })
}

// stones applies AB, AW or AE. After the first move, added stones become moves.
func (s *sgfReader) stones(p property) error {
	if !p.isStone() {
		return nil
	}
	points, err := s.points(p)
	switch {
	case err != nil || len(points) == 0:
		return err
	case s.at.moves > 0 && p.name == "AE":
		return s.fail(ErrSetup, s.at.moves, p.name+p.source)
	case s.at.moves > 0:
		for _, point := range points {
			if err := s.playAs(p.colour(), point); err != nil {
				return err
			}
		}
		return nil
	}
	return s.change(func(setup *gomoku.Setup) {
		switch p.colour() {
		case gomoku.Black:
			setup.Black = append(without(setup.Black, points), points...)
		case gomoku.White:
			setup.White = append(without(setup.White, points), points...)
		default:
			setup.Black, setup.White = without(setup.Black, points), without(setup.White, points)
		}
	})
}

func without(stones, points []gomoku.Point) []gomoku.Point {
	return slices.DeleteFunc(stones, func(p gomoku.Point) bool { return slices.Contains(points, p) })
}

// points reads a list, in which "aa:cc" is a rectangle. None comes twice.
func (s *sgfReader) points(p property) ([]gomoku.Point, error) {
	var points []gomoku.Point
	var seen [gomoku.MaxSize][gomoku.MaxSize]bool
	for value := range p.values() {
		from, to, both := strings.Cut(value, ":")
		if !both {
			to = from
		}
		a, err := s.point(from, 0)
		if err != nil {
			return nil, err
		}
		b, err := s.point(to, 0)
		if err != nil {
			return nil, err
		}
		if a == gomoku.Pass || b == gomoku.Pass {
			continue
		}
		for y := max(a.Y, b.Y); y >= min(a.Y, b.Y); y-- {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				if !seen[y][x] {
					points, seen[y][x] = append(points, gomoku.Point{X: x, Y: y}), true
				}
			}
		}
		if err := s.count((max(a.X-b.X, b.X-a.X)+1)*(max(a.Y-b.Y, b.Y-a.Y)+1) - 1); err != nil {
			return nil, err
		}
	}
	return points, nil
}

// point reads a point of the board, or a pass, for the move with that number.
func (s *sgfReader) point(value string, number int) (gomoku.Point, error) {
	size := s.at.setup.Size
	value = strings.ToLower(strings.TrimSpace(value))
	if value == "" || value == "pass" || value == "tt" && size < 20 {
		return gomoku.Pass, nil
	}
	var p gomoku.Point
	if len(value) == 2 && isLetter(rune(value[0])) && isLetter(rune(value[1])) {
		p = gomoku.Point{X: int(value[0] - 'a'), Y: size - 1 - int(value[1]-'a')}
	} else if named, _ := gomoku.ParsePoints(excerpt(value)); len(named) == 1 {
		p = named[0]
	} else {
		return p, s.fail(ErrSyntax, number, value)
	}
	if p != gomoku.Pass && (p.Y < 0 || max(p.X, p.Y) >= size) {
		err := illegal(s.line, number, p, gomoku.ErrOffBoard)
		err.Text = value
		return p, err
	}
	return p, nil
}

func (s *sgfReader) move(p property) error {
	if !p.isMove() {
		return nil
	}
	if setup := s.at.setup; s.at.moves == 0 {
		// The first move says whose turn it is, unless PL did.
		turn := setup.Turn
		if turn == gomoku.None {
			turn = p.colour()
		}
		if len(s.at.game.Root.Children) == 0 && setup == s.setup {
			s.at.game.Setup.Turn = turn
		} else if !sameStart(*setup, s.at.game.Setup) {
			if err := s.change(func(setup *gomoku.Setup) { setup.Turn = turn }); err != nil {
				return err
			}
		}
	}
	for value := range p.values() {
		point, err := s.point(value, s.at.moves+1)
		if err != nil {
			return err
		}
		if err := s.playAs(p.colour(), point); err != nil {
			return err
		}
	}
	return nil
}

func sameStart(a, b gomoku.Setup) bool {
	return a.Size == b.Size && slices.Equal(a.Black, b.Black) && slices.Equal(a.White, b.White)
}

// playAs lets the other side pass first, if it is not c's turn.
func (s *sgfReader) playAs(c gomoku.Colour, p gomoku.Point) error {
	if (s.at.moves%2 == 0) != (c == s.at.game.first()) {
		if err := s.play(&s.at.cursor, gomoku.Pass); err != nil {
			return err
		}
	}
	return s.play(&s.at.cursor, p)
}
