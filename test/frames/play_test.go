package frames

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/units"
)

func TestPauseShowsTheMatchAndResumesItExactly(t *testing.T) {
	var finishes [2]moment.Top
	for i, pause := range []time.Duration{0, 5 * time.Second} {
		t.Run(fmt.Sprint("paused for ", pause), func(t *testing.T) {
			r := open(t, app.Options{Seed: 2})
			fight(r)
			r.Wait(time.Second)
			if pause > 0 {
				r.Tap("Esc")
				before := slices.Clone(r.Now().Tops)
				r.Wait(pause)
				if !r.On(engine.Pause)() || !slices.Equal(r.Now().Tops, before) || len(r.Last.Blurs) != 2 {
					t.Errorf("on %v, with %d tops drawn, they went from %v to %v", r.Engine.Current(), len(r.Last.Blurs), before, r.Now().Tops)
				}
				r.Tap("Enter") // which must not also begin a dash
			}
			r.Until("a finish", r.Decided)
			finishes[i] = r.Now().Tops[0]
		})
	}
	check.Equal(t, "the velocity at the finish", finishes[1].Velocity, finishes[0].Velocity)
	check.Equal(t, "the spin at the finish", finishes[1].Spin, finishes[0].Spin)
}

func TestTwoPlayersEachWorkTheirOwnTop(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Play", "Two players", "Start")
	r.Frame()
	before := slices.Clone(r.Now().Tops)
	r.Set("Up", true)
	r.Wait(200 * time.Millisecond)
	r.Set("Up", false)
	check.Equal(t, "the first top's place", r.Now().Tops[0].Position, before[0].Position)
	check.Near(t, "the second top's move up the screen", before[1].Position.Z-r.Now().Tops[1].Position.Z, 0.02, 0.004)

	r.Set("Enter", true)
	r.Wait(3 * time.Second)
	check.Equal(t, "the phase while one is not ready", r.Now().Phase, moment.Aiming)
	r.Launch("Space") // on time, while Enter is held too long
	r.Set("Enter", false)
	check.Equal(t, "powers", [...]units.Ratio{r.Now().Tops[0].Power, r.Now().Tops[1].Power}, [...]units.Ratio{1, match.WeakestPull})

	r.Set("/", true)
	r.Set("W", true)
	check.Equal(t, "moves", [...]moment.Move{r.Now().Tops[0].Move, r.Now().Tops[1].Move}, [...]moment.Move{moment.NoMove, moment.Bracing})
	check.Near(t, "the first top's steering", r.Now().Tops[0].Steer.Z, -1, 1e-6)
}

func TestTheCameraKeepsBothTopsInViewAndLarge(t *testing.T) {
	r := open(t, app.Options{Size: size(1280, 720), Seed: 4})
	r.Tap("Enter")
	r.Choose(driver.FirstPlayer, -2)
	r.Tap("Enter")
	narrowest := math.Inf(1)
	r.Until("the results", func() bool {
		if r.On(engine.Battle)() && r.Decided() {
			r.LeaveRound("Enter")
		}
		for _, top := range r.Now().Tops {
			if r.On(engine.Battle)() && !r.Decided() {
				if x, y := project(r.Last, top.Position); x < 0 || x > 1280 || y < 0 || y > 720 {
					t.Fatalf("at %v a top is at %.0f, %.0f", r.Now().Clock, x, y)
				}
				narrowest = min(narrowest, widthOnScreen(r.Last, top.Position))
			}
		}
		return r.On(engine.Results)()
	})
	t.Logf("the narrowest top was %.0f pixels", narrowest)
	if narrowest < 90 {
		t.Fail()
	}
}

func TestOneKeyGoesRoundFiveCamerasAndTheLastFlies(t *testing.T) {
	r := open(t, app.Options{})
	r.Tap("Enter", "Enter")
	var eyes []mgl32.Vec3
	for range 4 {
		r.Wait(3 * time.Second)
		eye := r.Last.View.Eye
		if slices.ContainsFunc(eyes, func(other mgl32.Vec3) bool { return other.Sub(eye).Len() < 0.05 }) {
			t.Errorf("a camera at %v is like one of %v", eye, eyes)
		}
		eyes = append(eyes, eye)
		r.Tap("C")
	}
	flown := func() float64 {
		from := r.Last.View.Eye
		r.Set("O", true)
		r.Wait(200 * time.Millisecond)
		r.Set("O", false)
		return float64(r.Last.View.Eye.Sub(from).Y())
	}
	check.Near(t, "the climb", flown(), 0.055, 0.01)
	r.Send(func(in *input.State) { in.Scroll(3) })
	check.Near(t, "the climb after a turn of the wheel", flown(), 0.11, 0.02)
	r.Tap("C")
	r.Wait(4 * time.Second)
	check.Near(t, "the distance from the first camera", float64(r.Last.View.Eye.Sub(eyes[0]).Len()), 0, 0.01)
}

// playMatches plays to one point with other tops and another stadium each time, and draws a frame of each.
func playMatches(r *driver.Driver, count int) {
	for range count {
		for _, setting := range []driver.Setting{driver.FirstTop, driver.SecondTop, driver.Stadium} {
			r.Choose(setting, 1)
		}
		r.Settle() // for the stadium's venue, which replaces the last on the GPU
		r.Tap("Enter")
		r.Until("the results", func() bool {
			if r.On(engine.Battle)() {
				r.Picture()
				r.LeaveRound("Enter")
			}
			return r.On(engine.Results)()
		})
		r.Frame()
		r.Tap("Down", "Enter")
	}
}

func openSeries(t testing.TB) *driver.Driver {
	t.Helper()
	r := open(t, app.Options{Speed: 20})
	r.Tap("Enter")
	r.Choose(driver.FirstPlayer, -2)
	r.Choose(driver.Target, -2)
	playMatches(r, 2)
	return r
}

func TestGLObjectsStayLevelOverFiftyMatches(t *testing.T) {
	r := openSeries(t)
	before := r.Renderer.Stats().Objects
	playMatches(r, 50)
	check.Equal(t, "GL objects", r.Renderer.Stats().Objects, before)
}

// openMelee goes from Home to the launch of eight tops.
func openMelee(r *driver.Driver) {
	r.Click("Play", "Melee", "Tops", "Tops", "Tops", "Start")
	r.Frame()
}

func TestEightTopsTakeUnder150DrawCallsAtTheirBusiest(t *testing.T) {
	r := open(t, app.Options{Quality: new(drawlist.High), Size: size(320, 240), Seed: 1})
	openMelee(r)
	check.Equal(t, "tops", len(r.Now().Tops), 8)
	most := 0
	busiest := 0
	measure := func() bool {
		// Drawing is slow, so only a frame with more in it than any before is drawn.
		if things := len(r.Last.Solids) + 3*len(r.Last.Blurs) + len(r.Last.Labels); things > busiest+2 {
			busiest = things
			r.Picture()
			most = max(most, r.Renderer.Stats().DrawCalls)
		}
		return r.Decided()
	}
	measure()
	r.Launch("Space")
	r.Until("a finish", measure)
	t.Logf("the most was %d", most)
	if most >= 150 {
		t.Fail()
	}
}

func TestTheDecidingHitIsReplayedBeforeTheCardUnlessItIsSkipped(t *testing.T) {
	r := open(t, app.Options{Seed: 2})
	shown := func(label string) func() bool {
		return func() bool {
			_, found := r.UI.Find(label)
			return found
		}
	}
	fight(r)
	for _, skip := range []bool{false, true} {
		r.Until("a finish", r.Decided)
		finished := slices.Clone(r.Now().Tops)
		r.Wait(2 * time.Second)
		tops := r.Now().Tops
		check.Equal(t, "both tops are spinning again", [...]moment.Finish{tops[0].Finish, tops[1].Finish}, [2]moment.Finish{})
		check.Equal(t, "the score", [...]int{tops[0].Score, tops[1].Score}, [...]int{finished[0].Score, finished[1].Score})
		check.Equal(t, "the shot is close", widthOnScreen(r.Last, tops[0].Position) > 0.3*float64(r.Last.Height), true)
		if skip {
			r.Tap("Enter")
		}
		r.Frame()
		check.Equal(t, "the card is up", shown("Charts")(), skip)
		r.Until("the card", shown("Charts"))
		check.Equal(t, "the finish is back", max(r.Now().Tops[0].Finish, r.Now().Tops[1].Finish) > moment.Spinning, true)
		if !skip {
			r.NextRound()
		}
	}
}

func TestABattleFrameTakesFewDrawCalls(t *testing.T) {
	r := open(t, app.Options{Quality: new(drawlist.High)})
	fight(r)
	r.Picture()
	if r.Renderer.Stats().DrawCalls >= 100 {
		t.Errorf("it took %d", r.Renderer.Stats().DrawCalls)
	}
}
