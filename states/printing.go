package states

import (
	"fmt"

	"gyre/engine"
	"gyre/states/internal/maker"
	"gyre/states/internal/route"
)

// buildPrinting makes the screens that print a top and fit a stadium.
func (f *Factory) buildPrinting(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	switch id {
	case engine.Print:
		top, err := route.Argument[route.Print](argument)
		return &maker.Print{UI: s.UI, Viewport: f.viewport, Profile: f.profile, Tasks: f.tasks, Pool: s.Pool, Uploads: s.Uploads, ID: string(top)}, err
	case engine.StadiumImport:
		path, err := route.Argument[route.ImportStadium](argument)
		return &maker.StadiumImport{UI: s.UI, Viewport: f.viewport, Profile: f.profile, Pool: s.Pool, Log: s.Log, Path: string(path)}, err
	}
	return nil, fmt.Errorf("%v is no screen", id)
}
