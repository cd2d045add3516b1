package menu

import (
	"gyre/engine"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Dialog lies over a menu until its question is answered.
type Dialog struct {
	shell.Modal
	UI       *ui.UI
	Question route.Question
}

// Update implements engine.GameState.
func (d *Dialog) Update(tick engine.Tick) engine.Transition {
	switch widgets.Ask(d.UI, d.Question) {
	case widgets.Confirmed:
		return engine.Pop(route.Confirmed{})
	case widgets.Dismissed:
		return engine.Pop(nil)
	default:
		return shell.OfferMapping(d.UI, tick.Input)
	}
}
