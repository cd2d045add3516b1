package main

import (
	"time"

	"gyre/internal/input"
	"gyre/internal/testing/driver"
	"gyre/internal/view/lag"
)

// calibration goes from Settings through a measurement, and keeps nothing.
func (s *studio) calibration() {
	s.visit("Timing")
	s.review("settings-timing")
	s.visit("Measure the picture")
	s.review("calibrate")
	for range lag.Presses + 1 { // the first may come before any beat
		s.Tap("Space")
		s.Wait(lag.Period - 3*s.FrameTime)
	}
	s.Wait(2 * lag.Period)
	s.review("calibrate-result")
	s.visit("Cancel")
}

// mapping goes from Settings half way through setting up a gamepad.
func (s *studio) mapping() {
	pad := driver.UnknownPad()
	s.Plug(pad)
	s.PressButtons(pad, 0, 2, 1, 3, 0, 9)
	s.Wait(time.Second)
	s.shoot("map-pad")
	s.visit("Cancel")
	s.Plug()
}

// keyboard goes from Home to an invite that is being typed with a PlayStation's pad.
func (s *studio) keyboard() {
	s.visit("Online", "Or type it")
	s.Send(func(in *input.State) { in.SetPads([]input.PadReading{{Name: "DualSense", Family: input.PlayStation}}) })
	s.Frame()
	s.Tap("Pad Up", "Pad Down", "Pad Right", "Pad Right", "Pad Right", "Pad Right")
	s.Send(func(in *input.State) {
		for _, letter := range "GYRE1 0T7KQ 4" {
			in.Strike(input.Stroke{Letter: letter})
		}
	})
	s.Wait(time.Second)
	s.shoot("keyboard")
	s.Tap("Pad B")
	s.Send(func(in *input.State) { in.SetPads(nil) })
	s.visit("Back")
	s.UI.ClearToast()
}
