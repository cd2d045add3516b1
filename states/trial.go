package states

import (
	"fmt"
	"math"

	"gyre/engine"
	"gyre/internal/ui"
)

// confirmDisplay is the argument of trial, which is a kind of Dialog.
type confirmDisplay struct{}

func (confirmDisplay) Payload() {}

// trial lies over the settings until a new display is kept or undone. The focus starts
// on Undo, so a player who can see nothing and presses again gets the old one back.
type trial struct {
	overlay
	ui          *ui.UI
	preferences *preferences
}

func (t *trial) Update(engine.Tick) engine.Transition {
	p := t.preferences
	shown := "A window of " + p.Size.String()
	if p.Fullscreen {
		shown = "Full screen"
	}
	text := fmt.Sprintf("%s. It goes back in %.0f s unless you keep it.", shown, max(0, math.Ceil(p.trial.Seconds())))
	switch ask(t.ui, question{"Keep this display?", text, []string{"Undo", "Keep"}}) {
	case 0:
		p.undoDisplay()
	case 1:
		p.keepDisplay()
	}
	if p.onTrial() {
		return engine.Stay()
	}
	return engine.Pop(nil)
}
