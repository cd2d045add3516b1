package frames

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
	"gyre/internal/view/ui"
)

// screens is every one that a player can work, which is all but Loading.
func screens() (all []engine.StateID) {
	for id := engine.Home; !strings.HasPrefix(id.String(), "StateID"); id++ {
		all = append(all, id)
	}
	return all
}

// homeWith makes a home folder that holds a sample model, for the file browser to start in.
// It lies deep, so that a script that goes up stays among its own files.
func homeWith(t *testing.T, model string) (path string) {
	t.Helper()
	home := filepath.Join(t.TempDir(), strings.Repeat("up/", 40))
	data, err := os.ReadFile(sample(model))
	check.OK(t, err)
	check.OK(t, os.MkdirAll(home, 0o755))
	check.OK(t, os.WriteFile(filepath.Join(home, model), data, 0o644))
	t.Setenv("HOME", home)
	return filepath.Join(home, model)
}

// tour is a walk through the screens with one hand.
type tour struct {
	hand
	seen   map[engine.StateID]bool
	faults map[string]bool
}

// visit picks each label in turn, and surveys what it leads to.
func (t tour) visit(labels ...string) {
	for _, label := range labels {
		t.pick(label)
		t.survey()
	}
}

// survey holds that the hand can get to every widget on show, and that no text is cut or lies over other text.
func (t tour) survey() {
	t.seen[t.Engine.Current()] = true
	spots := slices.Clone(t.UI.Spots())
	reached := map[int]bool{-1: true}
	for i, spot := range spots {
		t.proofread()
		if t.source == input.Mouse {
			t.RevealSpot(i)
			spot = t.UI.Spots()[min(i, len(t.UI.Spots())-1)]
			t.Point(spot.At(0.4))
			t.Point(spot.At(0.5)) // a widget takes the focus from a pointer that moves on it
			t.Frame()
		} else if spot.Kind != ui.Tab {
			t.moveDown()
		}
		reached[t.focused()] = true
	}
	for _, spot := range spots {
		if !reached[spot.Widget] {
			t.fail("%q is out of reach", spot.Label)
		}
	}
}

// proofread reports each fault in the text on show once.
func (t tour) proofread() {
	for _, fault := range t.Illegible() {
		if path := strings.HasPrefix(fault, `"`+os.TempDir()); !path { // a folder's may be of any length
			t.faults[fmt.Sprintf("on %v, %s", t.Engine.Current(), fault)] = true
		}
	}
}

// moveDown moves the focus on by one widget. A scroll bar, or the last widget in a scrolling view, keeps the focus until
// the end of the text.
func (t tour) moveDown() {
	const longestText = 400 // presses
	live := func() (spot ui.Spot) {
		if i := slices.IndexFunc(t.UI.Spots(), func(s ui.Spot) bool { return s.Live }); i >= 0 {
			spot = t.UI.Spots()[i]
		}
		return spot
	}
	for range longestText {
		before := live()
		t.tap(input.Down)
		after := live()
		scrolled := after.Label == "Scroll" || after.At(0).Y < before.At(0).Y
		if after.Label != before.Label || after.Widget != before.Widget || !scrolled {
			return
		}
	}
}

// label returns a widget's label, which may be shorter in the enlarged interface.
func (t tour) label(usual, enlarged string) string {
	if t.UI.Enlarged() {
		return enlarged
	}
	return usual
}

func (t tour) settings() {
	t.visit("Settings", "Full screen", "Undo", "Sound and comfort", "Mute")
	t.visit("Timing", "Measure the picture", "Cancel", "Gamepad", "Set up a gamepad", "Cancel", "Keyboard")
	t.pick("Brace")
	t.seen[t.Engine.Current()] = true
	if t.source == input.RightKeys { // any other key would be bound
		t.tap(input.Back)
	} else {
		t.pick("Cancel")
	}
	t.visit("Reset all", "Reset", "Undo", "Back")
}

func (t tour) workshop() {
	t.visit("Workshop", "New top", "Balance", "Colours", "Designer", "Design a layer", "Manual", "Parts", "Analyse", "Back")
	t.visit("Import", "clean.obj", "Use this part", "Done", "Print", "Done", "Duplicate")
	t.visit("Stadiums", "New stadium", "Rail", "Look", "Wall", "Done", "New stadium", "New stadium from a model", "dish.stl", "Cancel", "Back")
}

func (t tour) career() {
	t.visit("Career", "League", "Fit it now", "Keep for later", "Keep for later", "Odile Marsh", "Change deck", "Done", "Back", "Back")
	t.visit("Gauntlet", "New run", "Leave for now", "Back", "Records", "Back", "Challenges", "Play", "Leave", "Back")
}

// withPrize returns a data folder whose player has beaten the first rival, and has yet to see the prize.
func withPrize(t *testing.T) (folder string) {
	t.Helper()
	folder = t.TempDir()
	edit(t, folder, func(p *save.Profile) { p.Progress = save.Progress{Beaten: []string{"pip"}, Unclaimed: "pip"} })
	return folder
}

func (t tour) online() {
	t.visit("Online")
	t.pick("Host a room")
	t.UntilReally("the room", t.On(engine.Room))
	t.Frame()
	t.survey()
	t.visit("Good luck!", "Your tops", "Rules", "Class", "Ready", "Not ready", "Leave", "Back")
}

func (t tour) match() {
	t.visit("Play", "Deck battle", "First to", "First to", "First to", "Start")
	for t.Err == nil && !t.On(engine.Results)() {
		if t.On(engine.Order)() && t.source == input.Mouse {
			t.pick("Pick 2", "Pick 3")
		} else if t.On(engine.Order)() {
			t.tap(input.Up)
			t.tap(input.Right)
		}
		t.visit("Pause", "Settings", "Back", "Resume")
		t.Point(input.Point{X: 200, Y: 180})
		t.tap(input.Confirm)
		t.Until("the battle", t.On(engine.Battle))
		t.visit(t.label("Camera: Automatic", "View"))
		t.Until("the round's card", func() bool { return slices.ContainsFunc(t.UI.Spots(), func(s ui.Spot) bool { return s.Live }) })
		t.pick(t.UI.Spots()[len(t.UI.Spots())-1].Label)
	}
	t.survey()
	t.visit("Home", "Replays", "Watch", "Pause", "Back", "Back")
}

func TestEveryScreenCanBeWorkedWithOneDeviceAlone(t *testing.T) {
	for _, way := range []struct {
		name   string
		source input.Source
		scale  settings.Percent
	}{
		{"mouse", input.Mouse, 100}, {"keyboard", input.RightKeys, 100},
		{"mouse enlarged", input.Mouse, settings.LargestScale}, {"gamepad enlarged", input.Pad, settings.LargestScale},
	} {
		source := way.source
		t.Run(way.name, func(t *testing.T) {
			writeDish(t, filepath.Join(filepath.Dir(homeWith(t, "clean.obj")), "dish.stl"))
			r := open(t, app.Options{DataDir: scaled(t, withPrize(t), way.scale), Size: tightest(), Speed: 4})
			walk := tour{hand{r, source}, map[engine.StateID]bool{}, map[string]bool{}}
			if source == input.Pad {
				plugIn(r, restingPad())
			}
			walk.settings()
			walk.visit("About", "Back", "Battle", "Back", "Play", "Melee", "Back", "The lab", "Tops", "World", "Back", "Tournaments")
			walk.tournaments()
			walk.visit("Back")
			walk.career()
			walk.visit("Profiles")
			walk.pick("New profile")
			walk.stopTyping()
			walk.visit("Records", "Back", "Back")
			walk.online()
			walk.workshop()
			walk.match()
			walk.pick("Quit")
			for _, fault := range slices.Sorted(maps.Keys(walk.faults)) {
				t.Error(fault)
			}
			check.OK(t, r.Err)
			check.Equal(t, "it still runs", r.Engine.Running(), false)
			for _, id := range screens() {
				check.Equal(t, id.String()+" was worked", walk.seen[id], true)
			}
		})
	}
}

func TestThePressThatMovesTheFocusDoesNotAlsoWorkTheWidget(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Profiles", "New profile")
	r.Type("Zed")
	h := hand{r, input.RightKeys}
	h.reach("Player 1")
	h.tap(input.Up)
	h.tap(input.Down)
	row, _ := r.UI.Find("Player 1")
	check.Equal(t, "the first row is still the one selected", row.Live, true)
}

func TestComingBackFindsTheFocusWhereItWas(t *testing.T) {
	r := open(t, app.Options{})
	h := hand{r, input.Pad}
	plugIn(r, restingPad())
	h.pick("Settings", "Gamepad", "Brace")
	for _, step := range []struct {
		button input.Control
		live   string
	}{{"Pad L3", "Brace"}, {"Pad B", "Settings"}} { // B goes back, though it no longer braces
		plugIn(r, holding(restingPad(), step.button))
		plugIn(r, restingPad())
		spot, _ := r.UI.Find(step.live)
		check.Equal(t, step.live+" has the focus", spot.Live, true)
	}
}
