package packet

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"gyre/internal/testing/check"
)

func TestTheSocketForWineCarriesPacketsTimesOutAndCloses(t *testing.T) {
	conn, err := listenAnotherWay(netip.MustParseAddrPort("127.0.0.1:0"), windows.WSAEOPNOTSUPP)
	check.OK(t, err)
	own := conn.LocalAddr().(*net.UDPAddr).AddrPort()
	_, err = listenAnotherWay(own, windows.WSAEOPNOTSUPP)
	check.Equal(t, "its port is taken", errors.Is(err, windows.WSAEADDRINUSE), true)

	_, err = conn.WriteToUDPAddrPort([]byte("hello"), own)
	check.OK(t, err)
	buffer := make([]byte, 64)
	size, from, err := conn.ReadFromUDPAddrPort(buffer)
	check.OK(t, err)
	check.Equal(t, "the packet", string(buffer[:size]), "hello")
	check.Equal(t, "its sender", from, own)

	check.OK(t, conn.SetReadDeadline(time.Now().Add(2*wakeEvery)))
	_, _, err = conn.ReadFromUDPAddrPort(buffer)
	check.Equal(t, "a read times out", errors.Is(err, os.ErrDeadlineExceeded), true)

	check.OK(t, conn.SetReadDeadline(time.Time{}))
	time.AfterFunc(2*wakeEvery, func() { _ = conn.Close() }) // the read tells
	_, _, err = conn.ReadFromUDPAddrPort(buffer)
	check.Equal(t, "closing ends a read", errors.Is(err, net.ErrClosed), true)
}
