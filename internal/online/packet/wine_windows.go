package packet

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/windows"
)

// listenAnotherWay opens a socket under Wine, where package net cannot: it insists on SIO_UDP_NETRESET, which Wine 8
// does not have. Any other failure is returned as it is.
func listenAnotherWay(address netip.AddrPort, failure error) (Conn, error) {
	if !errors.Is(failure, windows.WSAEOPNOTSUPP) {
		return nil, failure
	}
	conn, err := listenBlocking(address)
	if err != nil && address.Addr() == netip.IPv6Unspecified() && !errors.Is(err, windows.WSAEADDRINUSE) {
		conn, err = listenBlocking(netip.AddrPortFrom(netip.IPv4Unspecified(), address.Port()))
	}
	return conn, os.NewSyscallError("listen", err)
}

// wakeEvery is how often a read that is waiting looks at its deadline, and at whether the socket was closed.
const wakeEvery = 20 * time.Millisecond

// A blockingConn is a Conn made of plain Winsock calls.
type blockingConn struct {
	handle   windows.Handle
	local    netip.AddrPort
	deadline atomic.Pointer[time.Time] // for reads

	inUse  sync.RWMutex // calls share it, so that the handle is never closed, and reused, beneath one
	closed atomic.Bool
}

func listenBlocking(address netip.AddrPort) (Conn, error) {
	family := int32(windows.AF_INET6)
	if address.Addr().Is4() {
		family = windows.AF_INET
	}
	// Without the overlapped flag, a read that is waiting would hold up every write.
	handle, err := windows.WSASocket(family, windows.SOCK_DGRAM, windows.IPPROTO_UDP, nil, 0, windows.WSA_FLAG_OVERLAPPED|windows.WSA_FLAG_NO_HANDLE_INHERIT)
	if err != nil {
		return nil, err
	}
	c := &blockingConn{handle: handle, local: address}
	c.deadline.Store(new(time.Time))
	if err := c.bind(); err != nil {
		_ = c.Close() // nothing was sent
		return nil, err
	}
	return c, nil
}

func (c *blockingConn) bind() error {
	err := errors.Join(c.setOption(windows.SO_RCVTIMEO, int(wakeEvery.Milliseconds())), c.setOption(windows.SO_BROADCAST, 1))
	if err == nil && c.local.Addr() == netip.IPv6Unspecified() {
		err = windows.SetsockoptInt(c.handle, windows.IPPROTO_IPV6, windows.IPV6_V6ONLY, 0)
	}
	if err != nil {
		return err
	}
	if err := windows.Bind(c.handle, c.toSystem(c.local)); err != nil {
		return err
	}
	bound, err := windows.Getsockname(c.handle)
	c.local = fromSystem(bound)
	return err
}

// use makes a call on the handle, unless it has been closed.
func (c *blockingConn) use(call func() error) error {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	if c.closed.Load() {
		return net.ErrClosed
	}
	return call()
}

func (c *blockingConn) ReadFromUDPAddrPort(into []byte) (int, netip.AddrPort, error) {
	for {
		if deadline := *c.deadline.Load(); !deadline.IsZero() && !time.Now().Before(deadline) {
			return 0, netip.AddrPort{}, os.ErrDeadlineExceeded
		}
		var size int
		var from windows.Sockaddr
		err := c.use(func() (err error) {
			size, from, err = windows.Recvfrom(c.handle, into, 0)
			return err
		})
		// A reset only says that an earlier packet found no listener.
		if !errors.Is(err, windows.WSAETIMEDOUT) && !errors.Is(err, windows.WSAECONNRESET) {
			return max(size, 0), fromSystem(from), err
		}
	}
}

func (c *blockingConn) WriteToUDPAddrPort(data []byte, to netip.AddrPort) (int, error) {
	if c.local.Addr().Is4() && !to.Addr().Unmap().Is4() {
		return 0, windows.WSAEAFNOSUPPORT
	}
	if err := c.use(func() error { return windows.Sendto(c.handle, data, 0, c.toSystem(to)) }); err != nil {
		return 0, err
	}
	return len(data), nil
}

func (c *blockingConn) Close() error {
	if c.closed.Swap(true) {
		return net.ErrClosed
	}
	c.inUse.Lock()
	defer c.inUse.Unlock()
	return windows.Closesocket(c.handle)
}

func (c *blockingConn) SetReadDeadline(t time.Time) error {
	return c.use(func() error {
		c.deadline.Store(&t)
		return nil
	})
}

func (c *blockingConn) LocalAddr() net.Addr           { return net.UDPAddrFromAddrPort(c.local) }
func (c *blockingConn) SetReadBuffer(size int) error  { return c.setOption(windows.SO_RCVBUF, size) }
func (c *blockingConn) SetWriteBuffer(size int) error { return c.setOption(windows.SO_SNDBUF, size) }

func (c *blockingConn) setOption(option, value int) error {
	return c.use(func() error { return windows.SetsockoptInt(c.handle, windows.SOL_SOCKET, option, value) })
}

// toSystem gives an address in the socket's own family.
func (c *blockingConn) toSystem(address netip.AddrPort) windows.Sockaddr {
	if c.local.Addr().Is4() {
		return &windows.SockaddrInet4{Addr: address.Addr().As4(), Port: int(address.Port())}
	}
	zone, _ := strconv.ParseUint(address.Addr().Zone(), 10, 32) // none is zone 0
	return &windows.SockaddrInet6{Addr: address.Addr().As16(), Port: int(address.Port()), ZoneId: uint32(zone)}
}

func fromSystem(address windows.Sockaddr) netip.AddrPort {
	switch a := address.(type) {
	case *windows.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(a.Addr), uint16(a.Port))
	case *windows.SockaddrInet6:
		ip := netip.AddrFrom16(a.Addr)
		if a.ZoneId != 0 {
			ip = ip.WithZone(strconv.FormatUint(uint64(a.ZoneId), 10))
		}
		return netip.AddrPortFrom(ip, uint16(a.Port))
	}
	return netip.AddrPort{}
}
