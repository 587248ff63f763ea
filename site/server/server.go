// Package server serves the built site and, on the same port, the MQTT
// rendezvous through which two players find each other.
package server

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"time"
)

// config points the page at this server's own rendezvous, and at no public
// service. The broker's URL is relative, so it holds behind any proxy.
const config = `{"brokers":["mqtt"],"iceServers":[]}`

const (
	idleTimeout     = time.Minute
	downloadTimeout = 10 * time.Minute // the game, at 50 kbit/s
	shutdownTimeout = 3 * time.Second
	maxHeaderBytes  = 16 << 10
)

// Serve serves site on listener until ctx is done. It then closes every
// connection, giving downloads a moment to finish, and returns nil.
func Serve(ctx context.Context, listener net.Listener, site fs.FS, limits Limits) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	broker, err := newBroker(ctx, limits)
	if err != nil {
		return errors.Join(err, listener.Close())
	}

	mux := http.NewServeMux()
	mux.Handle("GET /", files(site))
	mux.Handle("GET /mqtt", broker)
	mux.HandleFunc("GET /config.json", serveConfig)
	server := &http.Server{
		Handler:        mux,
		ReadTimeout:    limits.Patience,
		WriteTimeout:   downloadTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
	}

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(newGate(listener, limits)) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}

	grace, cancelGrace := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancelGrace()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func serveConfig(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-cache")
	_, _ = io.WriteString(w, config) // a client that has left needs no answer
}
