package app

import (
	"fmt"
	"time"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/input"
	"gyre/internal/logbook"
	"gyre/render"
	"gyre/states"
)

// The debug overlay's stages, which F3 steps through.
const (
	debugOff = iota
	debugOutlines
	debugWireframe
	debugStages
)

// globalKeys works the keys that belong to no screen.
type globalKeys struct {
	factory  *states.Factory
	renderer *render.Renderer
	book     *logbook.Book

	debug     int
	frameTime time.Duration // smoothed
}

func (k *globalKeys) update(tick engine.Tick, f *draw.Frame) {
	k.frameTime += (tick.Delta - k.frameTime) / 8
	if tick.Input.Pressed(input.Anyone, input.Debug) {
		k.debug = (k.debug + 1) % debugStages
	}
	if k.debug != debugOff {
		stats := k.renderer.Stats()
		k.factory.DrawDebug(f, states.Diagnostics{
			FrameTime: k.frameTime, Wireframe: k.debug == debugWireframe, Log: k.book.Recent(),
			Renderer: fmt.Sprintf("%v quality · %d draw calls · %d GL objects", k.renderer.Quality(), stats.DrawCalls, stats.Objects),
		})
	}
	if tick.Input.Pressed(input.Anyone, input.Screenshot) {
		f.Capture = k.factory.Screenshot
	}
	k.factory.Tend(tick)
}
