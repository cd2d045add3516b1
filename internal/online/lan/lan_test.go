package lan

import (
	"net/netip"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
	"gyre/internal/testing/check"
)

// Nothing here opens a socket. Browsing is tested in test/network, in namespaces.

func TestANetworksBroadcastAddress(t *testing.T) {
	for prefix, want := range map[string]string{
		"192.168.1.7/24": "192.168.1.255", "10.1.2.3/20": "10.1.15.255", "10.0.0.1/32": "invalid IP", "2001:db8::1/16": "invalid IP",
	} {
		got, _ := Network{netip.MustParsePrefix(prefix), true}.broadcast()
		check.Equal(t, prefix, got.String(), want)
	}
}

func TestWhichAddressesArePublic(t *testing.T) {
	for address, want := range map[string]bool{
		"203.0.113.9": true, "2001:db8::1": true, "192.168.0.1": false, "100.64.0.1": false, "169.254.1.1": false, "fd00::1": false, "0.0.0.0": false,
	} {
		check.Equal(t, address, IsPublic(netip.MustParseAddr(address)), want)
	}
}

func TestTheListIsBoundedMergedAndForgetful(t *testing.T) {
	var seen list
	now := time.Unix(0, 0)
	answer := func(computer, port, secret byte) {
		from := netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, 0, 0, computer}), 1+uint16(port))
		seen.add(now, from, packet.Packet{Secret: packet.Token{computer, secret}})
	}
	for port := range byte(100) {
		answer(0, port, port)
	}
	check.Equal(t, "the games of one computer", len(seen.games(now)), maxGamesPerAddress)
	for computer := range byte(200) {
		answer(computer, 0, 0)
	}
	check.Equal(t, "the games of many", len(seen.games(now)), maxGames)

	now = now.Add(forgetAfter + time.Second)
	answer(1, 0, 7)
	answer(1, 1, 7)
	games := seen.games(now)
	check.Equal(t, "the games later", len(games), 1)
	check.Equal(t, "its second address", games[0].Invite.Addresses[1], invite.At(netip.MustParseAddrPort("10.0.0.1:2")))
}

func TestANameIsOneVisibleLine(t *testing.T) {
	for name, want := range map[string]string{
		" Zoë's\n\troom ": "Zoë's room", "a\u202eb\x00\xff\x1b": "ab", "\u200b": "A game", "80% ##spin": "80% ##spin",
		"x" + strings.Repeat("é", 99): "x" + strings.Repeat("é", 31),
	} {
		check.Equal(t, "the name", CleanName(name), want)
	}
}

func FuzzCleanName(f *testing.F) {
	f.Add("Zoë's\nroom\xff")
	f.Fuzz(func(t *testing.T, name string) {
		clean := CleanName(name)
		if clean == "" || len(clean) > packet.MaxName || !utf8.ValidString(clean) || strings.ContainsFunc(clean, unicode.IsControl) {
			t.Errorf("%q becomes %q", name, clean)
		}
	})
}
