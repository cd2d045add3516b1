package options

import (
	"fmt"
	"math"

	"gyre/engine"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// ConfirmDisplay lies over the settings until a new display is kept or undone. The focus starts
// on Undo, so a player who can see nothing and presses again gets the old one back.
type ConfirmDisplay struct {
	shell.Modal
	UI          *ui.UI
	Preferences *shell.Preferences
}

// Update implements engine.GameState.
func (c *ConfirmDisplay) Update(engine.Tick) engine.Transition {
	p := c.Preferences
	left, _ := p.Unconfirmed()
	seconds := math.Ceil(left.Seconds())
	text := fmt.Sprintf("A window of %v. It goes back in %.0f s unless you keep it.", p.Size, seconds)
	if p.Fullscreen {
		text = fmt.Sprintf("Full screen. It goes back in %.0f s unless you keep it.", seconds)
	}
	switch widgets.Ask(c.UI, route.Question{Title: "Keep this display?", Text: text, Dismiss: "Undo", Confirm: "Keep"}) {
	case widgets.Confirmed:
		p.KeepDisplay()
	case widgets.Dismissed:
		p.UndoDisplay()
	case widgets.Undecided:
	}
	if _, unconfirmed := p.Unconfirmed(); unconfirmed {
		return engine.Stay()
	}
	return engine.Pop(nil)
}
