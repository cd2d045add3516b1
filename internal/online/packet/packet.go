// Package packet is the format of the UDP packets that are not QUIC: those to and from a relay, those that punch
// through routers, and those that find games on a LAN.
//
// A packet starts with its kind, the version and an eight-byte id, and every version keeps that header. Kinds are
// below 64, which no QUIC packet starts with, so both can share a socket. No reply is longer than its request.
package packet

import (
	"encoding/binary"
	"errors"
	"net/netip"
)

// Version is the version of this format.
const Version = 1

// RelayPort is the UDP port of a relay whose address gives none.
const RelayPort = 27400

// Sizes, in bytes.
const (
	HeaderSize = 10
	MaxPayload = 1400
	MaxName    = 64
	MaxSize    = HeaderSize + MaxPayload
)

// Kind says what a packet is for, and so which fields it has.
type Kind byte

// The kinds. Their numbers are on the wire. The id of a request is random, and its reply repeats it.
const (
	Register   Kind = 1  // host to relay: open Room, or keep it open
	Join       Kind = 2  // guest to relay: give me a circuit to Room
	Refused    Kind = 3  // relay to either: no, for Reason; the same in every version
	Challenge  Kind = 4  // relay to either: ask again with this Cookie, to show that the address is yours
	Registered Kind = 5  // relay to host: the room is open
	Joined     Kind = 6  // relay to guest: you have Circuit, and the host is at Address
	Introduce  Kind = 7  // relay to host: a guest at Address has Circuit; the id is that of Register
	Leave      Kind = 8  // host to relay: close Room
	Data       Kind = 9  // through the relay, either way: Payload is a QUIC packet; the id is the circuit
	Punch      Kind = 10 // host to guest, to open the host's router; the id is the circuit
	Query      Kind = 11 // broadcast: who has a game?
	Answer     Kind = 12 // host to whoever asked: a game called Name, which Secret knocks at
)

// Reason is why a relay refused.
type Reason byte

// The reasons. Their numbers are on the wire.
const (
	WrongVersion Reason = 1
	RelayFull    Reason = 2 // it has all the rooms that it allows, in all or for this address
	NoRoom       Reason = 3
	RoomFull     Reason = 4
	RoomTaken    Reason = 5 // another owner has a room with this id
)

// A Token is 128 bits that cannot be guessed.
type Token [16]byte

// A Packet has the fields of every kind. Those that its kind lacks are zero.
type Packet struct {
	Kind    Kind
	ID      uint64
	Cookie  Token
	Room    Token
	Owner   Token // known only to the host, so that nobody else can move or close the room
	Secret  Token
	Circuit uint64 // one guest's path through a relay
	Address netip.AddrPort
	Reason  Reason
	Name    string // at most MaxName bytes, not yet checked as text
	Payload []byte // shares the memory that was parsed
}

// The reasons for which Parse fails.
var (
	ErrMalformed = errors.New("the packet is malformed")
	ErrVersion   = errors.New("the packet is of another version")
)

// IsQUIC reports whether a datagram is for QUIC instead of this package.
func IsQUIC(data []byte) bool { return len(data) > 0 && data[0] >= 64 }

const (
	tokenSize   = len(Token{})
	addressSize = 18
)

// bodySize returns the limits on what follows a kind's header. They are crossed for an unknown kind.
func bodySize(kind Kind) (least, most int) {
	exactly := func(size int) (int, int) { return size, size }
	switch kind {
	case Register, Leave:
		return exactly(3 * tokenSize)
	case Join:
		return exactly(2 * tokenSize)
	case Refused:
		return exactly(1)
	case Challenge:
		return exactly(tokenSize)
	case Registered, Punch:
		return exactly(0)
	case Joined, Introduce:
		return exactly(8 + addressSize)
	case Data:
		return 1, MaxPayload
	case Query: // padded to the size of the longest answer
		return exactly(tokenSize + MaxName)
	case Answer:
		return tokenSize, tokenSize + MaxName
	}
	return 1, 0
}

// Append appends the packet's bytes to a buffer.
func (p Packet) Append(buffer []byte) []byte {
	buffer = binary.BigEndian.AppendUint64(append(buffer, byte(p.Kind), Version), p.ID)
	switch p.Kind {
	case Register, Leave:
		return append(append(append(buffer, p.Cookie[:]...), p.Room[:]...), p.Owner[:]...)
	case Join:
		return append(append(buffer, p.Cookie[:]...), p.Room[:]...)
	case Refused:
		return append(buffer, byte(p.Reason))
	case Challenge:
		return append(buffer, p.Cookie[:]...)
	case Joined, Introduce:
		address := p.Address.Addr().As16()
		buffer = binary.BigEndian.AppendUint64(buffer, p.Circuit)
		return binary.BigEndian.AppendUint16(append(buffer, address[:]...), p.Address.Port())
	case Data:
		return append(buffer, p.Payload...)
	case Query:
		return append(buffer, make([]byte, tokenSize+MaxName)...)
	case Answer:
		return append(append(buffer, p.Secret[:]...), p.Name...)
	}
	return buffer
}

// Parse reads a packet. With ErrVersion it still returns the kind and the id, so that the sender can be told.
func Parse(data []byte) (Packet, error) {
	if len(data) < HeaderSize || IsQUIC(data) {
		return Packet{}, ErrMalformed
	}
	p := Packet{Kind: Kind(data[0]), ID: binary.BigEndian.Uint64(data[2:])}
	if data[1] != Version && p.Kind != Refused {
		return p, ErrVersion
	}
	body := data[HeaderSize:]
	least, most := bodySize(p.Kind)
	if len(body) < least || len(body) > most {
		return Packet{}, ErrMalformed
	}
	switch p.Kind {
	case Register, Leave:
		p.Cookie = Token(body)
		p.Room = Token(body[tokenSize:])
		p.Owner = Token(body[2*tokenSize:])
	case Join:
		p.Cookie = Token(body)
		p.Room = Token(body[tokenSize:])
	case Refused:
		p.Reason = Reason(body[0])
	case Challenge:
		p.Cookie = Token(body)
	case Joined, Introduce:
		p.Circuit = binary.BigEndian.Uint64(body)
		p.Address = netip.AddrPortFrom(netip.AddrFrom16([16]byte(body[8:])).Unmap(), binary.BigEndian.Uint16(body[24:]))
	case Data:
		p.Payload = body
	case Answer:
		p.Secret = Token(body)
		p.Name = string(body[tokenSize:])
	}
	return p, nil
}
