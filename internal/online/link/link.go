// Package link is the contract between a room and whatever carries its bytes: a real connection, a pipe within one
// program, or a simulated network.
package link

import (
	"errors"
	"time"
)

// The limits of what a link carries, in bytes.
const (
	MaxMessage  = 4 << 20
	MaxDatagram = 1000
)

// A Link joins a guest to a host. It is polled from one goroutine, and none of its methods blocks.
// It owns the slices that it is given, and the caller owns those that it returns.
type Link interface {
	// Send queues a message, which arrives whole and in order unless the link fails.
	Send(message []byte)
	// Receive returns the next message, if one has arrived. Those that came before a failure can still be read.
	Receive() (message []byte, ok bool)
	// SendDatagram sends a packet that may be lost or overtaken. If packets back up, only the newest is kept.
	SendDatagram(packet []byte)
	// ReceiveDatagram returns the next packet, if one has arrived.
	ReceiveDatagram() (packet []byte, ok bool)
	// RTT is the smoothed time for a round trip.
	RTT() time.Duration
	// Err is nil until the link has ended, and then wraps one of this package's errors.
	Err() error
	// Close ends the link. Messages that are already queued get a second to arrive first.
	Close()
}

// The ways in which a link ends.
var (
	ErrClosed    = errors.New("the connection was closed")
	ErrLost      = errors.New("the connection was lost")
	ErrOversized = errors.New("a message was over the size limit")
	ErrFlooded   = errors.New("messages came faster than they could be read")
)
