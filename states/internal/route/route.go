// Package route is the payloads that screens of different groups hand each other:
// the arguments that open a screen, and the results that come back from one.
package route

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/input"
)

// Argument converts a payload to the type that a screen needs, or returns an error.
func Argument[T engine.Payload](payload engine.Payload) (T, error) {
	argument, ok := payload.(T)
	if !ok {
		return argument, fmt.Errorf("its argument is %T, where it needs %T", payload, argument)
	}
	return argument, nil
}

// payload makes a struct that embeds it an engine.Payload.
type payload struct{}

// Payload implements engine.Payload.
func (payload) Payload() {}

// Opponent opens Selection with a kind of player in the second seat.
type Opponent uint8

// The opponents.
const (
	AsBefore Opponent = iota
	Computer
	Friend // and a person in the first seat too
)

// Payload implements engine.Payload.
func (Opponent) Payload() {}

// EditTop opens TopEditor on the top with this id.
type EditTop string

// Payload implements engine.Payload.
func (EditTop) Payload() {}

// EditStadium opens StadiumEditor on the stadium with this id.
type EditStadium string

// Payload implements engine.Payload.
func (EditStadium) Payload() {}

// Import opens the import screen on one or more models.
type Import struct {
	payload
	Paths     []string        // of files that the player has brought; or else
	Kept      blueprint.Model // one that the profile has
	Top       string          // the id of the top to fit it to; empty for a new one
	Kind      parts.Kind
	KindGiven bool // otherwise it is guessed
}

// Analyse opens Analysis with a top in the first seat.
type Analyse struct {
	payload
	Top       string // its id
	Direction parts.Direction
}

// Watch opens Viewer on the replay at this path.
type Watch string

// Payload implements engine.Payload.
func (Watch) Payload() {}

// Rebind opens the screen that asks for a slot's new control.
type Rebind input.Slot

// Payload implements engine.Payload.
func (Rebind) Payload() {}

// Browse opens Browser, whose result is a File unless the player leaves it.
type Browse struct {
	payload
	Title   string
	Accepts func(name string) bool
}

// File is the path that was chosen in Browser.
type File string

// Payload implements engine.Payload.
func (File) Payload() {}

// Question opens Dialog, whose result is Confirmed if the player confirms.
type Question struct {
	payload
	Title, Text string
	Dismiss     string // the label of the safe answer, which leaving gives too
	Confirm     string // that of the other; empty for a mere notice
	Retry       string // that of a third, which is then the default; usually empty
}

// Unsaved opens the Dialog that is shown when the game cannot save as it quits.
type Unsaved struct {
	payload
	Cause error
}

// Confirmed is the result of a Question that the player confirmed.
type Confirmed struct{ payload }
