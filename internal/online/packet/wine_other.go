//go:build !windows

package packet

import "net/netip"

// listenAnotherWay returns the failure as it is, since only Wine has one that can be got round.
func listenAnotherWay(_ netip.AddrPort, failure error) (Conn, error) { return nil, failure }
