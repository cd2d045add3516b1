// Command gyre is the game.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"

	"gyre/internal/app"
	"gyre/internal/app/cli"
	"gyre/internal/app/console"
	"gyre/internal/app/crash"
	"gyre/internal/app/shutdown"
	"gyre/internal/base/datafile"
	"gyre/internal/drawlist"
	"gyre/internal/player/settings"
	"gyre/units"
)

type flags struct {
	cli.Common
	File      string            `arg:"" optional:"" help:"A replay to watch, or a model (OBJ, STL or 3MF), a shared top or a floor picture for the workshop."`
	DataDir   string            `placeholder:"DIR" help:"Where settings, profiles, exports and the log are kept; by default, gyre in the user's configuration folder."`
	Size      *settings.Size    `placeholder:"1280x720" help:"Play in a window of this size, whatever the settings say."`
	Quality   *drawlist.Quality `placeholder:"PRESET" help:"low, medium, high or auto, whatever the settings say; auto steps up and down to hold the display's rate."`
	Seed      *uint64           `placeholder:"N" help:"The same seed gives the same computer play; random by default."`
	Demo      bool              `help:"Play one computer-against-computer match, print its score, steps and hash, and exit."`
	Benchmark bool              `help:"Draw a fixed scene as fast as possible, print the renderer's name and the frame times, and exit."`
	Speed     float64           `default:"1" help:"Multiplies game time, from 0.05 to 100."`
	Listen    string            `placeholder:"ADDR" help:"Online, use this address alone, with no discovery and no port mapping."`
}

func main() {
	out := console.Open()
	status := cli.Failure
	if !crash.Watch(out.Stderr) {
		program := cli.Program{Name: "gyre", About: "A spinning-top battle game.", Stdout: out.Stdout, Stderr: out.Stderr}
		status = cli.Run(program, os.Args[1:], func(f *flags, _ string) error { return play(f, out.Stdout) })
	}
	out.Close("Gyre", status != cli.Success)
	os.Exit(status)
}

func play(f *flags, stdout io.Writer) error {
	if err := (units.Range[float64]{Name: "--speed", Min: 0.05, Max: 100}).Check(f.Speed); err != nil {
		return cli.Usage(err)
	}
	if f.Benchmark && (f.File != "" || f.Demo || f.Seed != nil || f.Speed != 1) {
		return cli.Usage(errors.New("--benchmark plays a fixed scene, so it takes no file, --demo, --seed or --speed"))
	}
	if f.File != "" {
		if f.Demo {
			return cli.Usage(errors.New("--demo takes no file"))
		}
		if _, err := os.Stat(f.File); err != nil {
			return fmt.Errorf("%s: %w", f.File, datafile.Cause(err))
		}
	}
	options := app.Options{
		File: f.File, DataDir: f.DataDir, Size: f.Size, Quality: f.Quality, Listen: f.Listen, Benchmark: f.Benchmark,
		Seed: rand.Uint64N(1_000_000), Speed: units.Ratio(f.Speed),
	}
	if f.Seed != nil {
		options.Seed = *f.Seed
	}
	var score bytes.Buffer
	if f.Demo {
		options.Demo = &score
	}
	if options.DataDir == "" {
		configuration, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("%w; name a folder with --data-dir", err)
		}
		options.DataDir = filepath.Join(configuration, "gyre")
	}
	if f.Benchmark {
		return run(options, func(game *app.App) error { return benchmark(game, stdout) })
	}
	if err := run(options, (*app.App).Run); err != nil || !f.Demo {
		return err
	}
	if score.Len() == 0 {
		return errors.New("the demo was stopped before its end")
	}
	_, err := score.WriteTo(stdout)
	return err
}

func benchmark(game *app.App, stdout io.Writer) error {
	timings, err := game.Benchmark(app.BenchmarkFrames)
	if err == nil {
		_, err = fmt.Fprint(stdout, timings)
	}
	return err
}

// run opens the game, and closes it once it has been used.
func run(options app.Options, use func(*app.App) error) error {
	// Ctrl+C and logging out close the game as its window's button does, so that nothing is lost.
	stop, saved, unheard := shutdown.Notify()
	defer saved()
	options.Stop = stop
	unguarded := crash.Guard(options.DataDir)
	game, err := app.Open(options)
	if err != nil {
		return err
	}
	defer game.Close() // even after a panic, so that the last change is saved
	if unguarded != nil {
		game.Log.Warn("a crash will leave no report", "cause", unguarded)
	}
	if unheard != nil {
		game.Log.Warn("a log-out will not wait for the last save", "cause", unheard)
	}
	return use(game)
}
