package frames

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/input"
	"gyre/internal/player/save"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
)

// fielded returns the names of the tops in the round on show.
func fielded(r *driver.Driver) (names []string) {
	r.Frame()
	for _, top := range r.Probe.World().Beyblades() {
		names = append(names, top.Name)
	}
	return names
}

func checkFielded(t *testing.T, r *driver.Driver, want ...string) {
	t.Helper()
	check.OK(t, r.Err)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Launch)
	check.Equal(t, "the tops", fmt.Sprintf("%q", fielded(r)), fmt.Sprintf("%q", want))
}

// addTops saves a copy of a stock top in a profile under each name, with its place as its id.
func addTops(t *testing.T, file *save.File, stock int, names ...string) {
	t.Helper()
	for i, name := range names {
		top := blueprint.Copy(partstest.Catalogue(t).Tops[stock])
		top.Label = blueprint.Label{ID: fmt.Sprint("TOP", i), Name: name}
		file.Change(func(p *save.Profile) { p.Tops = append(p.Tops, top) })
	}
	check.OK(t, file.Flush())
}

func TestEachDeviceAlonePicksFromTheGridInASmallWindow(t *testing.T) {
	for name, source := range hands() {
		t.Run(name, func(t *testing.T) {
			h := hand{open(t, app.Options{Size: size(800, 600)}), source}
			plugIn(h.Driver, restingPad())
			h.pick("Battle", "Wild Thistle", "Pick your rival's", "Jade Mantis", "Start")
			checkFielded(t, h.Driver, "Wild Thistle", "Jade Mantis")

			h.pick("Pause", "Home", "Play", "Melee", "Tops", "Tops", "Tops", "Tops", "Top 3", "Dusk Petrel", "Start")
			checkFielded(t, h.Driver, "Cobalt Shrike", "Ember Halcyon", "Dusk Petrel", "Solar Kestrel")
			check.Equal(t, "it is two against two", h.Now().Teams, true)

			h.pick("Pause", "Home", "Play", "Deck battle", "Top 2 of side 1", "Cobalt Shrike", "Start")
			told(t, h.Driver, "no part may be repeated")
			h.pick("Top 2 of side 1", "Random", "Start")
			check.Equal(t, "the screen once the deck is legal", h.Engine.Current(), engine.Order)
		})
	}
}

func TestAMatchWaitsForTopsThatHaveNeverBeenOnShow(t *testing.T) {
	folder := t.TempDir()
	file := saved(folder)
	var names []string
	for i := range save.MaxTops {
		names = append(names, fmt.Sprint("Own ", i))
	}
	addTops(t, file, 2, names...)
	file.Change(func(p *save.Profile) {
		for i := range p.Tops { // all but the last are open class, which only building them shows
			if i < save.MaxTops-1 {
				p.Tops[i].Disc.Type("mass_g", 30)
			}
		}
	})
	check.OK(t, file.Flush())
	r := open(t, app.Options{DataDir: folder, Seed: 1})
	r.Click("Battle")
	r.Choose(driver.FirstTop, -2)
	r.Choose(driver.SecondTop, -2)
	r.Click("Start")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Launch)
	got := fielded(r)
	check.Equal(t, "the last top", got[0], names[save.MaxTops-1])
	check.Equal(t, "its own parts", r.Probe.World().Beyblades()[0].Body.Spec().Mass, partstest.Catalogue(t).Tops[2].Spec().Mass)
	check.Equal(t, "the random pick is open class", slices.Contains(names[:save.MaxTops-1], got[1]), false)
}

func TestTheFocusPassesThroughTheGridWithoutPicking(t *testing.T) {
	r := open(t, app.Options{})
	r.Tap("Enter", "Up", "Right", "Down", "Down", "Down", "Enter")
	checkFielded(t, r, "Cobalt Shrike", "Ember Halcyon")
}

func TestTwoPeopleMoveTheirCursorsAtOnce(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Battle")
	r.Choose(driver.SecondPlayer, -3)
	r.Tap("Up", "S", "Right")
	r.Tap("Up") // off the edge, which must not take the grid from the other player
	r.Send(func(in *input.State) { in.Set("D", 0, true) })
	r.Tap("Right")
	r.Set("D", false)
	r.Tap("Enter", "Enter") // the second is no Start, since the first player is still choosing
	check.Equal(t, "the screen", r.Engine.Current(), engine.Selection)
	r.Tap("Space", "Space")
	checkFielded(t, r, "Amber Pangolin", "Solar Kestrel")
}

func TestRandomDrawsAnotherRegulationTopForEachMatch(t *testing.T) {
	folder := t.TempDir()
	file := saved(folder)
	addTops(t, file, 0, slices.Repeat([]string{"Typed"}, 12)...)
	file.Change(func(p *save.Profile) {
		for i := range p.Tops {
			p.Tops[i].Driver.Type("friction", 0.3)
		}
	})
	check.OK(t, file.Flush())
	r := open(t, app.Options{DataDir: folder, Seed: 1})
	r.Click("Battle", "Random")
	drawn := map[string]bool{}
	for range 8 {
		r.Click("Start")
		drawn[fielded(r)[0]] = true
		r.Click("Pause", "Home", "Battle")
	}
	if len(drawn) < 3 || drawn["Typed"] {
		t.Errorf("it drew %v", drawn)
	}
}

func TestTheGridScrollsToTheLastOfManyTops(t *testing.T) {
	folder := t.TempDir()
	addTops(t, saved(folder), 0, "A", "B", "C", "D", "E", "F", "G", "Last")
	r := open(t, app.Options{DataDir: folder})
	r.Click("Battle")
	tile, _ := r.UI.Find("Random")
	_, shown := r.UI.Find("Last")
	check.Equal(t, "it shows at first", shown, false)
	r.Point(tile.At(0.5))
	r.Send(func(in *input.State) { in.Scroll(-5) })
	r.Wait(100 * time.Millisecond)
	r.Click("Last")
	r.Choose(driver.SecondTop, -4)
	_, shown = r.UI.Find("G")
	check.Equal(t, "the view followed the keys", shown, true)
	r.Click("Start")
	checkFielded(t, r, "Last", "G")
}

// The two profiles' tops share an id, as they do in a profile that was copied by hand.
func TestTheSecondPlayerBringsTheirTopsAndBothAreCredited(t *testing.T) {
	folder := t.TempDir()
	store := save.NewStore(folder)
	host := store.OpenLast()
	addTops(t, host, 0, "Mine")
	friend := store.New("Zed")
	addTops(t, friend, 1, "Theirs")
	check.OK(t, store.Remember(host.ID))

	r := open(t, app.Options{DataDir: folder, Speed: 4})
	r.Click("Battle")
	r.Choose(driver.SecondPlayer, -3)
	r.Choose(driver.Target, -2)
	r.Click("Profile", "Mine", "Pick for 2: Arrows", "Theirs", "Start")
	checkFielded(t, r, "Mine", "Theirs")
	for r.Err == nil && !r.On(engine.Results)() {
		r.Frame()
		r.Set("Enter", true)
		r.Launch("Space")
		r.Set("Enter", false)
		r.LeaveRound("Space")
	}
	r.Settle()
	r.Wait(time.Second)

	wins := 0
	for id, top := range map[string]string{host.ID: "Mine", friend.ID: "Theirs"} {
		file, err := store.Open(id)
		check.OK(t, err)
		check.Equal(t, file.Name+"'s matches", file.Record.Matches, 1)
		check.Equal(t, file.Name+"'s top on record", file.TopRecords[0].ID+" "+file.TopRecords[0].Name, "TOP0 "+top)
		wins += file.Record.Wins
	}
	check.Equal(t, "wins between them", wins, 1)

	recorded, err := replay.Open(only(t, folder, "profiles", "*", "recent", "*"), jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the second player in the replay", recorded.Seats[1].Player, "Zed")
	difference, err := recorded.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "the replay's difference", difference, "")
}
