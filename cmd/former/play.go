package main

import (
	"errors"
	"fmt"
	"net"
	"syscall"

	"former/internal/puzzles"
	"former/internal/store"
	"former/internal/web"
)

type playCommand struct {
	Listen string `placeholder:"HOST:PORT" default:"127.0.0.1:8081" help:"Where to serve the pages (default: ${default})."`
}

func (*playCommand) Help() string {
	return `Serves a board to play on in a browser, with a coach and an archive of past dates,
until Ctrl-C. It keeps each par that it finds under data_dir. Today's board is
offered on loopback, and elsewhere only with web.today.

Examples:

    former play
    former play --listen :8081      for a phone on the same network`
}

func (c *playCommand) Run(a *app) error {
	if _, err := net.ResolveTCPAddr("tcp", c.Listen); err != nil || c.Listen == "" {
		return usagef(`--listen: not an address to listen on; write it as "127.0.0.1:8081", or ":8081" for every interface`)
	}
	st, err := store.Open(a.ctx, a.config.DataDir)
	if err != nil {
		return err
	}
	defer st.Close()
	listener, err := new(net.ListenConfig).Listen(a.ctx, "tcp", c.Listen)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%w; choose another port with --listen", err)
	} else if err != nil {
		return err
	}
	defer listener.Close()

	address := *listener.Addr().(*net.TCPAddr)
	settings := a.config.Web
	settings.Today = settings.Today || address.IP.IsLoopback()
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(a.stdout, "Play at http://%s/ (Ctrl-C stops it)\n", &address)
	service := puzzles.New(st, a.config.Solver.Options(), a.config.Solver.Timeout, a.log)
	return web.New(service, settings, a.log).Serve(a.ctx, listener)
}
