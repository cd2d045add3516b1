package states

import (
	"fmt"

	"gyre/engine"
)

// buildChallenges makes the screens of the challenges.
func (f *Factory) buildChallenges(id engine.StateID, _ engine.Payload) (engine.GameState, error) {
	return nil, fmt.Errorf("%v is no screen", id)
}
