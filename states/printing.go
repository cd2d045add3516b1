package states

import (
	"fmt"

	"gyre/engine"
)

// buildPrinting makes the screens that print a top and fit a stadium.
func (f *Factory) buildPrinting(id engine.StateID, _ engine.Payload) (engine.GameState, error) {
	return nil, fmt.Errorf("%v is no screen", id)
}
