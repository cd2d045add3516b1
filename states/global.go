package states

import (
	"bytes"
	"image"
	"image/png"
	"time"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
)

// Global is for engine.Config. It runs in every frame, whatever the screen: it handles the debug and screenshot keys,
// saves changes, and notes dropped files and gamepads.
func (f *Factory) Global(tick engine.Tick, frame *drawlist.Frame) {
	s := &f.services
	if f.debug.Update(tick) {
		f.debug.Draw(frame, s.UI, f.viewport, s.Machine.Stats(), s.Recent())
	}
	if tick.Input.Pressed(input.Anyone, input.Screenshot) {
		frame.Capture = f.saveScreenshot
	}
	f.pads.Tick(tick.Input, s.UI, s.Log)
	f.inbox.Tick(tick)
	f.online.Tick(tick.Delta)
	f.tasks.Tick()
	f.viewport.KeepLoading()
	f.preferences.Tick(tick)
	f.profile.Tick(tick)
	if f.keys == "" || tick.Input.Caught != "" {
		f.logKeys(&tick.Input.Keymap)
	}
}

// Hidden is for engine.Config. It keeps an online room going while the window is minimised.
func (f *Factory) Hidden(delta time.Duration) { f.online.Tick(delta) }

// logKeys logs the keyboard's layout when it changes, since a report of a fault may need it.
func (f *Factory) logKeys(keymap *input.Keymap) {
	if keys := keymap.Prompt(input.LeftKeys, input.Up); keys != f.keys {
		f.services.Log.Info("keys", "player1", keys)
		f.keys = keys
	}
}

func (f *Factory) saveScreenshot(picture *image.RGBA) {
	f.tasks.Export("screenshots", "gyre", ".png", func() ([]byte, error) {
		var encoded bytes.Buffer
		err := png.Encode(&encoded, picture)
		return encoded.Bytes(), err
	})
}
