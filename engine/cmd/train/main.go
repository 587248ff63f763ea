// Train makes the Gomoku engine's weights from its own games.
//
//	train play [-weights FILE] [-games N] [-nodes N] [-seed N] >> GAMES
//	train fit [-epochs N] -o FILE GAMES...
//	train openings -weights FILE [-count N] [-rule R] [-size N]
//
// Without -weights, play starts from knowing nothing but the rules. It writes
// each game as it ends, so it may be stopped at any time.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/internal/eval"
	"stonepeg/engine/internal/search"
	"stonepeg/engine/internal/train"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(*flag.FlagSet, []string) error{"play": play, "fit": fit, "openings": openings}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: train play|fit|openings -h")
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError), os.Args[2:]); err != nil {
		log.Fatal("train: ", err)
	}
}

func load(file string) (*eval.Weights, error) {
	if file == "" {
		return new(eval.Weights), nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return eval.Decode(data)
}

// openings prints even positions, for matches.
func openings(flags *flag.FlagSet, args []string) error {
	var setup gomoku.Setup
	file := flags.String("weights", "", "the weights to judge with")
	count := flags.Int("count", 100, "how many")
	flags.IntVar(&setup.Size, "size", gomoku.DefaultSize, "of the board")
	flags.TextVar(&setup.Rule, "rule", setup.Rule, "freestyle, standard or renju")
	_ = flags.Parse(args) // it exits on an error
	weights, loadErr := load(*file)
	_, setupErr := gomoku.NewGame(setup)
	if err := errors.Join(loadErr, setupErr); err != nil {
		return err
	}
	searcher, random := search.New(weights, 1<<20), rand.New(rand.NewPCG(1, 0))
	for range *count {
		fmt.Println(gomoku.FormatPoints(train.Opening(searcher, setup, 20_000, 50, random).Moves()))
	}
	return nil
}

func play(flags *flag.FlagSet, args []string) error {
	file := flags.String("weights", "", "the weights to play with")
	games := flags.Int("games", 1000, "how many games")
	nodes := flags.Int("nodes", 3000, "nodes a move")
	seed := flags.Uint64("seed", rand.Uint64(), "for the openings")
	_ = flags.Parse(args) // it exits on an error
	weights, err := load(*file)
	if err != nil {
		return err
	}
	searcher, random := search.New(weights, 64**nodes), rand.New(rand.NewPCG(*seed, 0))
	for range *games {
		if _, err := fmt.Println(train.Play(searcher, *nodes, random)); err != nil {
			return err
		}
	}
	return nil
}

func fit(flags *flag.FlagSet, args []string) error {
	out := flags.String("o", "", "where to write the weights")
	epochs := flags.Int("epochs", 6, "passes over the games")
	_ = flags.Parse(args) // it exits on an error
	if *out == "" || flags.NArg() == 0 {
		return errors.New("fit needs -o and some files of games")
	}
	var games []train.Game
	for _, name := range flags.Args() {
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(data)) {
			game, err := train.ParseGame(line)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			games = append(games, game)
		}
	}
	weights := train.Fit(games, *epochs, rand.New(rand.NewPCG(1, 0)), func(p train.Progress) {
		log.Printf("epoch %d of %d positions: value %.4f (unseen %.4f), policy %.3f (unseen %.3f, %.1f%% guessed)",
			p.Epoch, p.Samples, p.Seen.Value, p.Unseen.Value, p.Seen.Policy, p.Unseen.Policy, 100*p.Unseen.Guessed)
	})
	return os.WriteFile(*out, weights.Encode(), 0o600)
}
