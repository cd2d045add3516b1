package states

import (
	"path/filepath"

	"gyre/engine"
	"gyre/states/internal/replays"
	"gyre/states/internal/route"
)

// buildViewer makes the screen that plays a replay, from its path or from a match's results.
func (f *Factory) buildViewer(argument engine.Payload) (engine.GameState, error) {
	s := &f.services
	if path, isPath := argument.(route.Watch); isPath {
		argument = route.Review{Path: string(path)}
	}
	review, err := route.Argument[route.Review](argument)
	return &replays.Viewer{
		UI: s.UI, Viewport: f.viewport, Mixer: s.Mixer, Profile: f.profile, Tasks: f.tasks, Pool: s.Pool, Log: s.Log, Review: review,
		Studio: replays.Studio{Folder: filepath.Join(s.DataDir, "exports"), Picture: s.Machine.Picture, Lockstep: s.Pool.Lockstep()},
	}, err
}
