package transport

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"gyre/internal/online/link"
)

// The codes with which a connection is closed, so that both sides give the same reason.
const (
	codeClosed quic.ApplicationErrorCode = iota
	codeOversized
	codeFlooded
	codeUninvited
	codeBusy
)

// A peer that exceeds these rates is flooding, even if the reader keeps up. A match uses under a tenth of each.
const (
	messageRate   = 2 << 20  // bytes a second, as cost counts them
	messageBurst  = 48 << 20 // bytes
	datagramRate  = 1000     // a second
	datagramBurst = 5000
)

// flushPatience is how long queued messages get to arrive after Close.
const flushPatience = time.Second

// A quicLink is a link.Link over one QUIC connection. Messages go on its stream, each after its length in four bytes.
type quicLink struct {
	path
	inbox, outbox             queue
	hasMail                   chan struct{} // wakes the writer
	datagramsIn, datagramsOut chan []byte

	ended context.Context // its cause is the link's error
	end   context.CancelCauseFunc
	done  chan struct{} // closed once the connection has gone and release has returned
}

// newLink starts a link. It calls release when the connection has gone.
func newLink(p path, release func()) *quicLink {
	l := &quicLink{
		path:         p,
		hasMail:      make(chan struct{}, 1),
		datagramsIn:  make(chan []byte, 256),
		datagramsOut: make(chan []byte, 16),
		done:         make(chan struct{}),
	}
	l.ended, l.end = context.WithCancelCause(context.Background())
	go l.writeMessages()
	go l.writeDatagrams()
	go l.readDatagrams()
	go func() {
		l.end(l.explain(readMessages(l.stream, &l.inbox)))
		hangUp(l.conn, codeFor(l.Err()))
		release()
		close(l.done)
	}()
	return l
}

// Wait blocks until a link from this package has ended and told its peer, which takes at most a second after Close.
// A program calls it before it exits. For any other link it returns at once.
func Wait(l link.Link) {
	if own, ok := l.(*quicLink); ok {
		<-own.done
	}
}

// IsRelayed reports whether a link runs through a relay.
func IsRelayed(l link.Link) bool {
	own, ok := l.(*quicLink)
	return ok && own.isRelayed()
}

func (p path) isRelayed() bool {
	_, relayed := p.conn.RemoteAddr().(circuit)
	return relayed
}

func (l *quicLink) Receive() ([]byte, bool)         { return l.inbox.pop() }
func (l *quicLink) ReceiveDatagram() ([]byte, bool) { return poll(l.datagramsIn) }
func (l *quicLink) RTT() time.Duration              { return l.conn.ConnectionStats().SmoothedRTT }
func (l *quicLink) Err() error                      { return context.Cause(l.ended) }

func (l *quicLink) Send(message []byte) {
	switch {
	case l.Err() != nil:
	case len(message) > link.MaxMessage:
		l.abort(link.ErrOversized)
	case !l.outbox.push(message):
		l.abort(link.ErrFlooded)
	default:
		offer(l.hasMail, struct{}{})
	}
}

func (l *quicLink) SendDatagram(datagram []byte) {
	switch {
	case l.Err() != nil:
	case len(datagram) > link.MaxDatagram:
		l.abort(link.ErrOversized)
	default:
		displace(l.datagramsOut, datagram)
	}
}

// Close lets the writer end the stream after the last message. The peer hangs up once it has read that far.
func (l *quicLink) Close() {
	l.end(link.ErrClosed)
	time.AfterFunc(flushPatience, func() { hangUp(l.conn, codeClosed) })
}

// abort ends the link at once, and tells the peer why. It does not block.
func (l *quicLink) abort(reason error) {
	l.end(reason)
	go hangUp(l.conn, codeFor(reason))
}

func codeFor(reason error) quic.ApplicationErrorCode {
	switch {
	case errors.Is(reason, link.ErrOversized):
		return codeOversized
	case errors.Is(reason, link.ErrFlooded):
		return codeFlooded
	}
	return codeClosed
}

// hangUp closes a connection, unless it is closed already, and returns once the peer has been sent the code.
func hangUp(conn *quic.Conn, code quic.ApplicationErrorCode) {
	_ = conn.CloseWithError(code, "") // it always returns nil
}

// explain turns the error that ended the stream into one of the link's. The peer's own text is never repeated.
func (l *quicLink) explain(err error) error {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		switch closed.ErrorCode {
		case codeOversized:
			return link.ErrOversized
		case codeFlooded:
			return link.ErrFlooded
		}
		return link.ErrClosed
	}
	switch {
	case errors.Is(err, link.ErrOversized), errors.Is(err, link.ErrFlooded):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return link.ErrClosed
	case l.isRelayed():
		return fmt.Errorf("%w; it ran through a relay, which may have stopped", link.ErrLost)
	}
	return link.ErrLost
}

// readMessages fills a queue from a stream, and returns why it stopped.
func readMessages(stream io.Reader, inbox *queue) error {
	reader := bufio.NewReader(stream)
	allowance := rate.NewLimiter(messageRate, messageBurst)
	var header [4]byte
	for {
		if _, err := io.ReadFull(reader, header[:]); err != nil {
			return err
		}
		size := binary.BigEndian.Uint32(header[:])
		if size > link.MaxMessage {
			return link.ErrOversized
		}
		message := make([]byte, size)
		if _, err := io.ReadFull(reader, message); err != nil {
			return err
		}
		if !allowance.AllowN(time.Now(), cost(len(message))) || !inbox.push(message) {
			return link.ErrFlooded
		}
	}
}

// writeMessages empties the outbox into the stream until the link ends. Errors are left to the reader to explain.
func (l *quicLink) writeMessages() {
	writer := bufio.NewWriter(l.stream) // it keeps its first error, which Flush returns
	for closing := false; !closing; {
		select {
		case <-l.hasMail:
		case <-l.ended.Done():
			closing = true
		}
		for message, ok := l.outbox.pop(); ok; message, ok = l.outbox.pop() {
			_, _ = writer.Write(binary.BigEndian.AppendUint32(nil, uint32(len(message))))
			_, _ = writer.Write(message)
		}
		if writer.Flush() != nil {
			return
		}
	}
	// After an abort the stream stays open, or the peer could take its end for a polite goodbye.
	if errors.Is(l.Err(), link.ErrClosed) {
		_ = l.stream.Close()
	}
}

func (l *quicLink) readDatagrams() {
	allowance := rate.NewLimiter(datagramRate, datagramBurst)
	for {
		datagram, err := l.conn.ReceiveDatagram(l.ended)
		switch {
		case err != nil:
			return
		case len(datagram) > link.MaxDatagram:
			l.abort(link.ErrOversized)
		case !allowance.Allow():
			l.abort(link.ErrFlooded)
		default:
			displace(l.datagramsIn, datagram)
		}
	}
}

// writeDatagrams hands datagrams to QUIC, which blocks while the path is congested or out.
// Those that queue up meanwhile are stale, so all but the newest are dropped.
func (l *quicLink) writeDatagrams() {
	const stale = 20 * time.Millisecond
	for {
		select {
		case <-l.ended.Done():
			return
		case datagram := <-l.datagramsOut:
			start := time.Now()
			_ = l.conn.SendDatagram(datagram) // the reader reports a failed connection
			for len(l.datagramsOut) > 1 && time.Since(start) > stale {
				poll(l.datagramsOut)
			}
		}
	}
}
