package relay

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
	"time"

	"gyre/internal/online/packet"
)

// A cookie is good for the period in which it was made, and the next.
const cookiePeriod = time.Minute

// A cookieKey makes and checks the cookies that verify an address, so that the relay need not remember them.
type cookieKey packet.Token

func (k cookieKey) cookie(now time.Time, address netip.AddrPort) packet.Token {
	ip := address.Addr().As16()
	text := binary.BigEndian.AppendUint16(ip[:], address.Port())
	text = binary.BigEndian.AppendUint64(text, uint64(now.Truncate(cookiePeriod).Unix()))
	mac := hmac.New(sha256.New, k[:])
	mac.Write(text)
	return packet.Token(mac.Sum(nil))
}

func (k cookieKey) verifies(now time.Time, address netip.AddrPort, cookie packet.Token) bool {
	return same(cookie, k.cookie(now, address)) || same(cookie, k.cookie(now.Add(-cookiePeriod), address))
}

// same compares tokens in a time that says nothing about where they differ.
func same(a, b packet.Token) bool { return hmac.Equal(a[:], b[:]) }
