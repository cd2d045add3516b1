// Command screenshots plays the real game from a script, and saves the pictures
// in the docs. `make screenshots` runs it.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"

	"gyre/internal/app"
	"gyre/internal/app/cli"
	"gyre/internal/drawlist"
	"gyre/internal/player/settings"
	"gyre/internal/testing/driver"
)

type flags struct {
	cli.Common
	Out     string           `default:"docs/images" help:"The folder to write to."`
	Width   int              `default:"1280"`
	Height  int              `default:"720"`
	Scale   settings.Percent `default:"100" help:"The interface scale."`
	Quality drawlist.Quality `default:"high"`
	Only    []string         `help:"The parts of the script to play: clip, venues, battle, workshop, makers, modes, career, challenges, tournament, online, settings or lab. These are played only if named: launch, clash, signatures, finish, trophy, motion."`
	All     bool             `help:"Save every screen, for a review, instead of the pictures in the docs."`
}

// budget is the most that the pictures in the docs may weigh, in bytes.
const budget = 8_000_000

// studio is a running game and the picture files that have been taken of it.
type studio struct {
	*driver.Driver
	all      bool
	files    map[string][]byte
	watching bool // the first seat of a duel has been given to the computer
}

func main() {
	program := cli.Program{Name: "screenshots", About: "Renews the pictures in the docs.", Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(program, os.Args[1:], run))
}

func run(f *flags, _ string) (err error) {
	if stop, err := driver.StartDisplay(); err == nil {
		defer stop()
	} else if !errors.Is(err, driver.ErrNoXvfb) { // without Xvfb, the desktop serves
		return err
	}
	folder, err := os.MkdirTemp("", "gyre")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if err := saveCareer(folder); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "settings.json"), fmt.Appendf(nil, `{"version": 1, "interface_scale": %d}`, f.Scale), 0o600); err != nil {
		return err
	}
	game, err := driver.Open(app.Options{DataDir: folder, Size: &settings.Size{Width: f.Width, Height: f.Height}, Quality: &f.Quality, Seed: 1, Speed: 1})
	if err != nil {
		return err
	}
	defer game.Close()
	s := &studio{Driver: game, all: f.All, files: map[string][]byte{}}
	for _, part := range s.script(folder) {
		if len(f.Only) == 0 || slices.Contains(f.Only, part.name) {
			part.play()
		}
	}
	for _, part := range s.showScript() {
		if slices.Contains(f.Only, part.name) {
			part.play()
		}
	}
	if s.Err != nil && !f.All { // for a review, the pictures up to a failure help to explain it
		return s.Err
	}
	return errors.Join(s.Err, s.write(f.Out))
}

// A part of the script starts on Home, and all but the last end there.
type part struct {
	name string
	play func()
}

func (s *studio) script(folder string) []part {
	return []part{
		{"clip", s.clash}, {"venues", s.venues},
		{"battle", s.menus}, {"battle", s.firstRound}, {"battle", s.finishes}, {"battle", s.otherStadiums},
		{"workshop", func() { s.workshop(folder) }}, {"makers", func() { s.makers(folder) }},
		{"modes", s.modes}, {"career", s.career}, {"challenges", s.challenges}, {"tournament", s.tournament},
		{"online", s.online}, {"settings", s.settings}, {"lab", s.lab},
	}
}

// shoot saves a picture for the docs, and prints any fault in its text; review saves one only with --all.
func (s *studio) shoot(name string) {
	s.keep(name, s.Picture())
	if s.Err != nil {
		return
	}
	for _, fault := range s.Illegible() {
		fmt.Printf("%s: %s\n", name, fault)
	}
}

func (s *studio) review(name string) {
	if s.all {
		s.shoot(name)
	} else {
		s.Frame() // the script must take the same course either way
	}
}

func (s *studio) keep(name string, picture image.Image) {
	if s.Err != nil {
		return
	}
	var encoded bytes.Buffer
	s.Err = errors.Join(s.Err, jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 82}))
	s.files[name+".jpg"] = encoded.Bytes()
}

func (s *studio) write(folder string) error {
	total := 0
	for _, data := range s.files {
		total += len(data)
	}
	fmt.Printf("%d pictures, %d bytes\n", len(s.files), total)
	if total > budget && !s.all {
		return fmt.Errorf("that is over the budget of %d bytes", budget)
	}
	err := os.MkdirAll(folder, 0o755)
	for name, data := range s.files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}
