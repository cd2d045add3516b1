package frames

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// released holds a data folder as release 0.1.0 wrote it, less its logs and two replays, and a share code that it gave.
const released = "testdata/release-0.1.0"

// checkReleasedTops tests the designed layer and the imported one against the figures that release 0.1.0 itself gives
// for them. Stock parts are as today's catalogue has them.
func checkReleasedTops(t *testing.T, r *driver.Driver) {
	t.Helper()
	for seat, want := range [...]struct{ mass, inertia, radius float64 }{
		{0.02435995337294313, 1.0151045306726866e-05, 0.026}, {0.008965889941406251, 1.4429366373572016e-06, 0.024},
	} {
		spec := r.Probe.World().Beyblades()[seat].Body.Spec()
		layer := spec.Lock.Pieces[parts.Layer]
		check.Near(t, "mass", float64(layer.Mass)/want.mass, 1, 1e-6)
		check.Near(t, "inertia", float64(layer.Axial)/want.inertia, 1, 1e-6)
		check.Near(t, "radius", float64(spec.Blade.Radius), want.radius, 1e-9)
	}
}

func TestAllThatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	folder := t.TempDir()
	check.OK(t, os.CopyFS(folder, os.DirFS(filepath.Join(released, "data"))))
	r := open(t, app.Options{DataDir: folder})
	check.Equal(t, "the screen, with no notice over it", r.Engine.Current(), engine.Home)
	settings := r.Probe.Settings()
	check.Equal(t, "it is muted", settings.Mute, true)
	check.Equal(t, "the key that braces", settings.Bindings.Named()["player1_brace"], "Q")

	r.Click("Continue the league")
	next, _ := r.UI.Find("Odile Marsh")
	check.Equal(t, "the second rival is next", next.Live, true)
	r.Click("Back")

	code, err := os.ReadFile(filepath.Join(released, "code.txt"))
	check.OK(t, err)
	r.UI.Clipboard.SetClipboard(string(code))
	r.Click("Workshop", "Paste a code")
	r.Drop(only(t, folder, "exports", "*.gyretop"))
	r.Click("Back")
	file := saved(folder)
	check.Equal(t, "the tops", len(file.Tops), 4)
	check.Equal(t, "the rest of the profile, once saved again",
		fmt.Sprint(file.Record.Matches, file.Record.Wins, file.Progress.Beaten, file.Progress.Deck[0].Layer.Stock, len(file.Stadiums)), "5 2 [pip]halcyon1")

	for pair, steps := range [...]int{-5, 2} { // to the two that were saved, and then on to the two that were shared
		r.Click("Battle")
		r.Choose(driver.FirstTop, steps)
		r.Choose(driver.SecondTop, steps)
		r.Click("Start")
		checkFielded(t, r, file.Tops[2*pair].Name, file.Tops[2*pair+1].Name)
		checkReleasedTops(t, r)
		r.Tap("Esc")
		r.Click("Home")
	}

	replays := file.Replays()
	check.Equal(t, "replays", len(replays), 3)
	for _, stored := range replays {
		recorded, err := replay.Open(stored.Path, jobs.Silent)
		check.OK(t, err)
		check.Equal(t, "its contradiction", recorded.Contradiction(), "")
		r.Drop(stored.Path)
		_, watching := r.UI.Find("Timeline")
		check.Equal(t, "the replay is on show", watching && len(r.Now().Tops) == 2, true)
		r.Click("Back")
	}
}
