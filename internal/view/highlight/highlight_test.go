package highlight

import (
	"path/filepath"
	"slices"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func at(t units.Time, kind moment.EventKind, impulse units.Impulse) moment.Event {
	return moment.Event{Step: int(t * physics.StepRate), Kind: kind, Impulse: impulse}
}

func peaks(reel Reel) (times []units.Time) {
	for _, cut := range reel {
		times = append(times, cut.Peak)
	}
	return times
}

func TestAReelHasTheBigMomentsAndTheBlowThatDecidedIt(t *testing.T) {
	r := round{decided: 20.5, end: 23, events: []moment.Event{
		at(3, moment.Hit, 0.005),                             // a tap
		at(6, moment.RailRun, 0), at(6.25, moment.Hit, 0.08), // one moment, which peaks on its smash
		at(7, moment.Hit, 0.04), // it would overlap that
		at(12, moment.PlateFired, 0),
		at(20, moment.Hit, 0.03), at(20.25, moment.Hit, 0.001), at(20.5, moment.Finished, 0),
		at(22, moment.Hit, 0.09), // after the finish
	}}
	reel := pick(r.candidates(0, []moment.Top{{Finish: moment.Out}}), MaxLength)
	if got := peaks(reel); !slices.Equal(got, []units.Time{6.25, 12, 20}) {
		t.Fatalf("the peaks are at %v", got)
	}
	check.Equal(t, "close on the smash, on the rescue, and long before the smash", [3]bool{reel[0].Close(6.25), reel[1].Close(12), reel[0].Close(5.5)}, [3]bool{true})
	check.Equal(t, "the end of the last", reel[2].To, 20.5+afterFinish)
}

func TestARoundInWhichNothingHappenedStillHasItsEnd(t *testing.T) {
	r := round{decided: 180, end: 181}
	reel := pick(r.candidates(0, nil), MaxLength)
	check.Equal(t, "the reel", len(reel), 1)
	check.Equal(t, "its cut", reel[0], Cut{From: 180 - leadIn, To: 181, Peak: 180, Finish: true})
}

func TestACutTakesAsLongAtAnyFrameRateAndIsSlowestAtItsPeak(t *testing.T) {
	cut := Cut{From: 1, To: 3, Peak: 2.2, Slowed: true}
	for _, rate := range []units.Time{25, 60, 240} {
		frames := units.Time(0)
		for now := cut.From; now < cut.To; now = cut.Advance(now, 1/rate) {
			frames++
		}
		check.Near(t, "its length", frames/rate, cut.Length(), 0.05)
	}
	check.Equal(t, "its pace at the start and the peak", [2]units.Ratio{cut.Pace(1), cut.Pace(2.2)}, [2]units.Ratio{1, slowest})
}

func playDemo(t *testing.T, seed uint64) *replay.Replay {
	t.Helper()
	s, err := session.New(session.NewDemo(partstest.Catalogue(t), seed))
	check.OK(t, err)
	recorder := replay.NewRecorder([]string{"A", "B"}, nil)
	s.Observe(recorder)
	for {
		for s.Match().Phase() != moment.Decided {
			s.Step()
		}
		for range 2 * physics.StepRate {
			s.Step()
		}
		if s.Over() {
			break
		}
		check.OK(t, s.NextRound())
	}
	data, err := recorder.Encode(replay.Extras{})
	check.OK(t, err)
	r, err := replay.Read("demo", data, jobs.Silent)
	check.OK(t, err)
	return r
}

func TestTheReelsOfRealMatchesAreShortInOrderAndOfEventsThatHappened(t *testing.T) {
	replays := []*replay.Replay{playDemo(t, 1), playDemo(t, 2), playDemo(t, 3)}
	released, _ := filepath.Glob("../../sim/replay/testdata/*" + replay.Ending)
	for _, path := range released {
		r, err := replay.Open(path, jobs.Silent)
		check.OK(t, err)
		replays = append(replays, r)
	}
	for n, r := range replays {
		reel, err := Choose(r, jobs.Silent)
		check.OK(t, err)
		t.Logf("%s: %d cuts and %v, of %v", r.Title(), len(reel), reel.Length(), r.Length())
		last := reel[len(reel)-1]
		if reel.Length() > min(MaxLength, max(minRoom, 0.6*r.Length())) || n < 3 && len(reel) < 4 || !last.Finish || last.Round != len(r.Rounds)-1 {
			t.Errorf("%s: the reel is %+v", r.Title(), reel)
		}
		p := replay.NewPlayback(r)
		var now moment.Moment
		for i, cut := range reel {
			p.Seek(cut.From)
			first := p.Round()
			p.Advance(cut.To - cut.From)
			p.Capture(&now)
			if first != cut.Round || p.Round() != cut.Round || i > 0 && cut.From < reel[i-1].To || cut.Slowed && !slices.Contains(now.Events, cut.Event) {
				t.Errorf("%s: cut %d is %+v", r.Title(), i, cut)
			}
		}
	}
}
