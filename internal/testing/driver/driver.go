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

// Driver is a game under a script. The first failure sticks in Err, and makes every later call do nothing.
type Driver struct {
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
	guests  []*Guest
}

// Start starts the game, on the loading screen.
func Start(options app.Options) (*Driver, error) {
	d := &Driver{FrameTime: time.Second / 60}
	options.Listen = loopback
	options.Adapt = func(c *engine.Config) {
		c.Window = window{c.Window, d}
		c.Renderer = renderer{c.Renderer, d}
	}
	var err error
	if d.App, err = app.Open(options); err != nil {
		return nil, err
	}
	return d, nil
}

// Open starts the game and waits for Home.
func Open(options app.Options) (*Driver, error) {
	d, err := Start(options)
	if err != nil {
		return nil, err
	}
	for d.Err == nil && d.On(engine.Loading)() {
		d.Frame()
		d.awaitWorkers()
	}
	d.Settle()
	if d.Err != nil {
		d.Close()
		return nil, d.Err
	}
	return d, nil
}

// Frame makes one frame.
func (d *Driver) Frame() {
	if d.Err == nil {
		d.Err = d.Engine.Frame(d.FrameTime)
	}
	for _, g := range d.guests {
		g.frame(d.FrameTime)
	}
}

// Wait makes frames for a time.
func (d *Driver) Wait(left time.Duration) {
	for ; left > 0; left -= d.FrameTime {
		d.Frame()
	}
}

// Until makes frames until the condition holds, and fails after ten minutes of game time.
func (d *Driver) Until(what string, holds func() bool) {
	for left := 10 * time.Minute; d.Err == nil && !holds(); left -= d.FrameTime {
		d.Frame()
		if left < 0 {
			d.Err = errors.Join(d.Err, fmt.Errorf("waited in vain for %s, on the %v screen", what, d.Engine.Current()))
		}
	}
}

// Settle runs frames until the workers are idle and the screens have taken all their results.
func (d *Driver) Settle() {
	for quiet := 0; d.Err == nil && d.Engine.Running() && quiet < 2; quiet++ {
		_, endedBefore := d.Probe.Pool.Counts()
		d.Frame()
		if added, _ := d.Probe.Pool.Counts(); added > endedBefore || d.Probe.Busy() {
			quiet = -1
			d.awaitWorkers()
		}
	}
}

// awaitWorkers lets some work be done: in lockstep it does a job itself, and else it gives the workers some real time.
func (d *Driver) awaitWorkers() {
	if d.Probe.Pool.Lockstep() {
		d.Probe.Pool.Step()
	} else {
		time.Sleep(time.Millisecond)
	}
}

// On returns a condition for Until: that the given screen is on top.
func (d *Driver) On(id engine.StateID) func() bool {
	return func() bool { return d.Engine.Running() && d.Engine.Current() == id }
}

// Now returns the moment that is being drawn.
func (d *Driver) Now() *moment.Moment { return d.Probe.Moment() }

// Send queues any input for the next frame.
func (d *Driver) Send(event func(*input.State)) { d.events = append(d.events, event) }

// Set presses or lets go of a control, and makes a frame.
func (d *Driver) Set(control input.Control, down bool) {
	d.Send(func(in *input.State) { in.Set(control, 0, down) })
	d.Frame()
}

// Tap presses and lets go of each control in turn.
func (d *Driver) Tap(controls ...input.Control) {
	for _, control := range controls {
		d.Set(control, true)
		d.Set(control, false)
	}
}

// Point moves the pointer to a pixel, and makes a frame.
func (d *Driver) Point(at input.Point) {
	d.Send(func(in *input.State) { in.MovePointer(at) })
	d.Frame()
}

// Click clicks on what has each label in turn, and lets the workers finish what that starts.
func (d *Driver) Click(labels ...string) {
	for _, label := range labels {
		d.Reveal(label)
		spot, found := d.UI.Find(label)
		if !found && d.Err == nil {
			d.Err = fmt.Errorf("there is no %q on the %v screen", label, d.Engine.Current())
		}
		d.Point(spot.At(0.9))
		d.Tap(input.LeftClick)
		d.Settle()
	}
}

// Type enters a text in the field that is open.
func (d *Driver) Type(text string) {
	d.Send(func(in *input.State) {
		for _, letter := range text {
			in.Strike(input.Stroke{Letter: letter})
		}
		in.Strike(input.Stroke{Key: "Enter"})
	})
	d.Until("the end of typing", func() bool { return !d.UI.Typing() })
	d.Settle()
}

// Drop drops files on the window.
func (d *Driver) Drop(paths ...string) {
	d.Send(func(in *input.State) { in.Drop(paths...) })
	d.Settle()
}

// Picture makes and draws a frame, and returns it. After a failure it is empty.
func (d *Driver) Picture() *image.RGBA {
	picture := new(image.RGBA)
	d.capture = func(p *image.RGBA) { picture = p }
	d.Frame()
	d.capture = nil
	return picture
}
