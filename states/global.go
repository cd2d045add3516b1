package states

import (
	"bytes"
	"image"
	"image/png"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
)

// Global is for engine.Config. In every frame, whatever the screen, it works the keys
// that belong to none, saves changes, and notes dropped files and gamepads.
func (f *Factory) Global(tick engine.Tick, frame *draw.Frame) {
	f.debug.update(tick, frame, &f.services, f.bench.theatre)
	if tick.Input.Pressed(input.Anyone, input.Screenshot) {
		frame.Capture = f.saveScreenshot
	}
	f.announcePads(tick.Input)
	f.bench.tick(tick)
	if f.keys == "" || tick.Input.Caught != "" {
		f.logKeys(&tick.Input.Keymap)
	}
}

// logKeys tells the layout, for a report of a fault.
func (f *Factory) logKeys(keymap *input.Keymap) {
	if keys := keymap.Prompt(input.LeftKeys, input.Up); keys != f.keys {
		f.services.Log.Info("keys", "player1", keys)
		f.keys = keys
	}
}

func (f *Factory) saveScreenshot(picture *image.RGBA) {
	f.bench.export("screenshots", "gyre", ".png", func() ([]byte, error) {
		var encoded bytes.Buffer
		err := png.Encode(&encoded, picture)
		return encoded.Bytes(), err
	})
}

func (f *Factory) announcePads(in *input.State) {
	for pad, was := range f.pads {
		name, present := in.PadName(pad)
		if f.pads[pad] = present; present == was {
			continue
		}
		if f.services.Log.Info("gamepad", "number", pad+1, "name", name, "present", present); present {
			f.services.UI.Tell(padTitle(pad) + " is ready: " + name + ".")
		} else {
			f.services.UI.Warn(padTitle(pad) + " was unplugged. Plug it in again, and it goes back to the same player.")
		}
	}
}
