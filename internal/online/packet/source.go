package packet

import "net/netip"

// Source returns what one sender's limits are counted by: an IPv4 address, or the IPv6 subnet within which a
// computer can take any address that it likes.
func Source(address netip.Addr) netip.Prefix {
	source, _ := address.Prefix(min(address.BitLen(), 64)) // the length is always in range
	return source
}
