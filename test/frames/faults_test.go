package frames

import (
	"fmt"
	"image"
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

func focus(r *driver.Driver, focused bool) {
	r.Send(func(in *input.State) { in.SetFocus(focused) })
	r.Frame()
}

func TestAMinimisedBattleComesBackPausedWhereItWas(t *testing.T) {
	r := open(t, app.Options{Seed: 2})
	fight(r)
	r.Set("D", true)
	before := slices.Clone(r.Now().Tops)
	r.Size = new(image.Point)
	r.FrameTime = time.Minute
	r.Wait(3 * time.Minute)
	r.Size = nil
	r.Frame()
	check.Equal(t, "the screen", r.Engine.Current(), engine.Pause)
	check.Equal(t, "the tops are as they were", slices.Equal(r.Now().Tops, before), true)
	r.FrameTime = time.Second / 60
	r.Tap("Esc")
	check.Equal(t, "steering from a key that was let go unseen", r.Now().Tops[0].Steer.Len(), 0)
}

func TestLosingTheFocusOnGoDoesNotLaunch(t *testing.T) {
	r := open(t, app.Options{})
	r.Tap("Enter", "Enter")
	r.Set("Space", true)
	r.Until("Go", func() bool { return r.Now().Phase == moment.Countdown && r.Now().Clock > 0 })
	r.Send(func(in *input.State) { in.SetFocus(false) })
	r.Set("Space", false) // as GLFW reports it
	check.Equal(t, "the screen", r.Engine.Current(), engine.Pause)
	focus(r, true)
	r.Tap("Enter")
	r.Wait(5 * time.Second)
	check.Equal(t, "the screen, until the key is held again", r.Engine.Current(), engine.Launch)
	r.Set("Space", true)
	r.Set("Space", false)
	check.Equal(t, "the screen once it is let go", r.Engine.Current(), engine.Battle)
	check.Equal(t, "the power", r.Now().Tops[0].Power, 1)
}

func TestLosingTheFocusStopsWhateverIsRunningAndClicksNothing(t *testing.T) {
	r := open(t, app.Options{})
	quit, _ := r.UI.Find("Quit")
	r.Point(quit.At(0.5))
	r.Set(input.LeftClick, true)
	focus(r, false)
	focus(r, true)
	for name, start := range map[string]func(){
		"the lab":  func() { r.Click("Play", "The lab", "Run") },
		"a replay": func() { r.Drop("../../internal/sim/replay/testdata/duel-1.gyrereplay") },
	} {
		start()
		r.Wait(3 * time.Second)
		focus(r, false)
		before := r.Now().Clock
		r.Wait(time.Second)
		check.Equal(t, name+" had run, and now stands", before != 0 && r.Now().Clock == before, true)
		focus(r, true)
		r.Click("Back")
	}
}

func TestAnUnpluggedPadPausesAndComesBackToItsPlayer(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Play", "Two players", "Start")
	second := input.PadReading{Port: 0, Model: "a"}
	first := input.PadReading{Port: 1, Model: "b"}
	plugIn(r, second, first) // in the middle of a match
	told(t, r, "Gamepad 2 is ready")
	plugIn(r, holding(second, "Pad A"), holding(first, "Pad A"))
	r.Until("the battle", r.On(engine.Battle))
	plugIn(r)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Pause)
	told(t, r, "unplugged")
	first.Port = 0 // it comes back alone, so the system gives it the other's port
	plugIn(r, first)
	plugIn(r, holding(first, "Pad Start"))
	first.Stick.X = 1
	plugIn(r, first)
	r.Frame()
	check.Equal(t, "who steers", [...]bool{r.Now().Tops[0].Steer.Len() > 0, r.Now().Tops[1].Steer.Len() > 0}, [...]bool{true, false})
}

func TestAGamepadFliesAndTurnsTheFreeCamera(t *testing.T) {
	r := open(t, app.Options{})
	r.Tap("Enter", "Enter", "C", "C", "C", "C")
	pad := restingPad()
	from := r.Last.View
	plugIn(r, pad)
	plugIn(r, holding(pad, "Pad RB"))
	r.Wait(200 * time.Millisecond)
	check.Near(t, "the climb", float64(r.Last.View.Eye.Sub(from.Eye).Y()), 0.055, 0.01)
	pad.Look.X = 1
	plugIn(r, pad)
	r.Wait(time.Second)
	right := func(view [4]float32) [2]float32 { return [2]float32{view[0], view[2]} }
	check.Equal(t, "it has turned", right(r.Last.View.Projection.Row(0)) != right(from.Projection.Row(0)), true)
	plugIn(r, restingPad())
	r.Launch("Space")
	r.NextRound()
	x, y := project(r.Last, r.Now().Tops[0].Position)
	check.Equal(t, "the next round starts in view", x > 0 && x < 640 && y > 0 && y < 360, true)
}

func TestClosingAtAnyPointOfTheLoadingLosesNothing(t *testing.T) {
	folder := t.TempDir()
	t.Run("a top is made", func(t *testing.T) { open(t, app.Options{DataDir: folder}).Click("Workshop", "New top") })
	for _, jobs := range []int{0, 10, 45, 60} {
		t.Run(fmt.Sprint("after ", jobs, " jobs"), func(t *testing.T) {
			r := start(t, app.Options{DataDir: folder}, driver.Start)
			for _, ended := r.Probe.Pool.Counts(); r.Err == nil && ended < jobs; _, ended = r.Probe.Pool.Counts() {
				r.Frame()
			}
			r.Closing = true
			r.Frame()
			check.Equal(t, "it still runs", r.Engine.Running(), false)
		})
		checkSaves(t, folder)
		check.Equal(t, "tops", len(saved(folder).Tops), 1)
	}
}

func TestClosingInTheMiddleOfWorkKeepsIt(t *testing.T) {
	for name, c := range map[string]struct {
		work func(*driver.Driver)
		kept func(t *testing.T, folder string) bool
	}{
		"an edit that has not rested": {
			func(r *driver.Driver) { r.Click("Workshop", "New top", "Spin") },
			func(_ *testing.T, folder string) bool { return saved(folder).Tops[0].Clockwise },
		},
		"a shared top that is being read": {
			func(r *driver.Driver) {
				r.Send(func(in *input.State) { in.Drop("../../internal/content/blueprint/testdata/top-1.gyretop") })
				r.Wait(2 * r.FrameTime)
			},
			func(_ *testing.T, folder string) bool { return len(saved(folder).Tops) == 1 },
		},
		"a model that is being read, which is given up": {
			func(r *driver.Driver) {
				r.Send(func(in *input.State) { in.Drop(sample("text.stl")) })
				r.Until("the import", r.On(engine.Import))
			},
			func(_ *testing.T, folder string) bool { return len(saved(folder).Tops) == 0 },
		},
		"a screenshot": {
			func(r *driver.Driver) { r.Set("F12", true) },
			func(t *testing.T, folder string) bool { return only(t, folder, "screenshots", "*.png") != "" },
		},
		"a match's replay": {
			func(r *driver.Driver) {
				fight(r)
				r.Until("a finish", r.Decided)
			},
			func(_ *testing.T, folder string) bool { return len(saved(folder).Replays()) == 1 },
		},
	} {
		folder := t.TempDir()
		t.Run(name, func(t *testing.T) {
			r := open(t, app.Options{DataDir: folder, Speed: 4})
			c.work(r)
			r.Closing = true
			r.Frame()
		})
		checkSaves(t, folder)
		check.Equal(t, name, c.kept(t, folder), true)
	}
}
