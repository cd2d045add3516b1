package frames

import (
	"fmt"
	"slices"

	"gyre/internal/input"
	"gyre/internal/testing/driver"
	"gyre/internal/view/ui"
)

// hand works the game with one device and no other, through whatever bindings are in effect.
type hand struct {
	*driver.Driver
	source input.Source
}

func hands() map[string]input.Source {
	return map[string]input.Source{"mouse": input.Mouse, "keyboard": input.RightKeys, "gamepad": input.Pad}
}

func restingPad() input.PadReading { return input.PadReading{Model: "test", Name: "Test pad"} }

func plugIn(r *driver.Driver, pads ...input.PadReading) {
	r.Send(func(in *input.State) { in.SetPads(pads) })
	r.Frame()
}

func holding(pad input.PadReading, control input.Control) input.PadReading {
	buttons := input.PadButtons()
	pad.Down[slices.Index(buttons[:], control)] = true
	return pad
}

func (h hand) control(action input.Action) input.Control {
	bindings := h.Probe.Settings().Bindings
	bound := bindings.Named()
	return map[input.Source]map[input.Action]input.Control{
		input.Mouse: {input.Confirm: input.LeftClick},
		input.RightKeys: {
			input.Up: bound["player2_up"], input.Down: bound["player2_down"], input.Left: bound["player2_left"], input.Right: bound["player2_right"],
			input.Confirm: bound["player2_dash"], input.Back: "Esc", input.Camera: bound["camera_next"], input.Retry: bound["player1_retry"],
		},
		input.Pad: {
			input.Up: "Pad Up", input.Down: "Pad Down", input.Left: "Pad Left", input.Right: "Pad Right",
			input.Confirm: bound["pad_dash"], input.Back: "Pad Start", input.Camera: bound["pad_camera_next"], input.Retry: bound["pad_retry"],
		},
	}[h.source][action]
}

func (h hand) tap(action input.Action) {
	if h.source == input.Pad {
		plugIn(h.Driver, holding(restingPad(), h.control(action)))
		plugIn(h.Driver, restingPad())
	} else {
		h.Tap(h.control(action))
	}
}

// focused is the widget that has the focus.
func (h hand) focused() int {
	for _, s := range h.UI.Spots() {
		if s.Live {
			return s.Widget
		}
	}
	return -1
}

func (h hand) fail(format, label string) {
	if h.Err == nil {
		h.Err = fmt.Errorf("on the %v screen, "+format, h.Engine.Current(), label)
	}
}

// pick chooses what has each label in turn.
func (h hand) pick(labels ...string) {
	for _, label := range labels {
		switch spot, found := h.UI.Find(label); {
		case !found:
			h.fail("there is no %q", label)
		case h.source == input.Mouse:
			h.Reveal(label)
			spot, _ = h.UI.Find(label)
			h.Point(spot.At(0.9))
			if now, _ := h.UI.Find(label); now.Kind == ui.Row && !now.Live { // the first click selects it
				h.tap(input.Confirm)
			}
			h.tap(input.Confirm)
		case spot.Kind == ui.Link:
			h.tap(spot.Action)
		default:
			h.reach(label)
			if spot.Kind != ui.Tab {
				h.tap(input.Confirm)
			}
		}
		h.Settle()
	}
}

func (h hand) reach(label string) {
	for range 400 {
		switch spot, _ := h.UI.Find(label); {
		case spot.Live || h.Err != nil:
			return
		case (spot.Kind == ui.Tab || spot.Kind == ui.Tile) && spot.Widget == h.focused():
			h.tap(input.Right)
		case spot.Kind == ui.Row && h.isPast(spot):
			h.tap(input.Up)
		default:
			h.tap(input.Down)
		}
	}
	h.fail("the focus never gets to %q", label)
}

// isPast reports whether the focus is on a later row of the same list.
func (h hand) isPast(row ui.Spot) bool {
	return slices.ContainsFunc(h.UI.Spots(), func(s ui.Spot) bool {
		return s.Live && s.Kind == ui.Row && s.Widget == row.Widget && s.At(0).Y > row.At(0).Y
	})
}

// stopTyping leaves any field that is open.
func (h hand) stopTyping() {
	h.Frame()
	if !h.UI.Typing() {
		return
	}
	switch h.source {
	case input.Mouse:
		h.Point(input.Point{X: 1, Y: 1})
		h.tap(input.Confirm)
	case input.Pad:
		h.tap(input.Up) // which brings up the on-screen keyboard, if another device began the typing
		h.tap(input.Back)
	default:
		h.Send(func(in *input.State) { in.Strike(input.Stroke{Key: "Esc"}) })
	}
	h.Until("the end of typing", func() bool { return !h.UI.Typing() })
	h.Settle()
}
