package options

import (
	"math"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/settings"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

func (s *Settings) showTiming(rows *ui.Stack, now *settings.Settings) (transition engine.Transition) {
	u := s.UI
	slide := func(label, note string, lag *settings.Lag) {
		field := blueprint.Field{Label: label, Unit: "ms", Max: float64(settings.MaxLag), Step: 5, Whole: true}
		value := float64(*lag)
		widgets.Knob(u, s.explained(rows, note), blueprint.Knob{Field: field, Value: &value})
		*lag = settings.Lag(math.Round(value))
	}
	dash := widgets.Pick(now.TapDash, "One press dashes. A second press in the wind-up feints.", "Hold through the wind-up. Letting go early feints.")
	widgets.Either(u, s.explained(rows, dash), "Dash", &now.TapDash, "Hold", "Press once")
	rows.Skip(layout.Space)

	slide("Picture lag", "It brings the countdown forward by this much. Offline, it also gives you longer to brace.", &now.PictureLag)
	if u.Button(s.explained(rows, "Do this if launches that look right come out weak."), "Measure the picture", false) {
		transition = engine.Push(engine.Calibrate, route.CalibratePicture)
	}
	rows.Skip(layout.Space)

	slide("Sound lag", "The countdown's beeps sound this much earlier.", &now.SoundLag)
	if s.Machine.Silent() || now.Mute || now.Volume == 0 || now.Effects == 0 {
		u.Fact(s.explained(rows, "There must be sound to measure it."), "Measure the sound", "Silent")
	} else if u.Button(s.explained(rows, "Wireless headphones and sound bars are often late."), "Measure the sound", false) {
		transition = engine.Push(engine.Calibrate, route.CalibrateSound)
	}
	return transition
}
