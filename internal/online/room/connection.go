package room

import (
	"errors"
	"time"

	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
)

// What a guest may send. A player sends about 10 messages and 60 packets a second, and their tops before each match.
// The bursts allow for all that backs up in a long stall.
const (
	messageRate  = 100 // a second
	messageBurst = 1000
	byteRate     = 128 << 10
	byteBurst    = 8 << 20
	packetRate   = 200
	packetBurst  = 100
)

// connection is the host's end of a guest's link, with the guest's allowances.
type connection struct {
	link                     link.Link // nil while they are away
	messages, bytes, packets float64
}

func newConnection(l link.Link) connection {
	return connection{l, messageBurst, byteBurst, packetBurst}
}

func (c *connection) refill(elapsed time.Duration) {
	c.messages = min(messageBurst, c.messages+float64(messageRate*elapsed.Seconds()))
	c.bytes = min(byteBurst, c.bytes+float64(byteRate*elapsed.Seconds()))
	c.packets = min(packetBurst, c.packets+float64(packetRate*elapsed.Seconds()))
}

// receive returns the next message, if there is one, or the reason why the guest must go.
func (c *connection) receive() (message protocol.Message, ok bool, fault protocol.Reason) {
	data, ok := c.link.Receive()
	switch {
	case !ok && errors.Is(c.link.Err(), link.ErrOversized):
		return message, false, protocol.Malformed
	case !ok && errors.Is(c.link.Err(), link.ErrFlooded):
		return message, false, protocol.Flooded
	case !ok:
		return message, false, ""
	}
	c.messages--
	c.bytes -= float64(len(data))
	if c.messages < 0 || c.bytes < 0 {
		return message, false, protocol.Flooded
	}
	message, err := protocol.Decode(data)
	switch {
	case errors.Is(err, protocol.ErrVersion):
		return message, false, protocol.OtherVersion
	case err != nil:
		return message, false, protocol.Malformed
	}
	return message, true, ""
}

func (c *connection) send(message protocol.Message) {
	if c.link != nil {
		c.link.Send(protocol.Encode(message))
	}
}

func (c *connection) close(reason protocol.Reason) {
	c.send(protocol.Message{Bye: &protocol.Bye{Reason: reason}})
	if c.link != nil {
		c.link.Close()
		c.link = nil
	}
}
