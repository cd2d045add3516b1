package room

import (
	"errors"
	"fmt"

	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
)

// A Sentence is an error that can be shown to a player as it is.
type Sentence string

func (s Sentence) Error() string { return string(s) }

// ErrQuit is why a match ends for someone who has given it up.
const ErrQuit Sentence = "You left the match."

// Why a client's stay has ended, where the host did not say.
const (
	ErrLeft          Sentence = "You left the room."
	ErrLost          Sentence = "The connection to the host was lost, and did not come back within 30 seconds."
	ErrNoAnswer      Sentence = "The host's game did not answer. Check that their room is still open, and try again."
	ErrHostMalformed Sentence = "The host's game sent something that this one cannot read, so you have left the room."
	ErrHostFlooded   Sentence = "The host's game sent far too much, so you have left the room."
)

// Refusal returns what to tell someone whom the host has sent away.
func Refusal(reason protocol.Reason) Sentence {
	switch reason {
	case protocol.Closed:
		return "The host has closed the room."
	case protocol.Removed:
		return "The host has removed you from the room."
	case protocol.Declined:
		return "The host did not let you in."
	case protocol.Full:
		return "That room is full. It holds eight people."
	case protocol.Replaced:
		return "This profile is in that room already, from another window or computer. Choose another profile to join as well."
	case protocol.OtherSimulation, protocol.OtherVersion:
		return "The host has another version of Gyre, which would play the same match differently. You both need the same version."
	case protocol.Malformed, protocol.Flooded:
		return Sentence(fmt.Sprintf("The host's game put you out of the room, because %s.", faultOf(reason)))
	}
	return "The host has ended the connection."
}

func faultOf(reason protocol.Reason) string {
	if reason == protocol.Flooded {
		return "too many messages came at once"
	}
	return "a message could not be read"
}

// fatal returns the sentence for a link's error, or nil if it is worth trying to rejoin.
func fatal(err error) error {
	switch {
	case errors.Is(err, link.ErrOversized):
		return ErrHostMalformed
	case errors.Is(err, link.ErrFlooded):
		return ErrHostFlooded
	}
	return nil
}
