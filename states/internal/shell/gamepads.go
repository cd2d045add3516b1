package shell

import (
	"fmt"
	"log/slog"
	"slices"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
)

// PadAnnouncer tells the player of gamepads as they come and go.
type PadAnnouncer struct {
	placed  [input.Pads]bool
	unknown []int // the ports of the joysticks that have no mapping
}

// Tick announces what has changed. Call it in every frame.
func (a *PadAnnouncer) Tick(in *input.State, u *ui.UI, log *slog.Logger) {
	for pad, was := range a.placed {
		name, present := in.PadName(pad)
		if present == was {
			continue
		}
		a.placed[pad] = present
		log.Info("gamepad", "number", pad+1, "name", name, "present", present)
		if present {
			u.Tell(fmt.Sprintf("%s is ready: %s.", wording.Gamepad(pad), name))
		} else {
			u.Warn(fmt.Sprintf("%s was unplugged. Plug it in again, and it goes back to the same player.", wording.Gamepad(pad)))
		}
	}
	var unknown []int
	for _, d := range in.Devices() {
		if d.Recognition != input.Unknown {
			continue
		}
		unknown = append(unknown, d.Port)
		if !slices.Contains(a.unknown, d.Port) {
			log.Info("unknown joystick", "name", d.Name, "guid", d.GUID, "axes", len(d.Axes), "buttons", len(d.Buttons), "hats", len(d.Hats))
			u.Tell(fmt.Sprintf("%.32s can be set up from the main menu or the pause menu.", d.Name))
		}
	}
	a.unknown = unknown
}

// OfferMapping is for the screens on which a player can be left with only an unknown gamepad. It invites a press, over
// the strip of prompts, until another device is used. It returns the way to the mapping screen when one comes.
func OfferMapping(u *ui.UI, in *input.State) engine.Transition {
	invited := false
	for _, d := range in.Devices() {
		switch {
		case d.Recognition != input.Unknown || d.Declined:
		case d.Pressed:
			return engine.Push(engine.MapPad, route.MapPad(d.Port))
		case d.Fresh && !invited:
			strip := u.Screen.Foot(ui.StripHeight)
			u.Box(strip, ui.Highlight)
			u.Text(strip.Inset(layout.Margin, 0), ui.Body(), ui.Ink, ui.Centre, fmt.Sprintf("Press any button on %.32s to set it up.", d.Name))
			invited = true
		}
	}
	return engine.Stay()
}
