package app

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"

	"gyre/internal/app/platform"
	"gyre/internal/base/datafile"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/settings"
)

// machine implements services.Machine.
type machine struct {
	*platform.Window
	renderer *governed
	speaker  *platform.Speaker
}

func (m machine) Apply(s *settings.Settings) error {
	m.Window.Apply(s)
	return m.renderer.choose(s.Quality)
}

func (m machine) Stats() drawlist.Stats { return m.renderer.Stats() }
func (m machine) Silent() bool          { return m.speaker.Failed() }

func (m machine) Picture(f *drawlist.Frame) *image.RGBA { return m.renderer.Picture(f) }

// addMappings loads the player's gamepad mappings, and then those that launchers such as Steam pass in the environment.
// Only errors in the player's file are shown, since the player cannot mend the others.
func (a *App) addMappings(window *platform.Window, folder string) error {
	const (
		variable = "SDL_GAMECONTROLLERCONFIG"
		maxBytes = 8 << 20
	)
	data, err := datafile.ReadFile(os.DirFS(folder), input.MappingsFile, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	} else if err == nil {
		text, _ := io.ReadAll(datafile.Text(bytes.NewReader(data))) // it is in memory, and bad bytes pass through
		if err = window.AddMappings(string(text)); err != nil {
			err = fmt.Errorf("%s: %w", input.MappingsFile, err)
		}
	}
	if err := window.AddMappings(os.Getenv(variable)); err != nil {
		a.Log.Warn("a gamepad mapping was left out", "from", variable, "cause", err)
	}
	return err
}
