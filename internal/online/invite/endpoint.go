package invite

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// maxName is the longest host name that an invite holds, in bytes.
const maxName = 100

// An Endpoint is a UDP port at an IP address or at a host name. The zero Endpoint is none.
type Endpoint struct {
	Addr netip.Addr // valid only if Name is empty
	Name string
	Port uint16
}

// At returns the endpoint of an address.
func At(address netip.AddrPort) Endpoint {
	return Endpoint{Addr: address.Addr().Unmap().WithZone(""), Port: address.Port()}
}

// ParseEndpoint reads an address or a host name, with or without a port. It looks nothing up.
// The name "localhost" becomes 127.0.0.1, and an empty host, as in ":4000", becomes the unspecified address.
func ParseEndpoint(text string, defaultPort uint16) (Endpoint, error) {
	text = strings.TrimSpace(text)
	endpoint := Endpoint{Port: defaultPort}
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
	} else {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil {
			return Endpoint{}, fmt.Errorf("the port in %q must be a number up to 65535", text)
		}
		endpoint.Port = uint16(number)
	}
	host = strings.ToLower(host)
	address, err := netip.ParseAddr(host)
	switch {
	case err == nil:
		endpoint.Addr = address.Unmap().WithZone("")
	case host == "" && port != "":
		endpoint.Addr = netip.IPv6Unspecified()
	case host == "localhost":
		endpoint.Addr = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	case isHostName(host):
		endpoint.Name = host
	default:
		return Endpoint{}, fmt.Errorf("%q is not an address; write one like 192.0.2.7:4000 or club.example:4000", text)
	}
	return endpoint, nil
}

// isHostName reports whether the text is a DNS name in lower case. One that ends in a number is a mistyped address.
func isHostName(text string) bool {
	labels := strings.Split(text, ".")
	for _, label := range labels {
		if label == "" || strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return false
		}
	}
	return len(text) <= maxName && strings.Trim(labels[len(labels)-1], "0123456789") != ""
}

// IsValid reports whether the endpoint names one port of one computer, as those in an invite must.
func (e Endpoint) IsValid() bool {
	if e.Name != "" {
		return e.Port != 0 && isHostName(e.Name)
	}
	return e.Port != 0 && (e.Addr.IsGlobalUnicast() || e.Addr.IsLoopback() || e.Addr.IsLinkLocalUnicast())
}

// String returns the endpoint as ParseEndpoint reads it.
func (e Endpoint) String() string {
	if e.Name != "" {
		return fmt.Sprintf("%s:%d", e.Name, e.Port)
	}
	return netip.AddrPortFrom(e.Addr, e.Port).String()
}
