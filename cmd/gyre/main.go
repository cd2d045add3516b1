// Command gyre is the game.
package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"gyre/internal/app"
	"gyre/internal/cli"
	"gyre/internal/datafile"
	"gyre/internal/draw"
	"gyre/internal/platform"
	"gyre/units"
)

type flags struct {
	cli.Common
	File    string       `arg:"" optional:"" help:"A replay to watch, or a model (OBJ or STL), a shared top or a floor picture for the workshop."`
	DataDir string       `placeholder:"DIR" help:"Where profiles, exports and the log are kept; by default, gyre in the user's configuration folder."`
	Size    size         `default:"1280x720" help:"The window's size."`
	Quality draw.Quality `default:"auto" help:"low, medium or high; auto is low on a software renderer and high otherwise."`
	Seed    *uint64      `placeholder:"N" help:"The same seed gives the same computer play; random by default."`
	Demo    bool         `help:"Play one computer-against-computer match, print its score, steps and hash, and exit."`
	Speed   float64      `default:"1" help:"Multiplies game time, from 0.05 to 100."`
}

// size is WIDTHxHEIGHT.
type size struct{ width, height int }

func (s *size) UnmarshalText(text []byte) error {
	const largest = 8192
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.width, _ = strconv.Atoi(width) // what is no number is 0, and refused below
	s.height, _ = strconv.Atoi(height)
	if s.width < platform.MinWidth || s.height < platform.MinHeight || max(s.width, s.height) > largest {
		return fmt.Errorf("%q is not a size from %dx%d to %dx%d", text, platform.MinWidth, platform.MinHeight, largest, largest)
	}
	return nil
}

func main() {
	program := cli.Program{Name: "gyre", About: "A spinning-top battle game.", Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(program, os.Args[1:], play))
}

func play(f *flags, _ string) error {
	if err := (units.Range[float64]{Name: "--speed", Min: 0.05, Max: 100}).Check(f.Speed); err != nil {
		return cli.Usage(err)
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
		File: f.File, DataDir: f.DataDir, Width: f.Size.width, Height: f.Size.height, Quality: f.Quality,
		Seed: rand.Uint64N(1_000_000), Speed: units.Ratio(f.Speed),
	}
	if f.Seed != nil {
		options.Seed = *f.Seed
	}
	if f.Demo {
		options.Demo = os.Stdout
	}
	if options.DataDir == "" {
		configuration, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("%w; name a folder with --data-dir", err)
		}
		options.DataDir = filepath.Join(configuration, "gyre")
	}
	game, err := app.Open(options)
	if err != nil {
		return err
	}
	defer game.Close()
	return game.Run()
}
