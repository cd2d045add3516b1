// Package driver plays the real game from a script, on a clock of its own, for
// tests, benchmarks and screenshots. Use it only from the main goroutine.
package driver

import (
	"errors"
	"fmt"
	"image"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
)

// Rig is a game under a script. The first failure sticks in Err, and makes every later call do nothing.
type Rig struct {
	*app.App
	Err       error
	FrameTime time.Duration
	Drawing   bool                  // off, frames are built but not given to GL, which is far faster
	Blind     bool                  // on, GL is not given the meshes and textures either
	Last      *drawlist.Frame       // the latest frame
	Edit      func(*drawlist.Frame) // if set, it may change each frame before it is drawn
	Size      *image.Point          // if set, the game takes the window to be this many pixels, as 0×0 while minimised
	Closing   bool                  // the window's close button has been pressed

	ignored input.State // what the real devices do
	events  []func(*input.State)
	capture func(*image.RGBA)
}

// Start starts the game, on the loading screen.
func Start(options app.Options) (*Rig, error) {
	r := &Rig{FrameTime: time.Second / 60}
	options.Adapt = func(c *engine.Config) {
		c.Window, c.Renderer = window{c.Window, r}, renderer{c.Renderer, r}
	}
	var err error
	if r.App, err = app.Open(options); err != nil {
		return nil, err
	}
	return r, nil
}

// Open starts the game and waits for Home.
func Open(options app.Options) (*Rig, error) {
	r, err := Start(options)
	if err != nil {
		return nil, err
	}
	for r.Err == nil && r.On(engine.Loading)() {
		r.Frame()
		time.Sleep(time.Millisecond) // the workers run on the real clock
	}
	if r.Settle(); r.Err != nil {
		r.Close()
		return nil, r.Err
	}
	return r, nil
}

// Frame makes one frame.
func (r *Rig) Frame() {
	if r.Err == nil {
		r.Err = r.Engine.Frame(r.FrameTime)
	}
}

// Wait makes frames for a time.
func (r *Rig) Wait(d time.Duration) {
	for ; d > 0; d -= r.FrameTime {
		r.Frame()
	}
}

// Until makes frames until the condition holds, and fails after ten minutes of game time.
func (r *Rig) Until(what string, holds func() bool) {
	for left := 10 * time.Minute; r.Err == nil && !holds(); left -= r.FrameTime {
		if r.Frame(); left < 0 {
			r.Err = errors.Join(r.Err, fmt.Errorf("waited in vain for %s, on the %v screen", what, r.Engine.Current()))
		}
	}
}

// Settle makes frames until the screens have taken all that the workers had in hand, and given them no more.
func (r *Rig) Settle() {
	for quiet := 0; r.Err == nil && r.Engine.Running() && quiet < 2; quiet++ {
		_, endedBefore := r.Probe.Pool.Counts()
		r.Frame()
		if added, _ := r.Probe.Pool.Counts(); added > endedBefore || r.Probe.Busy() {
			quiet = -1
			time.Sleep(time.Millisecond) // they run on the real clock
		}
	}
}

// On is the condition that a screen is on top.
func (r *Rig) On(id engine.StateID) func() bool {
	return func() bool { return r.Engine.Running() && r.Engine.Current() == id }
}

// Now is the moment on show.
func (r *Rig) Now() *moment.Moment { return r.Probe.Moment() }

// Send queues any input for the next frame.
func (r *Rig) Send(event func(*input.State)) { r.events = append(r.events, event) }

// Set presses or lets go of a control, and makes a frame.
func (r *Rig) Set(control input.Control, down bool) {
	r.Send(func(in *input.State) { in.Set(control, 0, down) })
	r.Frame()
}

// Tap presses and lets go of each control in turn.
func (r *Rig) Tap(controls ...input.Control) {
	for _, control := range controls {
		r.Set(control, true)
		r.Set(control, false)
	}
}

// Point moves the pointer to a pixel, and makes a frame.
func (r *Rig) Point(at input.Point) {
	r.Send(func(in *input.State) { in.MovePointer(at) })
	r.Frame()
}

// Click clicks on what has each label in turn, and lets the workers finish what that starts.
func (r *Rig) Click(labels ...string) {
	for _, label := range labels {
		spot, found := r.UI.Find(label)
		if !found && r.Err == nil {
			r.Err = fmt.Errorf("there is no %q on the %v screen", label, r.Engine.Current())
		}
		r.Point(spot.At(0.9))
		r.Tap(input.LeftClick)
		r.Settle()
	}
}

// Type enters a text in the field that is open.
func (r *Rig) Type(text string) {
	r.Send(func(in *input.State) {
		for _, letter := range text {
			in.Strike(input.Stroke{Letter: letter})
		}
		in.Strike(input.Stroke{Key: "Enter"})
	})
	r.Until("the end of typing", func() bool { return !r.UI.Typing() })
	r.Settle()
}

// Drop drops files on the window.
func (r *Rig) Drop(paths ...string) {
	r.Send(func(in *input.State) { in.Drop(paths...) })
	r.Settle()
}

// Picture makes and draws a frame, and returns it. After a failure it is empty.
func (r *Rig) Picture() *image.RGBA {
	picture := new(image.RGBA)
	r.capture = func(p *image.RGBA) { picture = p }
	r.Frame()
	r.capture = nil
	return picture
}
