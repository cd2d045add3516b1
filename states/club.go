package states

import (
	"fmt"

	"gyre/engine"
)

// buildClub makes the screens of a tournament.
func (f *Factory) buildClub(id engine.StateID, _ engine.Payload) (engine.GameState, error) {
	return nil, fmt.Errorf("%v is no screen", id)
}
