package frames

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
)

func savedSettings(t *testing.T, folder string) settings.Settings {
	t.Helper()
	_, s, err := save.NewStore(folder).OpenSettings()
	check.OK(t, err)
	return s
}

func folderWith(t *testing.T, name, text string) string {
	t.Helper()
	folder := t.TempDir()
	check.OK(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	return folder
}

func enter(r *driver.Driver, label, text string) {
	r.Click(label)
	r.Type(text)
}

func TestSettingsAreSavedComeBackAndReset(t *testing.T) {
	folder := t.TempDir()
	want := settings.Default()
	want.VSync = false
	want.FrameCap = 360
	want.Quality = drawlist.Low
	want.Scale = 110
	want.Volume = 10
	want.Effects = 20
	want.Music = 30
	want.Crowd = 35
	want.Mute = true
	want.Assist = true
	want.Shake = 40
	want.Flashes = 50
	want.Bindings.Bind(5, "T")
	t.Run("setting them", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Settings", "Vertical sync", "Frame cap", "Quality", "Interface scale", "Sound and comfort", "Mute", "Launch assist")
		for label, text := range map[string]string{"Volume": "10", "Effects": "20 %", "Music": "30%", "Crowd": "35", "Camera shake": "40", "Flashes": "50"} {
			enter(r, label, text)
		}
		r.Click("Keyboard", "Brace")
		r.Tap("T") // and the window closes at once
	})
	check.Equal(t, "what is saved, without the size from the flag", savedSettings(t, folder), want)
	t.Run("the next time", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		want.Size = *size(640, 360)
		check.Equal(t, "the settings", r.Probe.Settings(), want)
		check.Near(t, "the screen's height in points", r.UI.Screen.H, 720/1.1, 1e-6)
		r.Click("Settings", "Reset all", "Keep mine")
		check.Equal(t, "after a reset is declined", r.Probe.Settings(), want)
		r.Click("Reset all", "Reset", "Keep")
	})
	check.Equal(t, "after a reset", savedSettings(t, folder), settings.Default())
}

func TestAResetClearsTheFileOfMistakes(t *testing.T) {
	folder := folderWith(t, "settings.json", `{"colour": 1, "volume": 900}`)
	t.Run("resetting", func(t *testing.T) {
		open(t, app.Options{DataDir: folder}).Click("Go on", "Settings", "Reset all", "Reset")
	})
	check.Equal(t, "what is saved", savedSettings(t, folder), settings.Default())
}

func TestADisplayChangeUndoesItselfUnlessItIsKept(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	width := func() int { return r.Picture().Rect.Dx() }
	r.Click("Settings", "Window size")
	r.Wait(14 * time.Second)
	check.Equal(t, "the width on trial", width(), 960)
	check.Equal(t, "what is saved on trial", savedSettings(t, folder), settings.Default())
	r.Wait(2 * time.Second)
	check.Equal(t, "the width after it", width(), 640)
	told(t, r, "not confirmed")

	r.Click("Full screen")
	check.Equal(t, "the width of the full screen", width(), 2560)
	r.Tap("Esc")
	check.Equal(t, "the width after Esc", width(), 640)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Settings)

	r.Click("Window size", "Keep")
	r.Wait(20 * time.Second)
	check.Equal(t, "the width that was kept", width(), 960)
	check.Equal(t, "the display that is saved", savedSettings(t, folder).Display, settings.Display{Size: *size(960, 540)})
}

func TestAQualityChangedInAPauseLooksAsItWouldHaveFromTheStart(t *testing.T) {
	var pictures [2][]byte
	var objects [2]int
	for i, route := range []struct {
		from  drawlist.Quality
		steps int
	}{{drawlist.Medium, 0}, {drawlist.Low, 5}} { // to medium, high, automatic, low and medium
		t.Run(route.from.String(), func(t *testing.T) {
			r := open(t, app.Options{Quality: &route.from, Seed: 1})
			r.Edit = func(f *drawlist.Frame) { f.UI.Batches = nil }
			fight(r)
			r.Tap("Esc")
			r.Click("Settings")
			for range route.steps {
				r.Click("Quality")
				r.Picture()
			}
			r.Click("Back", "Resume")
			r.Wait(5 * time.Second) // the camera forgets how long the menus took
			pictures[i] = r.Picture().Pix
			for _, quality := range presets() { // the programs of each preset that has been used are kept
				check.OK(t, r.Renderer.SetQuality(quality))
			}
			objects[i] = r.Renderer.Stats().Objects
		})
	}
	check.Equal(t, "the pictures are the same", bytes.Equal(pictures[0], pictures[1]), true)
	check.Equal(t, "GL objects", objects[1], objects[0])
}

func TestAConflictIsShownAndASwapWorksInTheNextFrame(t *testing.T) {
	r := open(t, app.Options{})
	fight(r)
	r.Tap("Esc")
	r.Click("Settings", "Keyboard", "Brace")
	r.Tap("F3")
	told(t, r, "F3 cannot be used")
	r.Tap("Space")
	r.Click("Cancel")
	check.Equal(t, "after cancelling", r.Probe.Settings().Bindings, input.Bindings{})
	r.Click("Brace")
	r.Tap("Space")
	r.Click("Swap", "Back", "Resume")
	check.Equal(t, "the prompts", [...]string{r.UI.Keys().Prompt(input.LeftKeys, input.Confirm), r.UI.Keys().Prompt(input.LeftKeys, input.Brace)}, [...]string{"E", "Space"})
	r.Set("Space", true)
	check.Equal(t, "the move", r.Now().Tops[0].Move, moment.Bracing)
}

func TestTheAssistCanBeTurnedOnBetweenRoundsAndTheReplayHolds(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder, Seed: 2})
	fight(r)
	check.Equal(t, "the power by hand", r.Now().Tops[0].Power, 1)
	r.LeaveRound("Enter")
	r.Tap("Esc")
	r.Click("Settings", "Sound and comfort", "Launch assist", "Back", "Resume")
	r.Launch("Space")
	check.Equal(t, "the power with the assist", r.Now().Tops[0].Power, match.AssistPull)
	finishAndVerify(t, r, folder)
}

// finishAndVerify plays the round out, goes Home, and holds that the replay verifies.
func finishAndVerify(t *testing.T, r *driver.Driver, folder string) {
	t.Helper()
	r.Until("a finish", r.Decided)
	r.Tap("Esc")
	r.Click("Home")
	recorded, err := replay.Open(only(t, folder, "profiles", "*", "recent", "*"), jobs.Silent)
	check.OK(t, err)
	difference, err := recorded.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "the replay's difference", difference, "")
}

func TestShakeAndFlashesCanBeTurnedOff(t *testing.T) {
	for text, want := range map[string]bool{"{}": true, `{"shake": 0, "flashes": 0}`: false} {
		t.Run(text, func(t *testing.T) {
			r := open(t, app.Options{DataDir: folderWith(t, "settings.json", text), Seed: 2})
			r.Tap("Enter", "Enter", "C") // the overhead camera has no motion of its own
			r.Wait(15 * time.Second)
			r.Launch("Space")
			rest := r.Last.View.Eye
			shaken := false
			flashed := false
			r.Until("a finish", func() bool {
				shaken = shaken || r.Last.View.Eye.Sub(rest).Len() > 1e-4
				flashed = flashed || len(r.Last.Lights) > 0
				return r.Decided()
			})
			check.Equal(t, "shaken and flashed", [...]bool{shaken, flashed}, [...]bool{want, want})
		})
	}
}

func TestBadSettingsAndMappingsAreToldAndTheGameGoesOn(t *testing.T) {
	folder := folderWith(t, "settings.json", `{"volume": 900, "mute": true}`)
	check.OK(t, os.WriteFile(filepath.Join(folder, input.MappingsFile), []byte("abc,too short,a:b0,\n"), 0o644))
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "0123,nor is this one\n03000000aabb0000ccdd000010010000,A sound one,a:b0,")
	r := open(t, app.Options{DataDir: folder})
	check.Equal(t, "the screen", r.Engine.Current(), engine.Dialog)
	r.Click("Go on", "Battle")
	check.Equal(t, "the sound key", r.Probe.Settings().Mute, true)
	log, err := os.ReadFile(filepath.Join(folder, "gyre.log"))
	check.OK(t, err)
	for _, phrase := range []string{"settings.json: volume is 900", "gamecontrollerdb.txt: line 1", "from=SDL_GAMECONTROLLERCONFIG"} {
		check.Equal(t, "the log has "+phrase, bytes.Contains(log, []byte(phrase)), true)
	}
}
