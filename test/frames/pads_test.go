package frames

import (
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/engine"
	"gyre/internal/app"
	"gyre/internal/input"
	"gyre/internal/online/invite"
	"gyre/internal/player/settings"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/driver"
	"gyre/internal/view/lag"
	"gyre/internal/view/ui"
)

func says(r *driver.Driver, phrase string) bool {
	return slices.ContainsFunc(r.UI.Writing(), func(w ui.Writing) bool { return strings.Contains(w.Text, phrase) })
}

func TestAPlayerWithOnlyAnUnknownPadSetsItUpOnce(t *testing.T) {
	const (
		south = 2
		east  = 1
		west  = 3
		north = 0
		start = 9
	)
	folder := t.TempDir()
	pad := driver.UnknownPad()
	t.Run("the first time", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Plug(pad)
		check.Equal(t, "Home invites a press", says(r, "Press any button on USB Gamepad"), true)
		r.PressButtons(pad, 5, south, east, west, north, start)
		r.PushAxis(pad, 1, -1)
		r.PushAxis(pad, 0, 1)
		r.PressButtons(pad, start)
		check.Equal(t, "the screen, at the trial", r.Engine.Current(), engine.MapPad)
		r.PressButtons(pad, south)
		check.Equal(t, "the screen, once it is kept", r.Engine.Current(), engine.Home)
		r.PressButtons(pad, south)
		check.Equal(t, "and after a press", r.Engine.Current(), engine.Selection)
	})
	t.Run("the next time", func(t *testing.T) {
		r := open(t, app.Options{DataDir: folder})
		r.Plug(pad)
		told(t, r, "Gamepad 1 is ready: USB Gamepad")
		r.Click("Settings", "Reset all", "Reset", "Undo", "Gamepad", "Set up a gamepad")
		r.PressButtons(pad, start, east, start) // in a menu, each would go back
		check.Equal(t, "the screen, while it is mapped again", r.Engine.Current(), engine.MapPad)
		r.Click("Cancel")
		r.Plug(pad)
		r.PressButtons(pad, east)
		check.Equal(t, "the screen, after its old mapping is used", r.Engine.Current(), engine.Home)

		r.Click("Settings", "Gamepad", "Forget my set-ups", "Forget", "Back")
		r.Plug()
		r.Plug(pad)
		r.PressButtons(pad, south)
		check.Equal(t, "the screen, once it is forgotten", r.Engine.Current(), engine.MapPad)
		r.Tap("Esc")
		r.PressButtons(pad, south)
		check.Equal(t, "the screen, once it is declined", r.Engine.Current(), engine.Home)
	})
}

// typeByPad types on the on-screen keyboard's first page, and enters the text.
func (h hand) typeByPad(text string) {
	h.Frame()
	h.Frame()
	for _, letter := range text {
		find := func(match func(ui.Spot) bool) input.Point {
			return h.UI.Spots()[slices.IndexFunc(h.UI.Spots(), match)].At(0)
		}
		key := find(func(s ui.Spot) bool { return strings.EqualFold(s.Label, string(letter)) })
		for at := (input.Point{}); at != key && h.Err == nil; {
			at = find(func(s ui.Spot) bool { return s.Live })
			switch {
			case at.Y != key.Y:
				h.tap(input.Down)
			case at.X != key.X:
				h.tap(input.Right)
			}
		}
		h.tap(input.Confirm)
	}
	h.tap(input.Back)
	h.Settle()
}

func TestANameAndAnInviteCanBeTypedWithAPad(t *testing.T) {
	r := open(t, app.Options{})
	h := hand{r, input.Pad}
	plugIn(r, restingPad())
	h.pick("Profiles", "New profile")
	h.typeByPad("zed9")
	_, named := r.UI.Find("Zed9")
	check.Equal(t, "the profile has its name", named, true)

	host, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check.OK(t, err)
	t.Cleanup(func() { check.OK(t, host.Close()) })
	var to invite.Invite
	to.Add(invite.At(host.LocalAddr().(*net.UDPAddr).AddrPort()))
	code := to.String()
	h.pick("Back", "Online", "Or type it")
	h.typeByPad(code[:len(code)-1])
	check.Equal(t, "a slip is named", says(r, "The end of that invite is missing"), true)
	h.pick("Go on", "Or type it")
	plugIn(r, holding(restingPad(), "Pad RB")) // the caret goes to the end of what was typed
	plugIn(r, restingPad())
	h.typeByPad(code[len(code)-1:])
	check.OK(t, host.SetReadDeadline(time.Now().Add(time.Minute)))
	_, _, err = host.ReadFromUDP(make([]byte, 2048))
	check.OK(t, err)
}

// launchLateAndTap holds that a release some time after "Go" is drawn has full power, and that a tap then holds a wind-up.
func launchLateAndTap(t *testing.T, r *driver.Driver, late time.Duration) {
	t.Helper()
	r.Frame()
	r.Set("Space", true)
	r.Until("Go", func() bool { return r.Now().Phase == moment.Countdown && r.Now().Clock >= 0 })
	r.Wait(late)
	r.Set("Space", false)
	r.Until("a dash to be ready", func() bool { return r.Now().Tops[0].DashCharge == 1 && r.Now().Tops[0].Move == moment.NoMove })
	check.Equal(t, "the power", r.Now().Tops[0].Power, 1)
	r.Tap("Space")
	r.Wait(200 * time.Millisecond)
	check.Equal(t, "the move, after one tap", r.Now().Tops[0].Move, moment.WindingUp)
}

func TestASlowTelevisionIsMeasuredAndAllowedForAndTheReplayHolds(t *testing.T) {
	const late = 150 * time.Millisecond
	folder := t.TempDir()
	r := open(t, app.Options{DataDir: folder, Seed: 2})
	r.Click("Settings", "Timing", "Dash")
	hand{r, input.RightKeys}.reach("Measure the picture")
	r.Set("Enter", true)
	r.Set("Enter", false)
	r.Wait(late - r.FrameTime)
	for range lag.Presses {
		r.Wait(lag.Period - 3*r.FrameTime)
		r.Tap("Space")
	}
	r.Wait(2 * lag.Period)
	r.Click("Use it", "Back")
	check.Near(t, "the lag", float64(r.Probe.Settings().PictureLag), float64(settings.Lag(late.Milliseconds())), 20)

	r.Click("Battle", "Start")
	launchLateAndTap(t, r, late)

	finishAndVerify(t, r, folder)
}

func TestOnlineTheRivalAgreesWithALaunchThatAllowsForLag(t *testing.T) {
	r, guest := startOnline(t, folderWith(t, "settings.json", `{"picture_lag_ms": 200, "sound_lag_ms": 100, "tap_dash": true}`))
	launchLateAndTap(t, r, 200*time.Millisecond)
	var theirs moment.Moment
	guest.Game().Round.Match.Sample(&theirs, 1)
	check.Equal(t, "the power, as the rival has it", theirs.Tops[0].Power, 1)
	check.OK(t, guest.Game().Round.Err())
}
