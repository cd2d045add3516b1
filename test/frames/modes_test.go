package frames

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// playOut launches each round and then sits still, until the results.
func playOut(r *driver.Driver) {
	for r.Err == nil && !r.On(engine.Results)() {
		r.Frame()
		if r.On(engine.Order)() {
			r.Picture()
			r.Tap("D", "A")
		}
		r.Launch("Space")
		r.Picture()
		r.LeaveRound("Enter")
	}
	r.Settle()
	r.Picture()
}

func only(t *testing.T, pattern ...string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(pattern...))
	check.OK(t, err)
	if len(paths) != 1 {
		t.Fatalf("%v gives %v", pattern, paths)
	}
	return paths[0]
}

func TestTheLessonRetriesAWeakLaunchAndHandsOnToABattle(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Click("How to play")
	r.Tap("Space") // far too early
	r.Until("the launch", func() bool { return r.Now().Phase == moment.Battle })
	r.Wait(2 * time.Second)
	check.Equal(t, "the phase after a weak launch", r.Now().Phase, moment.Aiming)

	skip := func(chapters int) {
		for range chapters {
			r.Click("Pause", "Skip this chapter")
			r.Wait(2 * time.Second)
		}
	}
	skip(3)
	r.Launch("Space")
	r.Tap("Q")
	check.Equal(t, "the signature", r.Now().Tops[0].Stage, moment.Deploying)
	skip(1)
	r.Launch("Space")
	r.LeaveRound("Enter")
	r.Wait(time.Second)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Selection)
	check.Equal(t, "it is saved as done", saved(folder).Progress.Taught, true)
	check.Equal(t, "matches on record", saved(folder).Record.Matches, 0)
}

func TestADeckBattleFieldsTheChosenOrder(t *testing.T) {
	r := open(t, app.Options{Speed: 4})
	r.Click("Play", "Deck battle", "First to", "First to", "Start", "Pick 3", "Pick 1")
	var names []string
	for range 3 {
		r.Launch("Space")
		names = append(names, r.Probe.World().Beyblades()[0].Name)
		r.LeaveRound("Enter")
	}
	check.Equal(t, "the tops", [3]string(names), [...]string{"Basalt Redoubt", "Cobalt Shrike", "Ember Halcyon"})
	check.Equal(t, "the screen after three rounds", r.Engine.Current(), engine.Order)
	playOut(r)
	r.Click("Home")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
}

func TestAMeleeIsPlayedAndWatchedAgain(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder, Speed: 4})
	r.Click("Play", "Melee", "Tops", "First to", "First to", "First to", "Start")
	count := len(r.Probe.World().Beyblades())
	playOut(r)
	r.Click("Home", "Replays", "Keep", "Export", "Watch")
	only(t, folder, "profiles", "*", "kept", "*.gyrereplay")
	r.Wait(2 * time.Second)
	r.Click("Pause")
	paused := slices.Clone(r.Now().Tops)
	r.Tap("C")
	r.Wait(time.Second)
	check.Equal(t, "tops", len(paused), count)
	check.Equal(t, "a pause holds them", slices.Equal(r.Now().Tops, paused), true)
	track, _ := r.UI.Find("Timeline")
	r.Point(input.Point{X: 250, Y: track.At(0).Y})
	r.Tap(input.LeftClick)
	r.Picture()
	check.Equal(t, "scrubbing leaves them", slices.Equal(r.Now().Tops, paused), false)
	r.Tap("Esc")
	r.Settle()
	r.Click("Delete", "Back")
	r.Drop(only(t, folder, "exports", "*.gyrereplay"))
	check.Equal(t, "a dropped replay's tops", len(r.Now().Tops), count)
	r.Tap("Esc")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
}

func TestTheLabStepsRunsResetsAndAnalyses(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.Click("Play", "The lab", "Step")
	check.Near(t, "the time after a step", r.Now().Clock, 1.0/240, 1e-9)
	r.Click("Run")
	r.Wait(time.Second)
	r.Picture()
	r.Click("Pause", "Save CSV")
	check.Near(t, "the time after a run", r.Now().Clock, 1.1, 0.1)
	only(t, folder, "exports", "lab-*.csv")
	r.Click("Reset", "Tops", "Add", "Spin")
	r.Type("-4000")
	r.Wait(3 * time.Second)
	check.Near(t, "the new top's spin", r.Now().Tops[2].Spin.RPM(), -4000, 1e-6)

	from := r.Now().Tops[2].Position
	x, y := project(r.Last, from)
	r.Point(input.Point{X: x, Y: y})
	r.Set(input.LeftClick, true)
	r.Point(input.Point{X: x + 30, Y: y})
	r.Set(input.LeftClick, false)
	if moved := r.Now().Tops[2].Position.Sub(from); moved.X < 0.02 {
		t.Errorf("a drag to the right moved it by %v", moved)
	}
	r.Click("World", "Match-up analysis")
	r.Tap("Enter")
	r.Frame()
	r.Click("Cancel", "Play 1,000 rounds")
	r.Picture()
	r.Click("Back", "Back")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
}

func TestFourPeopleInAMeleeEachSteerTheirOwnTop(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Play", "Melee", "Tops")
	for seat := range 4 { // from Regular, back to the arrows and the first two gamepads
		r.Tap("Down", "Down")
		for range [...]int{0, 6, 5, 4}[seat] {
			r.Tap("Left")
		}
	}
	r.Click("Start")
	r.Frame()
	pads := []input.PadReading{{Port: 0, Model: "one"}, {Port: 1, Model: "two"}}
	r.Send(func(in *input.State) {
		in.SetPads(pads)
		in.Set("Enter", 0, true)
		in.Set("Pad A", 0, true)
		in.Set("Pad A", 1, true)
	})
	r.Launch("Space")
	pads[1].Stick.X = 1
	r.Send(func(in *input.State) { in.SetPads(pads) })
	r.Set("Up", true)
	r.Frame()
	var steering [4]bool
	for seat := range steering {
		steering[seat] = r.Now().Tops[seat].Steer.Len() > 0
	}
	check.Equal(t, "who steers", steering, [...]bool{false, true, false, true})
}
