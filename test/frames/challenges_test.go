package frames

import (
	"testing"
	"time"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/player/challenge"
	"gyre/internal/player/save"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
)

func challengeNamed(t *testing.T, id string) *challenge.Challenge {
	t.Helper()
	book, err := challenge.Load(assets.FS(), partstest.Catalogue(t))
	check.OK(t, err)
	return book.Find(id)
}

// offered returns a condition for Until: that a widget with a label is on show.
func offered(r *driver.Driver, label string) func() bool {
	return func() bool {
		_, found := r.UI.Find(label)
		return found
	}
}

// steerThrough takes some rings in turn with the keyboard.
func steerThrough(r *driver.Driver, rings []challenge.Spot) {
	const lead, slack = 0.12, 0.008 // s; m
	steer := func(x, z float64) {
		r.Send(func(in *input.State) {
			for key, down := range map[input.Control]bool{"A": x < -slack, "D": x > slack, "W": z < -slack, "S": z > slack} {
				in.Set(key, 0, down)
			}
		})
	}
	for _, ring := range rings {
		r.Until("a ring", func() bool {
			top := r.Now().Tops[0]
			way := ring.Vec().Sub(top.Position.Plus(lead, top.Velocity))
			steer(way.X, way.Z)
			return moment.Disc{Centre: ring.Vec(), Radius: moment.RingRadius}.Holds(top.Position)
		})
	}
	steer(0, 0)
}

func savedResults(dir string) save.Challenges { return save.NewStore(dir).OpenLast().Challenges }

func TestAChallengeIsRetriedWonAndRemembered(t *testing.T) {
	dir := t.TempDir()
	first := challengeNamed(t, "ring-road")
	t.Run("the first sitting", func(t *testing.T) {
		r := open(t, app.Options{DataDir: dir})
		openChallenges(r)
		r.Tap("Enter")
		r.Frame()
		check.Equal(t, "the screen", r.Engine.Current(), engine.Challenge)
		r.Tap("W", "W", "W")
		aimed := r.Now().Tops[0].Position
		r.Tap("Space")
		steerThrough(r, first.Rings[:2])

		r.Tap("Esc")
		pausedAt := r.Now().Clock
		r.Wait(time.Second)
		check.Equal(t, "the clock in a pause", r.Now().Clock, pausedAt)
		r.Tap("Esc")
		r.Set("R", true)
		check.Equal(t, "the phase in the frame of the retry", r.Now().Phase, moment.Aiming)
		r.Set("R", false)
		check.Equal(t, "the launcher's place after the retry", r.Now().Tops[0].Position, aimed)

		r.Tap("Space")
		steerThrough(r, first.Rings)
		r.Until("the result", offered(r, "Next challenge"))
		r.Picture()
		r.Click("Next challenge")
		r.Tap("Space") // and the game is closed in the middle of this one
	})
	results := savedResults(dir)
	check.Equal(t, "the results that were saved", len(results), 1)
	check.Equal(t, "the first has a medal", first.Held(results) != challenge.NoMedal, true)

	t.Run("the second sitting", func(t *testing.T) {
		r := open(t, app.Options{DataDir: dir})
		openChallenges(r)
		r.Tap("Enter")
		r.Frame()
		r.Tap("Space")
		r.Until("the result", offered(r, "Show me"))
		r.Click("Show me")
		r.Until("the recording's result", offered(r, "Show me"))
		r.Click("Back")
		check.Equal(t, "the screen", r.Engine.Current(), engine.Challenges)
	})
	second := challengeNamed(t, "bullseye")
	results = savedResults(dir)
	_, tried := results.Best(second.ID)
	check.Equal(t, "the list went on from the second", tried, true)
	check.Equal(t, "the medal for watching its solution", second.Held(results), challenge.NoMedal)
}

func TestATopIsBuiltForAChallengeWithEachDevice(t *testing.T) {
	c := challengeNamed(t, "featherweight")
	for name, source := range hands() {
		dir := t.TempDir()
		t.Run(name, func(t *testing.T) {
			h := hand{open(t, app.Options{DataDir: dir, Speed: 4}), source}
			plugIn(h.Driver, restingPad())
			openChallenges(h.Driver)
			h.pick(c.Name, "Disc") // the disc after the quoit is the heaviest
			h.pick("Launch")
			check.Equal(t, "the phase with a top that is too heavy", h.Now().Phase, moment.Aiming)
			for range len(c.Build.Offered[1]) - 1 {
				h.pick("Disc")
			}
			h.pick("Driver", "Driver", "Driver", "Launch")
			h.Until("the result", offered(h.Driver, "Show me"))
			h.pick("Retry")
			check.Equal(t, "the builder is back", offered(h.Driver, "Launch")(), true)
			h.pick("Leave")
			check.Equal(t, "the screen", h.Engine.Current(), engine.Challenges)
		})
		best, _ := savedResults(dir).Best(c.ID)
		check.Equal(t, "the build that was saved", best.Top, "halcyon+quoit+quill")
		check.Equal(t, "its medal", c.MedalFor(best.Score), challenge.Silver)
	}
}

// openChallenges goes from Home to the list.
func openChallenges(r *driver.Driver) { r.Click("Career", "Challenges") }
