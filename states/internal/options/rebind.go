package options

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Rebind lies over the settings until a key or a button is pressed for a slot. If another slot has it, it offers a swap.
type Rebind struct {
	shell.Modal
	UI          *ui.UI
	Preferences *shell.Preferences
	Slot        input.Slot

	wanted input.Control // which another slot has
}

// Update implements engine.GameState.
func (r *Rebind) Update(tick engine.Tick) engine.Transition {
	if holder, held := r.Preferences.Bindings.Holder(r.wanted); held {
		return r.offerSwap(holder)
	}
	u := r.UI
	onPad := r.Slot.Group() == input.Gamepad
	cancelled := widgets.Dismissed == widgets.Ask(u, route.Question{
		Title:   widgets.Pick(onPad, "Press a gamepad button", "Press a key"),
		Text:    fmt.Sprintf("“%v” now uses %s.", r.Slot, r.present()),
		Dismiss: "Cancel",
	})
	strip := u.Strip() // over the usual prompts, whose keys would be bound
	strip.Add(u.Source(), input.Back, "Cancel", ui.Muted)

	caught := tick.Input.Caught
	switch {
	case caught != "" && r.Slot.Takes(caught): // even if it also works the Cancel button
		return r.take(caught)
	case cancelled:
		return engine.Pop(nil)
	case caught != "" && caught != input.LeftClick:
		format := widgets.Pick(onPad, "%s cannot be used for this. Press another gamepad button.", "%s cannot be used for this. Press another key.")
		u.Warn(fmt.Sprintf(format, u.Keys().Name(caught)))
	}
	return engine.Stay()
}

// present names the control that the slot has now.
func (r *Rebind) present() string { return r.UI.Keys().Name(r.Preferences.Bindings.Control(r.Slot)) }

// take binds a control, unless another slot has it.
func (r *Rebind) take(c input.Control) engine.Transition {
	if holder, held := r.Preferences.Bindings.Holder(c); held && holder != r.Slot {
		r.wanted = c
		r.UI.Refresh()
		return engine.Stay()
	}
	return r.bind(c)
}

func (r *Rebind) offerSwap(holder input.Slot) engine.Transition {
	switch widgets.Ask(r.UI, route.Question{
		Title:   fmt.Sprintf("%s is taken", r.UI.Keys().Name(r.wanted)),
		Text:    fmt.Sprintf("“%v” uses it. Swap, and that will use %s.", holder, r.present()),
		Dismiss: "Cancel",
		Confirm: "Swap",
	}) {
	case widgets.Confirmed:
		return r.bind(r.wanted)
	case widgets.Dismissed:
		return engine.Pop(nil)
	default:
		return engine.Stay()
	}
}

func (r *Rebind) bind(c input.Control) engine.Transition {
	now := r.Preferences.Settings
	now.Bindings.Bind(r.Slot, c)
	r.Preferences.Set(now)
	return engine.Pop(nil)
}
