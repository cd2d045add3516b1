package transport

import (
	"errors"
	"fmt"
)

// The kinds of failure. An error from Host, Dial or Browse wraps one of these, or the error of its context.
var (
	ErrConfig           = errors.New("an address in the config cannot be used")
	ErrNoNetwork        = errors.New("there is no network")
	ErrNoAnswer         = errors.New("the host did not answer")
	ErrWrongInvite      = errors.New("the invite is not for the room that answered")
	ErrVersion          = errors.New("the host has another version of the transport")
	ErrBusy             = errors.New("the host has too many connections")
	ErrRoomGone         = errors.New("the relay has no such room")
	ErrRelayUnreachable = errors.New("the relay did not answer")
	ErrRelayFull        = errors.New("the relay is full")
	ErrRelayVersion     = errors.New("the relay is of another version")
)

// A failure has a kind for programs and a text for the player.
type failure struct {
	kind error
	text string
}

func (f failure) Error() string { return f.text }
func (f failure) Unwrap() error { return f.kind }

func fail(kind error, format string, values ...any) error {
	return failure{kind, fmt.Sprintf(format, values...)}
}
