package frames

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/testing/partstest"
)

// tournaments is the tour's way through a tournament's screens, from their list and back to it.
func (t tour) tournaments() {
	t.visit("New tournament", "Double elimination", t.label("Add a computer", "+ Computer"), "Cobalt Shrike", "Remove", "House rules", "Burst", "Banned parts", "Quill driver")
	t.visit("Start", "Type a result", "Cog wins", "Save", "Match 1", "Clear it", "Clear it", "Standings", "Axle", "Drop out", "Drop out", "Rules", "Back")
}

// openTournaments starts the game, and goes to the list of tournaments.
func openTournaments(t *testing.T, folder string) *driver.Driver {
	t.Helper()
	r := open(t, app.Options{DataDir: folder, Speed: 8})
	r.Click("Play", "Tournaments")
	return r
}

// press is Click for a board, where a dialog comes a frame after its button.
func press(r *driver.Driver, labels ...string) {
	for _, label := range labels {
		r.Click(label)
		r.Frame()
	}
}

// firstToOne turns the editor's target from 4 round to 1.
func firstToOne(r *driver.Driver) {
	r.Click("House rules")
	r.Click(slices.Repeat([]string{"First to"}, tournament.MaxTarget-3)...)
}

// savedTournament reads the only one in a data folder.
func savedTournament(t *testing.T, folder string) (*tournament.Tournament, *bracket.Bracket) {
	t.Helper()
	data, err := os.ReadFile(only(t, folder, "profiles", "*", "tournaments", "*", "tournament.json"))
	check.OK(t, err)
	event, err := tournament.Decode("tournament.json", data)
	check.OK(t, err)
	return &event, event.Bracket()
}

// keptReplay opens a match's replay, and holds that it verifies and has the match's score.
func keptReplay(t *testing.T, folder string, m *bracket.Match) *replay.Replay {
	t.Helper()
	if m.Result == nil {
		t.Fatalf("match %d has no result", m.Number)
	}
	kept, err := replay.Open(only(t, folder, "profiles", "*", "tournaments", "*", "replays", m.Result.Replay+replay.Ending), jobs.Silent)
	check.OK(t, err)
	difference, err := kept.Verify(partstest.Catalogue(t))
	check.OK(t, err)
	check.Equal(t, "how the replay differs", difference, "")
	check.Equal(t, "the replay's score", [2]int(kept.Scores(len(kept.Rounds))), m.Result.Scores)
	return kept
}

func TestATournamentIsPlayedToItsChampionAcrossRestarts(t *testing.T) {
	folder := t.TempDir()
	homeMade := blueprint.Copy(partstest.Catalogue(t).Tops[0])
	homeMade.Name = "Home-made"
	homeMade.Layer.Type("lock_mNms", 1)
	code, err := homeMade.Code()
	check.OK(t, err)

	t.Run("it is set up, and left as a draft", func(t *testing.T) {
		r := openTournaments(t, folder)
		r.Click("New tournament", "Round robin", "4  Cog", "Remove", "Add a person")
		r.Type("=1+1")
		r.UI.Clipboard.SetClipboard(code)
		r.Click("Paste a code", "Start")
		check.Equal(t, "the refusal", r.UI.Told(), "=1+1 cannot be entered: Home-made is open class, and the rules are regulation.")
		firstToOne(r)
		r.Click("Class", "Spin finish")
	})
	t.Run("two people play, and the game is closed on the finish", func(t *testing.T) {
		r := openTournaments(t, folder)
		press(r, "Continue", "Start", "Play")
		for r.Err == nil {
			r.Tap("Space", "Enter")
			r.Until("a finish", r.Decided)
			r.Frame()
			if _, b := savedTournament(t, folder); len(b.Results) > 0 {
				break
			}
			r.LeaveRound("Enter") // a draw is played again
		}
	})
	t.Run("it goes on, with its registered top gone from the workshop", func(t *testing.T) {
		_, b := savedTournament(t, folder)
		kept := keptReplay(t, folder, &b.Matches[0])
		check.Equal(t, "the replay's title", kept.Title(), "Round 1: Player 1 v =1+1")
		check.Equal(t, "the house's points for a spin finish", kept.Scoring.Spin, 2)
		check.Equal(t, "the typed values in the replay", len(kept.Tops[1].Layer.Manual), 1)
		for _, name := range []string{"profile.json", "profile.backup.json"} {
			check.OK(t, os.WriteFile(filepath.Join(folder, "profiles", "first", name), []byte(`{"version": 1, "name": "Player 1"}`), 0o644))
		}

		r := openTournaments(t, folder)
		press(r, "Continue", "Match 1", "Replay")
		check.Equal(t, "the screen", r.Engine.Current(), engine.Viewer)
		press(r, "Back", "Correct it", "=1+1 wins", "Save", "Skip")
		press(r, "Type a result", "Save")
		check.Equal(t, "the refusal", r.UI.Told(), "Nothing was changed: a match cannot end level.")
		press(r, "Bobbin wins", "Save", "Play")
		playOut(r)
		press(r, "The bracket", "Round", "Round", "Match 4", "Correct it", "=1+1 wins", "Save")
		press(r, "Bobbin", "Drop out", "Drop out", "Type a result", "Player 1 wins", "Save")
		r.Picture()
		press(r, "Export CSV", "Export page", "Back")
		_, found := r.UI.Find("Run it again")
		check.Equal(t, "it can be run again", found, true)
	})

	event, b := savedTournament(t, folder)
	check.Equal(t, "the champion", event.Summary().Champion, "=1+1")
	keptReplay(t, folder, &b.Matches[1])
	for ending, says := range map[string]string{"*.csv": "1,'=1+1,4,Person,Home-made,3,0,", "*.html": "Champion: =1&#43;1"} {
		text, err := os.ReadFile(only(t, folder, "exports", ending))
		check.OK(t, err)
		check.Equal(t, fmt.Sprintf("%s says %s", ending, says), strings.Contains(string(text), says), true)
	}
}

func TestAComputerMatchEndsTheSameWatchedOrSkipped(t *testing.T) {
	watched, skipped := t.TempDir(), t.TempDir()
	t.Run("watched", func(t *testing.T) {
		r := openTournaments(t, watched)
		r.Click("New tournament", "1  Player 1", "Remove", "House rules", "Match")
		firstToOne(r)
		press(r, "First to", "Start")
		check.OK(t, os.CopyFS(skipped, os.DirFS(watched)))
		r.Click("Watch")
		for r.Err == nil && !r.On(engine.Results)() {
			r.Until("the battle", r.On(engine.Battle))
			r.LeaveRound("Enter")
		}
	})
	t.Run("skipped", func(t *testing.T) { press(openTournaments(t, skipped), "Continue", "Skip all") })
	_, first := savedTournament(t, watched)
	_, second := savedTournament(t, skipped)
	check.Equal(t, "the match's hash", keptReplay(t, skipped, &second.Matches[1]).Hash(), keptReplay(t, watched, &first.Matches[1]).Hash())
	check.Equal(t, "skipping all has ended it", second.Over(), true)
}

func TestARoomsTournamentIsKeptByItsMembers(t *testing.T) {
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder})
	r.HostRoom()
	r.Click("Rules", "First to", "First to", "First to", "Tournament", "Format")
	ada, bo := r.Invite("Ada"), r.Invite("Bo")
	check.OK(t, r.Err)
	check.OK(t, ada.Ready(1))
	check.OK(t, bo.Ready(2))
	r.Click("Tournament", "Enter me")
	r.UntilReally("the entries", func() bool {
		return ada.Client.You().Ready && bo.Client.You().Ready && bo.Client.Roster.Members[0].Ready
	})
	r.Click("Start the tournament")
	r.UntilReally("the bracket", func() bool { return r.On(engine.Bracket)() && ada.Client.Tournament != nil })
	r.Frame()
	press(r, "Type a result", "Ada wins", "Save")
	r.UntilReally("Ada's next match", func() bool { return len(ada.Client.Tournament.Record.Results) == 1 })
	ada.Client.SetRegistered(true)
	press(r, "Ready")
	r.UntilReally("the final", r.On(engine.Launch))
	r.Launch("Space")
	r.Until("the results", r.On(engine.Results))
	r.UntilReally("the champion", func() bool { return bo.Client.Tournament.Summary().Champion != "" })
	r.Settle()
	press(r, "The room")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Bracket)
	r.Picture()

	event, b := savedTournament(t, folder)
	check.Equal(t, "the summary", event.Summary(), bo.Client.Tournament.Summary())
	check.Equal(t, "the replay's title", keptReplay(t, folder, &b.Matches[2]).Title(), "Final: Player 1 v Ada")
	press(r, "The room", "Leave", "Close it", "Back", "Play", "Tournaments", "Open", "Bracket", "Match 2", "Replay")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Viewer)
}
