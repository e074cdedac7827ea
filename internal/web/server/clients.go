package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientOf returns the address of whoever sent a request. Each proxy appends its peer to
// X-Forwarded-For, so the last address there that is not a trusted proxy cannot be forged.
func clientOf(r *http.Request, proxies []netip.Prefix) string {
	client, _ := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, ok := parseAddress(hop)
		if !ok || !among(proxies, client) {
			break
		}
		client = earlier
	}
	if client.Is6() { // a subscriber can use any address of a /64
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

// adviseOnProxy warns once if a client seems to be a proxy that web.proxies lacks.
func (s *Server) adviseOnProxy(r *http.Request, proxies []netip.Prefix) {
	peer, _ := parseAddress(r.RemoteAddr)
	if r.Header.Get("X-Forwarded-For") != "" && (peer.IsLoopback() || peer.IsPrivate()) && !among(proxies, peer) {
		s.proxyAdvice.Do(func() {
			s.log.Warn("all visitors behind this proxy share one allowance; add it to web.proxies", "proxy", peer)
		})
	}
}

func among(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an IP address, with a port or without.
func parseAddress(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), address.IsValid()
}
