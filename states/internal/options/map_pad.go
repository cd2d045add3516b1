package options

import (
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// MapPad lies over a menu, and asks for each control of a gamepad in turn. That pad works nothing else meanwhile.
type MapPad struct {
	shell.Modal
	ui          *ui.UI
	mixer       *sound.Mixer
	preferences *shell.Preferences

	port   int
	picked bool          // the port is known
	mapper *input.Mapper // nil until then
	input  *input.State  // once the pad is withheld from it
}

// NewMapPad takes a route.MapPad, or nothing.
func NewMapPad(u *ui.UI, mixer *sound.Mixer, preferences *shell.Preferences, argument engine.Payload) *MapPad {
	port, picked := argument.(route.MapPad)
	return &MapPad{ui: u, mixer: mixer, preferences: preferences, port: int(port), picked: picked}
}

// Cleanup implements engine.GameState.
func (m *MapPad) Cleanup() {
	if m.input != nil {
		m.input.Heed()
	}
}

// Update implements engine.GameState.
func (m *MapPad) Update(tick engine.Tick) engine.Transition {
	u := m.ui
	devices := tick.Input.Devices()
	i := slices.IndexFunc(devices, func(d input.Device) bool { return m.picked && d.Port == m.port || !m.picked && d.Pressed })
	switch {
	case i < 0 && m.picked:
		u.Warn("The gamepad was unplugged, so nothing was changed.")
		return engine.Pop(nil)
	case i < 0:
		m.showInvitation(len(devices) > 0)
		return m.workCancel(tick.Input)
	case m.mapper == nil: // the press that chose the pad must not also cancel, so this frame has no way out
		m.begin(tick.Input, devices[i])
		m.showRequest(devices[i].Name)
		return engine.Stay()
	}

	if m.mapper.Update(devices[i].Joystick, min(tick.Delta, longestFrame)) {
		m.mixer.Cue(true)
	}
	switch m.mapper.Stage {
	case input.Asking:
		m.showRequest(devices[i].Name)
	case input.Trying:
		m.showTrial(devices[i].Name)
	case input.Kept:
		now := m.preferences.Settings
		now.Gamepads = now.Gamepads.With(m.mapper.Mapping())
		m.preferences.Set(now)
		u.Tell(fmt.Sprintf("%.40s is set up.", devices[i].Name))
		return engine.Pop(nil)
	case input.Abandoned:
		u.Tell("The gamepad is as it was.")
		return engine.Pop(nil)
	}
	return m.workCancel(tick.Input)
}

func (m *MapPad) begin(in *input.State, d input.Device) {
	m.port = d.Port
	m.picked = true
	m.mapper = input.NewMapper(d)
	m.input = in
	in.Withhold(d.Port)
	m.ui.ClearToast() // the one that announced the pad would hide the card's note
}

// workCancel lets the player's other devices leave. A joystick that is turned down so is not offered again.
func (m *MapPad) workCancel(in *input.State) engine.Transition {
	strip := m.ui.Strip()
	if m.picked {
		note := fmt.Sprintf("To leave with this gamepad, hold any button for %.0f s.", input.MapperHold.Seconds())
		m.ui.Text(m.ui.Screen.Foot(ui.StripHeight).Inset(layout.Margin, 0), ui.Small(), ui.Muted, ui.Left, note)
	}
	if !strip.Link(input.Back, "Cancel") {
		return engine.Stay()
	}
	if m.picked {
		in.Decline(m.port)
	}
	return engine.Pop(nil)
}

// show draws the card, with a picture of a gamepad between what is asked and a note.
func (m *MapPad) show(subject, asked string, noteColour ui.Colour, note string, picture padPicture) {
	rows := promptCard(m.ui, "Set up a gamepad", subject)
	m.ui.Text(rows.Next(ui.CompactHeight), ui.Strong(), ui.Highlight, ui.Centre, asked)
	for _, line := range slices.Backward(strings.Split(note, "\n")) {
		m.ui.Text(rows.Last(ui.LineHeight-layout.Gap), ui.Small(), noteColour, ui.Centre, line)
	}
	picture.draw(m.ui, rows.Rest())
}

func (m *MapPad) showInvitation(anyPlugged bool) {
	asked := widgets.Pick(anyPlugged, "Press any button on the gamepad", "Plug in a gamepad")
	m.show("", asked, ui.Muted, "The game then asks for each control in turn.\nSeven are enough to play.", padPicture{})
}

func (m *MapPad) showRequest(name string) {
	r := m.mapper.Request()
	colour := ui.Muted
	var note string
	switch {
	case m.mapper.Refused:
		colour = ui.Danger
		note = "That one has a job already.\nUse another."
	case r.Extra && m.mapper.Has("Pad Start"):
		colour = ui.White
		note = "That is enough to play: press Start to finish.\nThe bottom face button skips this one."
	case r.Skippable:
		note = "If this gamepad has none,\nthe bottom face button skips it."
	case r.Button == "":
		note = "If this gamepad has no stick,\nuse its direction pad."
	default:
		note = "Go by its place in the picture,\nwhatever is printed on it."
	}
	m.show(name, r.Text, colour, note, padPicture{mapper: m.mapper, asked: r})
}

func (m *MapPad) showTrial(name string) {
	const note = "The bottom face button keeps this set-up.\nThe right face button starts again."
	m.show(name, "Try it out", ui.White, note, padPicture{mapper: m.mapper, held: m.mapper.Reading()})
}
