package frames

import (
	"slices"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
)

func TestTwoPlayersChooseTheirSpinsInSecret(t *testing.T) {
	var directions [2][2]bool
	for i, choose := range []input.Control{"F1", "."} { // a key with no job, and Player 2's signature
		t.Run(string(choose), func(t *testing.T) {
			r := open(t, app.Options{})
			r.Click("Play", "Two players", "Start")
			r.Frame()
			r.Tap(choose)
			check.Equal(t, "the spin on show", r.Now().Tops[1].Spin, 0)
			r.Set("Enter", true)
			r.Launch("Space")
			directions[i] = [2]bool{r.Now().Tops[0].Spin < 0, r.Now().Tops[1].Spin < 0}
		})
	}
	check.Equal(t, "the directions once Player 2 has reversed", directions[1], [2]bool{directions[0][0], !directions[0][1]})
}

func TestAWindUpResumesAfterAPause(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Play", "Two players", "Start")
	r.Frame()
	r.Set("Enter", true)
	r.Launch("Space")
	r.Set("Enter", false)
	r.Until("a dash to be ready", func() bool { return r.Now().Tops[0].DashCharge == 1 })
	r.Set("Space", true)
	r.Wait(100 * time.Millisecond)
	check.Equal(t, "the move before the pause", r.Now().Tops[0].Move, moment.WindingUp)
	r.Tap("Esc")
	r.Set("Space", false)
	r.Click("Resume")
	r.Until("the wind-up to end", func() bool { return r.Now().Tops[0].Move != moment.WindingUp })
	// A dash at a rival who is close can start and land within one frame.
	dashed := slices.ContainsFunc(r.Now().Events, func(e moment.Event) bool { return e.Kind == moment.Dash && e.Top == 0 })
	check.Equal(t, "it ended in a dash", dashed, true)
}

func TestTheRoundsChartsOpenOnAKey(t *testing.T) {
	r := open(t, app.Options{Speed: 4})
	fight(r)
	offers := func(label string) func() bool {
		return func() bool {
			_, found := r.UI.Find(label)
			return found
		}
	}
	r.Until("the round's card", offers("Charts"))
	r.Tap("E")
	r.Picture()
	check.Equal(t, "the charts are open", offers("Hide the charts")(), true)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Battle)
}
