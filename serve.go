// Stonepeg serves the built game, and the rendezvous where friends meet.
// It is optional: any static host can serve the game instead.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"syscall"

	"stonepeg/site/server"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "stonepeg:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	limits := server.DefaultLimits()
	flags := flag.NewFlagSet("stonepeg", flag.ExitOnError)
	addr := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; :8080 opens the game to your network")
	dir := flags.String("dir", "dist", "the `directory` of the built site")
	flags.IntVar(&limits.Connections, "connections", limits.Connections, "the most connections at once")
	flags.IntVar(&limits.PerAddress, "per-address", limits.PerAddress, "the most connections from one address")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected %q: name the site with -dir, and the address with -addr", flags.Arg(0))
	}
	if limits.Connections < 1 || limits.PerAddress < 1 {
		return errors.New("-connections and -per-address must be at least 1")
	}

	// Unlike os.DirFS, a root follows no link out of its directory.
	root, err := os.OpenRoot(*dir)
	if err != nil {
		return fmt.Errorf("no site to serve (run make build, or set -dir): %w", err)
	}
	defer root.Close()
	if _, err := fs.Stat(root.FS(), "index.html"); err != nil {
		return fmt.Errorf("no site in %s (run make build, or set -dir): %w", *dir, err)
	}

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", *addr)
	if err != nil {
		return err
	}
	fmt.Fprint(out, server.Directions(listener.Addr()))
	return server.Serve(ctx, listener, root.FS(), limits)
}
