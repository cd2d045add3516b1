package states

import (
	"cmp"

	"gyre/engine"
	"gyre/states/internal/menu"
	"gyre/states/internal/route"
)

// Quitting is for engine.Config. It saves what is left, and if any of the player's work cannot be saved, asks what to do.
// Quitting again while it asks is final, so a signal or a second click on the close button still ends the game.
func (f *Factory) Quitting() engine.Transition {
	if f.askingToQuit || f.profile.Editor == nil {
		return engine.Stay()
	}
	err := f.saveAll()
	if err == nil {
		return engine.Stay()
	}
	f.askingToQuit = true
	f.services.Log.Warn("unsaved at quit", "cause", err)
	return engine.Push(engine.Dialog, route.Unsaved{Cause: err})
}

// saveAll returns an error if any of the player's work is still only in memory.
func (f *Factory) saveAll() error { return cmp.Or(f.profile.Save(), f.preferences.Save()) }

// buildDialog makes a question that lies over a menu, or the one that Quitting asks.
func (f *Factory) buildDialog(argument engine.Payload) (engine.GameState, error) {
	u := f.services.UI
	if unsaved, asked := argument.(route.Unsaved); asked {
		return &menu.Unsaved{UI: u, Viewport: f.viewport, Cause: unsaved.Cause, Save: f.saveAll, Stayed: func() { f.askingToQuit = false }}, nil
	}
	question, err := route.Argument[route.Question](argument)
	return &menu.Dialog{UI: u, Question: question}, err
}
