package app

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"gyre/engine"
	"gyre/internal/base/version"
	"gyre/internal/player/settings"
	"gyre/units"
)

// The benchmark is the start of the demo of one seed, on a scripted clock, so every machine draws the same frames.
const (
	// BenchmarkFrames is the countdown, the launch and the first seconds of the battle.
	BenchmarkFrames = 600

	benchmarkSeed  = 3
	benchmarkStep  = time.Second / 60
	warmUpFrames   = 10 // are drawn first, while the driver compiles what it had put off
	benchmarkSpeed = units.Ratio(1)
)

// forBenchmark changes the options and the settings, for this run alone, to those that the benchmark is defined by.
func forBenchmark(o *Options, s *settings.Settings) {
	o.Seed = benchmarkSeed
	o.Speed = benchmarkSpeed
	o.Demo = io.Discard
	s.VSync = false
	s.FrameCap = 0
	s.Mute = true // the sound is still made, but could not keep time with the picture
	s.Shake = settings.Default().Shake
	s.Flashes = settings.Default().Flashes
}

// Timings is the result of a benchmark.
type Timings struct {
	Device        string
	Width, Height int
	Quality       string
	Frames, Scene []time.Duration // whole frames by the wall clock, and the GPU's time on the scene of each
}

// Benchmark plays so many frames as fast as it can, in a game that was opened with Options.Benchmark.
func (a *App) Benchmark(frames int) (t Timings, err error) {
	for a.Engine.Running() && a.Engine.Current() == engine.Loading && err == nil {
		err = a.Engine.Frame(0)
		time.Sleep(time.Millisecond) // for the workers
	}
	for frame := -warmUpFrames; frame < frames && err == nil; frame++ {
		if !a.Engine.Running() || a.Engine.Current() != engine.Launch && a.Engine.Current() != engine.Battle {
			return t, errors.New("the benchmark was stopped before its end")
		}
		width, height := a.window.Size()
		if frame > 0 && (width != t.Width || height != t.Height) {
			return t, errors.New("the window was resized or minimised during the benchmark")
		}
		t.Width = width
		t.Height = height
		start := time.Now()
		err = a.Engine.Frame(benchmarkStep)
		if frame >= 0 {
			t.Frames = append(t.Frames, time.Since(start))
			t.Scene = append(t.Scene, a.Renderer.Stats().SceneTime)
		}
	}
	t.Device = a.Renderer.Stats().Device
	t.Quality = a.Renderer.Stats().Quality.String()
	return t, err
}

// String is the report that --benchmark prints.
func (t Timings) String() string {
	var total time.Duration
	for _, frame := range t.Frames {
		total += frame
	}
	return fmt.Sprintf("gyre %s\nrenderer: %s\n%dx%d, %s quality, %d frames, %.1f a second\nframe ms: %s\nscene ms: %s\n",
		version.Number, t.Device, t.Width, t.Height, t.Quality, len(t.Frames), float64(len(t.Frames))/total.Seconds(),
		percentiles(t.Frames), percentiles(t.Scene))
}

// percentiles goes by the nearest rank.
func percentiles(times []time.Duration) string {
	sorted := slices.Sorted(slices.Values(times))
	var words []string
	for _, percent := range [...]int{50, 90, 99, 100} {
		name := fmt.Sprintf("p%d", percent)
		if percent == 100 {
			name = "max"
		}
		rank := int(math.Ceil(float64(percent*len(sorted)) / 100))
		words = append(words, fmt.Sprintf("%s %.2f", name, 1e3*sorted[rank-1].Seconds()))
	}
	return strings.Join(words, ", ")
}
