package states

import (
	"gyre/engine"
	"gyre/states/internal/challenges"
)

// buildChallenges makes the screens of the challenges.
func (f *Factory) buildChallenges(id engine.StateID, argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	if id == engine.Challenges {
		return &challenges.List{UI: s.UI, Viewport: f.viewport, Inbox: f.inbox, Profile: f.profile}, nil
	}
	needs := challenges.Needs{UI: s.UI, Mixer: s.Mixer, Log: s.Log, Viewport: f.viewport, Profile: f.profile, Preferences: f.preferences}
	return challenges.NewPlay(needs, argument)
}
