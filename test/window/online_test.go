package window

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// desk is one of several windows that stand side by side on the display, and share its clipboard.
type desk struct {
	*game
	window string
}

func openDesk(t *testing.T, place int) *desk {
	t.Helper()
	d := &desk{game: start(t, "--size", "320x240", "--quality", "low")}
	d.await("screen name=Home")
	d.window = run(t, "xdotool", "search", "--pid", fmt.Sprint(d.process.Process.Pid), "--all", "--name", "^Gyre$")
	d.xdotool("windowmove", d.window, fmt.Sprint(340*place), "0")
	d.keys("Down Down Down Return")
	d.await("screen name=Online")
	return d
}

// keys gives the window the focus, which takes it from the others, and presses keys in it.
func (d *desk) keys(keys string) {
	d.t.Helper()
	d.xdotool("windowfocus", "--sync", d.window)
	d.xdotool(append([]string{"key", "--delay", "120"}, strings.Fields("u "+keys)...)...) // U does nothing in a menu or a match
}

func (d *desk) said(phrase string) int { return strings.Count(d.log(), phrase) }

func TestTwoWindowsPlayOnlineThroughARematchWithAThirdWatching(t *testing.T) {
	host := openDesk(t, 0)
	host.keys("Return")
	host.await("screen name=Room")
	host.keys("ctrl+c Down Down Right Right Down Down Down Down Left Left Down Down Left") // copy; first to 1; the same two play
	host.keys("Down Down Down Down Down")                                                  // past the points for each finish, to Ready
	desks := []*desk{host}
	for place := 1; place <= 2; place++ {
		guest := openDesk(t, place)
		guest.keys("ctrl+v")
		guest.await("screen name=Room")
		desks = append(desks, guest)
	}
	players := desks[:2]
	for match := 1; match <= 2; match++ {
		for _, d := range players {
			d.keys("Return") // Ready, and later Rematch
		}
		for _, d := range desks {
			d.await("screen name=Launch")
		}
		for host.said("online match over") < match {
			playOnlineRound(players)
		}
		for _, d := range desks {
			eventually(t, "the results", func() bool { return d.said("screen name=Results") == match })
		}
	}

	outcomes := regexp.MustCompile(`online match over .*`)
	for _, d := range desks {
		eventually(t, "both replays", func() bool { return d.said(" replay path=") == 2 })
		check.Equal(t, "the outcomes", fmt.Sprint(outcomes.FindAllString(d.log(), -1)), fmt.Sprint(outcomes.FindAllString(host.log(), -1)))
		check.Equal(t, "the replays are the host's", d.replays() == host.replays(), true)
		check.Equal(t, "desyncs", d.said("desync"), 0)
	}
}

// playOnlineRound launches both tops, and has them steer, dash and brace until the round is over.
func playOnlineRound(players []*desk) {
	host := players[0]
	rounds := host.said(" round number=")
	moves := func() int { return host.said("screen name=Launch") + host.said("screen name=Results") }
	before := moves()
	for i := 0; host.said(" round number=") == rounds; i++ {
		d := players[i%2]
		d.keys("e")
		steer := [...]string{"a", "d"}[i%2]
		d.xdotool("keydown", "space", "keydown", steer, "sleep", "0.2", "keyup", steer, "sleep", "0.5", "keyup", "space")
		if i > 600 {
			host.t.Fatalf("the round never ended:\n%s", host.log())
		}
	}
	eventually(host.t, "the end of the break", func() bool { return moves() > before })
}

func (d *desk) replays() (all string) {
	paths, err := filepath.Glob(filepath.Join(d.folder, "profiles", "*", "recent", "*"))
	check.OK(d.t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check.OK(d.t, err)
		all += string(data)
	}
	return all
}
