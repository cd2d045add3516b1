package room

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"testing"
	"time"

	"gyre/internal/content/blueprint"
	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/netsim"
	"gyre/internal/testing/partstest"
)

// club is a room on a simulated network. Its first machine is the host's.
type club struct {
	testing.TB
	*netsim.Network
	seed     uint64
	server   *Server
	machines []*machine
}

// machine is a member's computer, with a frame rate and a clock of its own.
type machine struct {
	*Client
	end       *netsim.End // nil for the host
	frame     time.Duration
	drift     float64 // how much faster its clock runs
	nextFrame time.Duration
	dead      bool
	now       moment.Moment
	onFrame   func()
}

func duelTo(target int) protocol.Terms { return protocol.Terms{Stadium: "crucible", Target: target} }

func newClub(t testing.TB, seed uint64, terms protocol.Terms) *club {
	c := &club{TB: t, Network: netsim.New(seed), seed: seed}
	c.server = NewServer(terms, func() string { return "2027-01-01 12:00" }, slog.New(slog.DiscardHandler))
	near, far := link.Pipe()
	c.server.Admit(far, true)
	c.start(c.config("Host"), near)
	c.run(50 * time.Millisecond)
	return c
}

func (c *club) config(name string) Config {
	var key [32]byte
	copy(key[:], fmt.Sprint(c.seed, len(c.machines), name))
	return Config{
		Name: name, Secret: name, Room: "club", Catalogue: partstest.Catalogue(c), Random: rand.NewChaCha8(key), Log: slog.New(slog.DiscardHandler),
		Player: func(g *Game) match.Player { return ai.NewComputer(c.seed, g.Seat, ai.Character{Level: ai.Champion}) },
	}
}

func (c *club) start(config Config, l link.Link) *machine {
	m := &machine{Client: NewClient(config, l), frame: time.Second / 60}
	m.nextFrame = c.Now + time.Duration(c.seed+7*uint64(len(c.machines)))%16*time.Millisecond
	c.machines = append(c.machines, m)
	return m
}

// connect returns a guest's end of a new link to the host.
func (c *club) connect(path netsim.Path, invited bool) *netsim.End {
	guest, host := c.Connect(path)
	c.server.Admit(host, invited)
	return guest
}

// join adds an invited guest, and waits until they are in or have been turned away.
func (c *club) join(name string, path netsim.Path) *machine {
	end := c.connect(path, true)
	m := c.start(c.config(name), end)
	m.end = end
	c.until(name+" to arrive", func() bool { return m.State >= Present })
	return m
}

// ready offers stock tops, by their places in the catalogue.
func (c *club) ready(m *machine, tops ...int) {
	var files [][]byte
	for _, i := range tops {
		stock := partstest.Catalogue(c).Tops
		file, err := blueprint.Copy(stock[i%len(stock)]).Pack(nil)
		check.OK(c, err)
		files = append(files, file)
	}
	check.OK(c, m.SetReady(files))
}

// duel starts a match between the host and one guest.
func (c *club) duel(path netsim.Path) (host, guest *machine) {
	host = c.machines[0]
	guest = c.join("Guest", path)
	c.ready(host, int(c.seed))
	c.ready(guest, int(c.seed/12+c.seed+1))
	c.until("the match", func() bool { return host.Game != nil && guest.Game != nil })
	return host, guest
}

// step runs the next machine's frame.
func (c *club) step() {
	m := c.machines[0]
	for _, other := range c.machines {
		if other.nextFrame < m.nextFrame {
			m = other
		}
	}
	c.Now = m.nextFrame
	m.nextFrame += m.frame
	if m.dead {
		return
	}
	elapsed := time.Duration(float64(m.frame) * (1 + m.drift))
	if m == c.machines[0] {
		c.server.Update(elapsed)
	}
	m.Update(elapsed)
	if m == c.machines[0] {
		c.server.Update(0)
	}
	if g := m.Game; g != nil && g.Round != nil {
		g.Capture(&m.now)
		if g.Round.Decided() && g.Waited() > time.Second {
			g.MoveOn()
		}
	}
	if m.onFrame != nil {
		m.onFrame()
	}
}

func (c *club) run(duration time.Duration) {
	for end := c.Now + duration; c.Now < end; {
		c.step()
	}
}

func (c *club) until(what string, holds func() bool) {
	c.Helper()
	for limit := c.Now + 30*time.Minute; !holds(); c.step() {
		if c.Now > limit {
			c.Fatalf("with seed %d, gave up waiting for %s", c.seed, what)
		}
	}
}

func (c *club) untilBattle(m *machine) {
	c.Helper()
	c.until("a battle", func() bool { return m.now.Phase == moment.Battle && m.now.Clock > 2 })
}

// finish plays the match out, and holds that every machine has the same result and the same replay, which it returns.
func (c *club) finish(machines ...*machine) (replay []byte) {
	c.Helper()
	for i, m := range machines {
		c.until(m.Name+"'s match to end", func() bool { return m.Game != nil && m.Game.Ended() })
		if m.Game.Stage != Over {
			c.Fatalf("with seed %d, %s: %v", c.seed, m.Name, m.Game.Err)
		}
		file, err := m.Game.Replay()()
		check.OK(c, err)
		if i > 0 && string(file) != string(replay) {
			c.Errorf("with seed %d, %s has another replay, of %v", c.seed, m.Name, m.Game.Session.Outcome())
		}
		replay = file
	}
	return replay
}
