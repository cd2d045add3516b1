package room

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gyre/internal/online/rollback"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/netsim"
)

var (
	rounds    = flag.Int("rounds", 16, "how many rounds each test of the network plays")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first match")
	oneWay    = flag.Duration("latency", 50*time.Millisecond, "each way, in the test of what a player sees")
)

// watch records what a player is shown.
type watch struct {
	corrections []float64 // how far the rival's top is moved in each frame of battle, beyond its own motion, in mm
	takenBack   int       // finishes
	stalled     int       // frames of battle

	round    *rollback.Round
	finished bool
}

func (w *watch) frame(m *machine) {
	g := m.Game
	if g.Round == nil {
		return
	}
	finished := m.now.Phase == moment.Decided || slices.ContainsFunc(m.now.Tops, func(top moment.Top) bool { return top.Finish != moment.Spinning })
	if g.Round == w.round && w.finished && !finished {
		w.takenBack++
	}
	w.round = g.Round
	w.finished = finished
	if m.now.Phase != moment.Battle {
		return
	}
	eased := 1 - math.Pow(0.75, 60*m.frame.Seconds()) // the share of the offset that the next frame takes away
	w.corrections = append(w.corrections, 1000*eased*g.Round.Offset(1-g.Seat).Len())
	if g.Round.Stalled() > 0 {
		w.stalled++
	}
}

func TestNoNetworkMakesADesync(t *testing.T) {
	var w [2]watch
	played := 0
	for seed := *firstSeed; played < *rounds; seed++ {
		random := rand.New(rand.NewPCG(seed, 1))
		upTo := func(most time.Duration) time.Duration { return time.Duration(random.Int64N(int64(most))) }
		terms := duelTo(3)
		terms.Pure = seed%8 == 0
		terms.Stadium = [...]string{"crucible", "crucible", "well", "saucer"}[seed%4]
		c := newClub(t, seed, terms)
		host, guest := c.duel(netsim.Path{Latency: upTo(150 * time.Millisecond), Jitter: upTo(20 * time.Millisecond), Loss: 0.1 * random.Float64()})
		for i, m := range []*machine{host, guest} {
			m.frame = time.Second / [...]time.Duration{30, 60, 75, 144}[random.IntN(4)]
			m.drift = 0.002 * (2*random.Float64() - 1)
			m.onFrame = func() {
				w[i].frame(m)
				if random.Float64() < m.frame.Seconds()/40 {
					guest.end.Outage(upTo(2 * time.Second))
				}
			}
		}
		c.finish(host, guest)
		check.Equal(t, "desyncs", host.Game.Desyncs(), 0)
		played += len(host.Game.Session.Outcome().Rounds)
	}
	check.Equal(t, "finishes taken back", w[0].takenBack+w[1].takenBack, 0)
	t.Logf("%d rounds", played)
}

func TestWhatAPlayerSeesAt50MillisecondsEachWay(t *testing.T) {
	var w [2]watch
	var stats rollback.Stats
	var delay rollback.Delay
	played, bytes := 0, 0
	var duration time.Duration
	for seed := *firstSeed; played < *rounds; seed++ {
		c := newClub(t, seed, duelTo(3))
		host, guest := c.duel(netsim.Path{Latency: *oneWay, Jitter: 5 * time.Millisecond, Loss: 0.02})
		for i, m := range []*machine{host, guest} {
			m.onFrame = func() { w[i].frame(m) }
		}
		c.finish(host, guest)
		for _, m := range []*machine{host, guest} {
			stats.Outcomes += m.Game.Stats().Outcomes
			stats.TakenBack += m.Game.Stats().TakenBack
		}
		played += len(host.Game.Session.Outcome().Rounds)
		bytes += guest.end.Bytes
		duration += c.Now
		delay = guest.Game.Round.Delay()
	}
	corrections := slices.Concat(w[0].corrections, w[1].corrections)
	slices.Sort(corrections)
	p99 := corrections[len(corrections)*99/100]
	t.Logf("%d rounds, delay %v: correction p99 %.2f mm, worst %.1f mm; %d of %d outcomes taken back; %.2f%% of frames stalled; %.1f kB/s", played, delay,
		p99, slices.Max(corrections), stats.TakenBack, stats.Outcomes, 100*float64(w[0].stalled+w[1].stalled)/float64(len(corrections)), float64(bytes)/1000/duration.Seconds())
	check.Equal(t, "the correction is above 0 and under 2 mm at p99", slices.Max(corrections) > 0 && p99 < 2, true)
	check.Equal(t, "under 1% of outcomes are taken back", 100*stats.TakenBack < stats.Outcomes, true)
	check.Equal(t, "finishes taken back", w[0].takenBack+w[1].takenBack, 0)
}
