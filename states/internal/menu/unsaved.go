package menu

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Unsaved stands alone as the game quits, if the disk has refused some of the player's work.
type Unsaved struct {
	shell.Plain
	UI       *ui.UI
	Viewport *shell.Viewport
	Cause    error        // of the last failure
	Save     func() error // tries again
	Stayed   func()       // is called if the player goes back to the game

	tries int
}

// Update implements engine.GameState.
func (s *Unsaved) Update(tick engine.Tick) engine.Transition {
	s.Viewport.ShowHall(tick)
	q := route.Question{Title: "Your work is not saved", Retry: "Try again", Dismiss: "Keep playing", Confirm: "Quit anyway"}
	q.Text = fmt.Sprintf("If you quit now, your latest changes will be lost. Make room on the disk, or mend what is said below, and try again.\n\n%v.", s.Cause)
	if s.tries > 0 {
		q.Title = "It is still not saved"
	}
	switch widgets.Ask(s.UI, q) {
	case widgets.Retried:
		s.tries++
		s.Cause = s.Save()
		if s.Cause == nil {
			return engine.Quit()
		}
	case widgets.Confirmed:
		return engine.Quit()
	case widgets.Dismissed:
		s.Stayed()
		return engine.Change(engine.Home, nil)
	case widgets.Undecided:
	}
	return engine.Stay()
}

// Draw implements engine.GameState.
func (s *Unsaved) Draw(f *drawlist.Frame) { s.Viewport.Draw(f) }
