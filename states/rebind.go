package states

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/ui"
)

// rebindSlot is the argument of rebind.
type rebindSlot input.Slot

func (rebindSlot) Payload() {}

// rebind lies over the settings until a key or a button is pressed for a job. If another job has it, it offers a swap.
type rebind struct {
	overlay
	ui          *ui.UI
	preferences *preferences
	slot        input.Slot
	wanted      input.Control // which another slot has
}

func (r *rebind) Update(tick engine.Tick) engine.Transition {
	u, bindings := r.ui, &r.preferences.Bindings
	present := u.Keys().Name(bindings.Control(r.slot))
	if holder, held := bindings.Holder(r.wanted); held {
		switch ask(u, question{
			u.Keys().Name(r.wanted) + " is taken",
			fmt.Sprintf("“%v” uses it. Swap, and that will use %s.", holder, present), []string{"Cancel", "Swap"},
		}) {
		case 0:
			return engine.Pop(nil)
		case 1:
			return r.bind(r.wanted)
		}
		return engine.Stay()
	}
	kind, caught := "key", tick.Input.Caught
	if r.slot.Group() == input.Gamepad {
		kind = "gamepad button"
	}
	waiting := question{"Press a " + kind, fmt.Sprintf("“%v” now uses %s.", r.slot, present), []string{"Cancel"}}
	cancelled := ask(u, waiting) == 0
	strip := u.Strip() // over the usual prompts, whose keys would be bound
	strip.Add(u.Source(), input.Back, "Cancel", ui.Muted)
	switch holder, held := bindings.Holder(caught); { // a control that can be bound is, even if it also works the button
	case caught == "":
	case r.slot.Takes(caught) && held && holder != r.slot:
		r.wanted = caught
		u.Refresh()
		return engine.Stay()
	case r.slot.Takes(caught):
		return r.bind(caught)
	case !cancelled && caught != input.LeftClick:
		u.Warn(fmt.Sprintf("%s cannot be used for this. Press another %s.", u.Keys().Name(caught), kind))
	}
	if cancelled {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (r *rebind) bind(c input.Control) engine.Transition {
	now := r.preferences.Settings
	now.Bindings.Bind(r.slot, c)
	r.preferences.set(now)
	return engine.Pop(nil)
}
