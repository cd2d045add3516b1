package states

import (
	"gyre/engine"
	"gyre/states/internal/club"
	"gyre/states/internal/route"
)

// buildClub makes the screens of a tournament.
func (f *Factory) buildClub(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	needs := club.Needs{UI: s.UI, Log: s.Log, Pool: s.Pool, Viewport: f.viewport, Profile: f.profile, Tasks: f.tasks, Now: s.Now}
	if id == engine.Tournaments {
		return &club.List{Needs: needs, Inbox: f.inbox}, nil
	}
	if id == engine.TournamentEditor {
		return club.NewEditor(needs, f.inbox, f.seeds, argument)
	}
	if argument == (route.RoomTournament{}) {
		return club.NewRoomBracket(needs, f.online), nil
	}
	saved, err := route.Argument[route.Tournament](argument)
	return club.NewBracket(needs, string(saved)), err
}
