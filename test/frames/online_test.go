package frames

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/base/jobs"
	"gyre/internal/input"
	"gyre/internal/online/room"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
)

// startOnline hosts a room, changes its rules by clicking on some, and starts a match against a guest.
func startOnline(t *testing.T, folder string, rules ...string) (*driver.Driver, *driver.Guest) {
	t.Helper()
	r := open(t, app.Options{DataDir: folder})
	r.HostRoom()
	r.Click(append([]string{"Rules"}, rules...)...)
	guest := r.Invite("Zoë 100%")
	check.OK(t, r.Err)
	check.OK(t, guest.Ready(0))
	r.Click("Ready")
	r.UntilReally("the match", func() bool { return !r.On(engine.Room)() })
	r.Frame()
	return r, guest
}

func TestAnOnlineDeckBattleLeavesAReplayAndAHeadToHeadRecord(t *testing.T) {
	folder := t.TempDir()
	r, guest := startOnline(t, folder, "Match", "First to", "First to", "First to")
	r.Click("Pick 3", "Pick 1")
	r.Launch("Space")
	r.Picture()
	check.Equal(t, "the tops", r.Probe.World().Beyblades()[0].Name+", "+r.Probe.World().Beyblades()[1].Name, "Basalt Redoubt, Ember Halcyon")
	r.Until("the results", r.On(engine.Results)) // with no key pressed on the round's card
	r.Settle()
	r.Wait(2 * time.Second)
	r.Picture()

	recorded, err := replay.Open(only(t, folder, "profiles", "*", "recent", "*"), jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "the hash", recorded.Hash(), fmt.Sprintf("%016x", guest.Game().Session.Outcome().Hash))
	record := saved(folder).Online.Opponents[0]
	check.Equal(t, "the rival", record.Name, "Zoë 100%")
	check.Equal(t, "wins and losses", [2]int{record.Losses, record.Wins}[1-guest.Game().Session.Outcome().Winner], 1)
	r.Click("Highlights")
	r.Wait(time.Second)
	check.Equal(t, "the screen of the highlights", r.Engine.Current(), engine.Viewer)
	r.Click("Back", "The room", "Leave", "Close it", "Back")
	r.UntilReally("the guest to be told", func() bool { return guest.Err() != nil })
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
	check.Equal(t, "what the guest is told", guest.Err().Error(), "The host has closed the room.")
}

func TestAnOnlineMatchGoesOnWhenPausedUnfocusedOrMinimised(t *testing.T) {
	r, guest := startOnline(t, t.TempDir())
	r.Launch("Space")
	for name, toggle := range map[string]func(away bool){
		"paused":    func(bool) { r.Tap("Esc") },
		"unfocused": func(away bool) { r.Send(func(in *input.State) { in.SetFocus(!away) }) },
		"minimised": func(away bool) { r.Size = map[bool]*image.Point{true: {}}[away] },
	} {
		toggle(true)
		before := guest.Game().Round.Match.Clock()
		r.Wait(time.Second)
		check.Near(t, "the time that passed for the rival while "+name, guest.Game().Round.Match.Clock()-before, 1, 0.3)
		toggle(false)
		r.Frame()
		check.Equal(t, "the screen", r.Engine.Current(), engine.Battle)
	}
}

func TestARivalWhoLeavesIsExplainedAndThereIsAWayHome(t *testing.T) {
	r, guest := startOnline(t, t.TempDir())
	r.Launch("Space")
	r.Tap("Esc")
	guest.Close()
	r.UntilReally("the room", r.On(engine.Room))
	check.Equal(t, "the message", r.UI.Told(), "Zoë 100% has left, so the match is off.")
	r.Frame()
	r.Click("Leave", "Back")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
}

func TestAHostCanWatchTwoGuestsAndStopWatching(t *testing.T) {
	r := open(t, app.Options{})
	r.HostRoom()
	r.Click("Your tops", "Turns")
	first, second := r.Invite("Ada"), r.Invite("Bo")
	check.OK(t, r.Err)
	check.OK(t, first.Ready(0))
	check.OK(t, second.Ready(1))
	r.UntilReally("a battle", r.On(engine.Battle))
	r.Picture()
	check.Equal(t, "the phase on show", r.Now().Phase, moment.Battle)
	r.Click("Pause", "Leave the match")
	r.Wait(time.Second)
	check.Equal(t, "the screen", r.Engine.Current(), engine.Room)
	check.Equal(t, "the players' match", first.Game().Stage, room.Playing)
}

func TestABadInviteIsExplainedAndThereIsAWayHome(t *testing.T) {
	r := open(t, app.Options{})
	r.Click("Online")
	r.UI.Clipboard.SetClipboard("see you at eight")
	r.Click("Paste an invite")
	r.Picture()
	r.Click("Go on", "Back")
	check.Equal(t, "the screen", r.Engine.Current(), engine.Home)
}
