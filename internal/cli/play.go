package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"syscall"

	"former/internal/reading"
	"former/internal/web/server"
)

type playCommand struct {
	Listen string `placeholder:"HOST:PORT" default:"127.0.0.1:8081" help:"Where to serve the pages (default: ${default})."`
}

func (*playCommand) Help() string {
	return `Serves a board to play on in a browser, with a coach and an archive of past dates,
until Ctrl-C. It keeps each par that it finds under data_dir. Today's board is
offered on loopback, and elsewhere only with web.today. With no host in --listen,
it also prints this computer's addresses on the network.

Examples:

    former play
    former play --listen :8081      for a phone on the same network`
}

func (c *playCommand) Run(a *App) error {
	if _, err := net.ResolveTCPAddr("tcp", c.Listen); err != nil || c.Listen == "" {
		return usagef(`--listen: not an address to listen on; write it as "127.0.0.1:8081", or ":8081" for every interface`)
	}
	st, err := a.OpenToWrite()
	if err != nil {
		return err
	}
	defer st.Close()
	listener, err := new(net.ListenConfig).Listen(a.Context, "tcp", c.Listen)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%w; choose another port with --listen", err)
	} else if err != nil {
		return err
	}
	defer listener.Close()

	address := *listener.Addr().(*net.TCPAddr)
	settings := a.Config.Web
	settings.Today = settings.Today || address.IP.IsLoopback()
	calendar := a.Calendar(st)
	calendar.Coach.Budget.LimitHeap()
	fmt.Fprint(a.Stdout, whereToPlay(address, hostAddresses()))
	return server.New(reading.New(calendar, a.Log), settings, a.Log).Serve(a.Context, listener)
}

// A hostAddress is an IP address of one of this computer's network interfaces.
type hostAddress struct {
	ip            net.IP
	interfaceName string
}

// hostAddresses lists the addresses of the interfaces that are connected. It leaves
// out any interface that cannot be read, since the pages are served all the same.
func hostAddresses() (all []hostAddress) {
	const connected = net.FlagUp | net.FlagRunning
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&connected != connected {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok {
				all = append(all, hostAddress{network.IP, i.Name})
			}
		}
	}
	return all
}

// whereToPlay returns the lines that give the pages' URLs. For a listener on every
// interface, the lines include the URLs that another device can open. IPv6 addresses
// are long to type, so they are given only if the host has no IPv4 address to offer.
func whereToPlay(listener net.TCPAddr, host []hostAddress) string {
	const first = "Play at %s (Ctrl-C stops it)\n"
	url := func(ip net.IP) string {
		return fmt.Sprintf("http://%s/", &net.TCPAddr{IP: ip, Port: listener.Port, Zone: listener.Zone})
	}
	if !listener.IP.IsUnspecified() {
		return fmt.Sprintf(first, url(listener.IP))
	}
	var ipv4, ipv6 string
	for _, address := range host {
		if !address.ip.IsGlobalUnicast() { // private addresses count as global; loopback and link-local do not
			continue
		}
		line := fmt.Sprintf("From a phone on the same network: %s (%s)\n", url(address.ip), address.interfaceName)
		if address.ip.To4() != nil {
			ipv4 += line
		} else {
			ipv6 += line
		}
	}
	return fmt.Sprintf(first, url(net.IPv4(127, 0, 0, 1))) + cmp.Or(ipv4, ipv6, "Found no network address for a phone to use.\n")
}
