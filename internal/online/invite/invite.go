// Package invite is the code that a host gives to friends: where the room is, and the secret that opens it.
//
// The text is "GYRE", a digit for the version, two digits for the number of bytes that follow, and then a body and
// its checksum. Digits are in Crockford's base 32. Every version keeps this envelope, and may change only the body.
package invite

import (
	"encoding/binary"
	"net/netip"
)

// MaxAddresses is how many of the host's addresses an invite holds.
const MaxAddresses = 4

// A Secret is 128 bits that cannot be guessed. It lets its holder into one room.
type Secret [16]byte

// An Invite says how to reach a room and get in. Invites may be compared with ==.
type Invite struct {
	Secret Secret
	// Addresses is where the host may be reached directly. Unused entries are zero, and come last.
	Addresses [MaxAddresses]Endpoint
	// Relay is zero if the host uses none.
	Relay Endpoint
}

// Add appends an address, unless it is not valid, is there already, or does not fit.
func (i *Invite) Add(address Endpoint) {
	for index, held := range i.Addresses {
		if held == address || !address.IsValid() {
			return
		}
		if held == (Endpoint{}) {
			i.Addresses[index] = address
			return
		}
	}
}

// The body of version 1 is the secret and then the endpoints, each of which starts with a tag made of these bits.
const (
	tagIPv4     = 0 // four bytes follow
	tagIPv6     = 1 // sixteen bytes follow
	tagName     = 2 // a length and a name follow
	tagRelay    = 4
	tagSamePort = 8 // the port is that of the endpoint before; otherwise two bytes for it come last
)

func (i Invite) body() []byte {
	body := append([]byte(nil), i.Secret[:]...)
	var lastPort uint16
	for index, endpoint := range append(i.Addresses[:], i.Relay) {
		if !endpoint.IsValid() {
			continue
		}
		var tag byte
		if index == MaxAddresses {
			tag |= tagRelay
		}
		if endpoint.Port == lastPort {
			tag |= tagSamePort
		}
		switch {
		case endpoint.Name != "":
			body = append(append(body, tag|tagName, byte(len(endpoint.Name))), endpoint.Name...)
		case endpoint.Addr.Is4():
			body = append(append(body, tag|tagIPv4), endpoint.Addr.AsSlice()...)
		default:
			body = append(append(body, tag|tagIPv6), endpoint.Addr.AsSlice()...)
		}
		if endpoint.Port != lastPort {
			body = binary.BigEndian.AppendUint16(body, endpoint.Port)
		}
		lastPort = endpoint.Port
	}
	return body
}

// readBody accepts only what body writes, so that each invite has one text.
func readBody(body []byte) (read Invite, ok bool) {
	rest := body
	take := func(count int) []byte { // past the end it gives zeros, which the comparison below refuses
		taken := make([]byte, count)
		rest = rest[copy(taken, rest):]
		return taken
	}
	read.Secret = Secret(take(len(read.Secret)))
	var port uint16
	for len(rest) > 0 {
		var endpoint Endpoint
		tag := take(1)[0]
		switch tag &^ (tagRelay | tagSamePort) {
		case tagIPv4:
			endpoint.Addr = netip.AddrFrom4([4]byte(take(4)))
		case tagIPv6:
			endpoint.Addr = netip.AddrFrom16([16]byte(take(16))).Unmap()
		case tagName:
			endpoint.Name = string(take(int(take(1)[0])))
		}
		if tag&tagSamePort == 0 {
			port = binary.BigEndian.Uint16(take(2))
		}
		endpoint.Port = port
		if tag&tagRelay != 0 {
			read.Relay = endpoint
		} else {
			read.Add(endpoint)
		}
	}
	return read, string(read.body()) == string(body)
}
