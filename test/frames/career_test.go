package frames

import (
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/player/gauntlet"
	"gyre/internal/player/save"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
)

// edit changes the profile in a data folder while the game is not running.
func edit(t *testing.T, folder string, change func(*save.Profile)) {
	t.Helper()
	file := save.NewStore(folder).OpenLast()
	file.Change(change)
	check.OK(t, file.Flush())
}

func TestTheLeagueIsPlayedAcrossARestart(t *testing.T) {
	folder := t.TempDir()
	t.Run("a match", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder, Speed: 4})
		r.Click("Career", "League", "Vesna Aurel")
		check.Equal(t, "the screen after choosing a locked rival", r.Engine.Current(), engine.League)
		r.Click("Pip Tallow", "Change deck", "Layer", "Done", "Fight")
		playOut(r)
	})
	file := saved(folder)
	record := file.Progress.Meetings["pip"]
	check.Equal(t, "the matches against Pip", record.Wins+record.Losses, 1)
	check.Equal(t, "the league's record", file.Modes["league"], record)
	check.Equal(t, "rivals beaten", len(file.Progress.Beaten), record.Wins)
	check.Equal(t, "the deck's first layer", file.Progress.Deck[0].Layer.Stock, "halcyon")
	header, err := replay.PeekAt(only(t, folder, "profiles", "*", "recent", "*"))
	check.OK(t, err)
	check.Equal(t, "the replay's title", header.Title(), "League: You v Pip Tallow")

	edit(t, folder, func(p *save.Profile) { // as if it had been won, whoever did win
		p.Progress.Beaten = []string{"pip"}
		p.Progress.Unclaimed = "pip"
	})
	t.Run("its prize", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Continue the league")
		check.Equal(t, "the screen", r.Engine.Current(), engine.Prize)
		r.Click("Try it on", "Fit it now", "Keep for later", "Fit it now")
		next, _ := r.UI.Find("Odile Marsh")
		check.Equal(t, "the next rival is selected", next.Live, true)
	})
	progress := saved(folder).Progress
	check.Equal(t, "the second top's layer", progress.Deck[1].Layer.Stock, "ripsaw")
	check.Equal(t, "its paint", progress.Deck[1].Layer.Colours[0], "#35C23A")
	check.Equal(t, "what is unclaimed", progress.Unclaimed, "")
}

func TestAGauntletRunIsPlayedAcrossARestartAndShared(t *testing.T) {
	folder := t.TempDir()
	t.Run("a fight", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder, Speed: 4})
		r.Click("Career", "Gauntlet", "Friend’s code")
		r.Type("run1 0101 4d5t")
		r.Click("Signature", "Lane 1", "Pause")
		_, restarts := r.UI.Find("Restart match")
		check.Equal(t, "a fight can be restarted", restarts, false)
		r.Click("Resume")
		playOut(r)
	})
	run := *saved(folder).Gauntlet.Run
	check.Equal(t, "the code", gauntlet.Code(run.Seed), "RUN1-0101-4D5T")
	check.Equal(t, "the fights", len(run.Fights), 1)
	check.Equal(t, "its top is worn, and has its driver's signature", run.Top.Tuning.TipWear > 0 && run.Top.DriverSignature, true)

	edit(t, folder, func(p *save.Profile) { // a win after two losses, whoever did win
		run.Fights = []save.Fight{{}, {}, {Won: true}}
		p.Gauntlet.Run = &run
	})
	t.Run("an offer", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Continue the gauntlet")
		r.Tap("Enter")
		r.Wait(time.Second)
		_, far := r.UI.Find("Lane 3")
		check.Equal(t, "the far lane is open", far, false)
		r.Click("Leave for now", "Career", "Gauntlet", "New run", "Keep it")
	})
	run = *saved(folder).Gauntlet.Run
	check.Equal(t, "the tune-ups", len(run.Top.Tuning.TuneUps), 1)

	run.Fights = append(run.Fights, save.Fight{})
	edit(t, folder, func(p *save.Profile) { p.Gauntlet.Run = &run })
	t.Run("the summary", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Click("Career", "Gauntlet", "Your last run", "Copy the code", "Done", "Paste a code")
		check.Equal(t, "the screen", r.Engine.Current(), engine.Run)
	})
	again := saved(folder).Gauntlet.Run
	check.Equal(t, "the same run starts afresh", again.Seed == run.Seed && len(again.Fights) == 0, true)
}

func TestTheWheelCannotScrollAGridPastItsEnds(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Career", "League")
	tile, _ := r.UI.Find("Odile Marsh")
	r.Point(tile.At(0.5))
	r.Frame()
	for _, turn := range []float64{5, -5} {
		r.Send(func(in *input.State) { in.Scroll(turn) })
		r.Frame()
		tile, _ = r.UI.Find("Odile Marsh")
		check.Equal(t, "the tile under the mouse is selected", tile.Live, true)
	}
}
