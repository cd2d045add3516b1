package states

import (
	"fmt"

	"gyre/engine"
	"gyre/states/internal/route"
	"gyre/states/internal/workshop"
)

// buildWorkshop makes the screens in which tops and stadiums are made.
func (f *Factory) buildWorkshop(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	u := s.UI
	switch id {
	case engine.Workshop:
		return &workshop.Workshop{UI: u, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile, Tasks: f.tasks, Memory: &f.workshop}, nil
	case engine.TopEditor:
		top, err := route.Argument[route.EditTop](argument)
		return &workshop.TopEditor{UI: u, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile, Duel: f.duel, ID: string(top)}, err
	case engine.StadiumEditor:
		stadium, err := route.Argument[route.EditStadium](argument)
		return &workshop.StadiumEditor{UI: u, Backdrop: f.backdrop, Inbox: f.inbox, Profile: f.profile, Duel: f.duel, ID: string(stadium)}, err
	case engine.Import:
		request, err := route.Argument[route.Import](argument)
		return &workshop.Import{UI: u, Viewport: f.viewport, Profile: f.profile, Pool: s.Pool, Uploads: s.Uploads, Log: s.Log, Request: request}, err

	}
	return nil, fmt.Errorf("%v is no screen", id)
}
