package rollback

import (
	"slices"
	"testing"
	"time"

	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

const frame = time.Second / 60

// pair is both sides of a round, joined by a line that holds each packet for some frames.
type pair struct {
	rounds [2]*Round
	lines  [2][][]byte // to each side
	lag    int
}

func newPair(t testing.TB, seed uint64, lag int) *pair {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	p := &pair{lag: lag}
	for seat := range p.rounds {
		m, err := match.New(match.Setup{Entrants: session.Deck(*catalogue.Tops[0], *catalogue.Tops[1]), Stadium: catalogue.Stadiums[0], FixedLaunch: true, Seed: seed})
		check.OK(t, err)
		p.rounds[seat] = New(Config{Match: m, Seat: seat, Player: ai.NewMasher(seed, seat)})
		p.rounds[seat].Reveal([2]bool{})
	}
	return p
}

// frame runs one on each side, and returns how long the first side's took.
func (p *pair) frame(t testing.TB) (took time.Duration) {
	for seat, r := range p.rounds {
		start := time.Now()
		if line := p.lines[seat]; len(line) > p.lag {
			check.OK(t, r.Receive(line[0]))
			p.lines[seat] = line[1:]
		}
		r.Advance(frame)
		p.lines[1-seat] = append(p.lines[1-seat], r.Packet())
		if seat == 0 {
			took = time.Since(start)
		}
	}
	return took
}

// counter counts the events of the confirmed steps.
type counter map[moment.EventKind]int

func (c counter) Observe(m *match.Match) { c.add(m.Events()) }

func (c counter) add(events []moment.Event) {
	for _, e := range events {
		c[e.Kind]++
	}
}

func TestNoEffectIsPlayedTwiceHoweverOftenItIsSimulated(t *testing.T) {
	p := newPair(t, 1, 6)
	r := p.rounds[0]
	happened, played := counter{}, counter{}
	r.Observer = happened
	var now moment.Moment
	for !r.Decided() {
		p.frame(t)
		r.Capture(&now)
		played.add(now.Events)
	}
	check.Equal(t, "there were many rollbacks", r.Stats().Rollbacks > 20, true)
	for _, kind := range []moment.EventKind{moment.Count, moment.Go, moment.Launched, moment.GatesOpen, moment.WindUp, moment.Brace, moment.Finished} {
		check.Equal(t, "the times that an event was played", played[kind], happened[kind])
	}
}

func TestARoundWaitsOnceItIsEightTicksAhead(t *testing.T) {
	p := newPair(t, 1, 0)
	for range 300 {
		p.frame(t)
	}
	r := p.rounds[0]
	for range 60 {
		r.Advance(frame)
	}
	check.Equal(t, "the ticks predicted", r.step/TickSteps-len(r.Inputs(1)), maxAhead)
	check.Equal(t, "it has been waiting", r.Stalled() > time.Second/2, true)
}

func TestTheSideThatIsAheadSlowsUntilTheyAreLevel(t *testing.T) {
	p := newPair(t, 2, 2)
	for range 240 {
		p.frame(t)
	}
	p.rounds[0].Advance(4 * frame)
	for range 600 {
		p.frame(t)
	}
	check.Near(t, "the lead, in steps", float64(p.rounds[0].reached-p.rounds[1].reached), 0, 1.5*TickSteps) // the first side runs each frame first, which is worth half a tick
}

func FuzzReceive(f *testing.F) {
	p := newPair(f, 1, 2)
	for range 30 {
		p.frame(f)
	}
	f.Add(p.rounds[1].Packet())
	f.Fuzz(func(t *testing.T, packet []byte) {
		p := newPair(t, 1, 2)
		for range 20 {
			p.frame(t)
		}
		r := p.rounds[0]
		known := slices.Clone(r.Inputs(1))
		_ = r.Receive(packet) // an error is as good as any other answer
		r.Advance(frame)
		r.Packet()
		check.Equal(t, "the inputs that were known are unchanged", slices.Equal(r.Inputs(1)[:len(known)], known), true)
	})
}

// BenchmarkRollback times the frames of a battle in which each rolls back at least 100 ms.
func BenchmarkRollback(b *testing.B) {
	const wanted = 100 * time.Millisecond
	var times []time.Duration
	p := newPair(b, 0, 11)
	for b.Loop() {
		r := p.rounds[0]
		if r.Decided() {
			p = newPair(b, uint64(len(times)), p.lag)
			continue
		}
		depth := time.Duration(r.step-r.confirmed) * frame / TickSteps
		took := p.frame(b)
		if r.Match.Phase() == moment.Battle && depth >= wanted-time.Millisecond {
			times = append(times, took)
		}
	}
	if len(times) > 0 {
		slices.Sort(times)
		b.ReportMetric(float64(times[len(times)/2].Microseconds()), "p50-µs")
		b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
		b.ReportMetric(float64(len(times)), "rollbacks")
	}
}
