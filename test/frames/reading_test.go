package frames

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/internal/app"
	"gyre/internal/drawlist"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
	"gyre/internal/view/ui"
)

// tightest is a window of the shape that leaves the fewest points both across and down.
func tightest() *settings.Size { return size(840, 540) }

// scaled sets the interface scale in a data folder, and returns that.
func scaled(t *testing.T, folder string, scale settings.Percent) string {
	t.Helper()
	check.OK(t, os.WriteFile(filepath.Join(folder, "settings.json"), fmt.Appendf(nil, `{"version": 1, "interface_scale": %d}`, scale), 0o644))
	return folder
}

func TestTheEnlargedHUDKeepsOutOfTheFight(t *testing.T) {
	r := open(t, app.Options{DataDir: scaled(t, t.TempDir(), settings.LargestScale), Size: tightest()})
	clearOfHUD := func(mode string) {
		r.Launch("Space")
		r.Wait(time.Second)
		screen := r.UI.Screen
		fight := screen.Inset(screen.W/4, 0).Between(0.26*screen.H, r.UI.Page().H) // under the tabs that hang from the cards, as at 100%
		for _, w := range r.UI.Writing() {
			middle := w.Area.X + w.Area.W/2
			if middle > fight.X && middle < fight.Right() && w.Area.Between(fight.Y, fight.Bottom()).H > 0 {
				t.Errorf("in a %s, %q is at %+v", mode, w.Text, w.Area)
			}
		}
		check.Equal(t, "the faults in the text of a "+mode, strings.Join(r.Illegible(), "; "), "")
	}
	r.Click("Battle", "Start")
	clearOfHUD("duel")
	r.Click("Pause", "Home", "Play", "Melee", "Start")
	clearOfHUD("melee")
}

func TestANameInKanjiShowsInTheMenusAndOnItsTag(t *testing.T) {
	fonts, err := filepath.Abs("../../internal/view/systemfont/testdata")
	check.OK(t, err)
	t.Setenv("XDG_DATA_HOME", fonts)
	r := open(t, app.Options{})
	r.Click("Workshop", "New top")
	check.Equal(t, "fonts made before there was such a name", r.UI.Fallback.Version(), 0)
	enter(r, "Name", "独楽")
	r.Settle()
	check.Near(t, "the name's width, at an em for each letter", r.UI.Width(ui.Body(), "独楽"), 41, 2)
	r.Click("Test")
	r.Launch("Space")
	r.Wait(time.Second)
	painted := slices.ContainsFunc(r.Last.Labels, func(l drawlist.Label) bool { return l.Texture == "tag/1/1/独楽" })
	check.Equal(t, "its tag is painted with the borrowed letters", painted, true)
}

// A challenge's card cannot scroll while the keys aim, so all of it must fit.
func TestEveryChallengesCardFitsWhenEnlarged(t *testing.T) {
	r := open(t, app.Options{DataDir: scaled(t, t.TempDir(), settings.LargestScale), Size: tightest()})
	r.Blind = true
	r.Click("Career", "Challenges", "Ring road")
	for number := 1; r.Err == nil && number <= 30; number++ {
		r.Frame()
		r.Frame()
		heading := fmt.Sprintf("Challenge %d of 30", number)
		check.Equal(t, heading+" is on show", slices.ContainsFunc(r.UI.Writing(), func(w ui.Writing) bool { return w.Text == heading }), true)
		check.Equal(t, "the faults in the text of "+heading, strings.Join(r.Illegible(), "; "), "")
		r.Tap("Esc", "Right", "Enter")
	}
}
