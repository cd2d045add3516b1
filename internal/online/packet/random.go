package packet

import (
	"crypto/rand"
	"encoding/binary"
)

// NewToken returns a random token.
func NewToken() (token Token) {
	_, _ = rand.Read(token[:]) // it never fails
	return token
}

// NewID returns a random id for a request or a circuit.
func NewID() uint64 {
	token := NewToken()
	return binary.BigEndian.Uint64(token[:])
}
