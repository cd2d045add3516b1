package director

import (
	"math"
	"slices"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

// usualRadius is within a millimetre or so of each stock top's.
const usualRadius = 24 * units.Millimetre

// A broadcast is a computer match under a director, at some frame rate.
type broadcast struct {
	*Director
	session *session.Session
	frame   time.Duration
	now     moment.Moment
	take    Take
}

func newBroadcast(t *testing.T, seed uint64, rate int, terms Terms) *broadcast {
	t.Helper()
	s, err := session.New(session.NewDemo(partstest.Catalogue(t), seed))
	check.OK(t, err)
	terms.Target = s.Target
	b := &broadcast{Director: New(terms), session: s, frame: time.Second / time.Duration(rate)}
	b.NextRound(usualRadius, usualRadius)
	return b
}

func (b *broadcast) step() {
	b.session.Advance(b.frame, b.Pace())
	b.session.Capture(&b.now)
	b.take = b.Direct(&b.now, b.frame.Seconds())
}

// play runs the whole match, and calls watch after each frame.
func (b *broadcast) play(t *testing.T, watch func()) {
	t.Helper()
	for {
		b.step()
		watch()
		if b.CardDue() && b.session.Over() {
			return
		}
		if b.CardDue() {
			check.OK(t, b.session.NextRound())
			b.NextRound(usualRadius, usualRadius)
		}
	}
}

func (b *broadcast) cued(kind CueKind) bool {
	return slices.ContainsFunc(b.take.Cues, func(c Cue) bool { return c.Kind == kind })
}

func TestADirectedMatchEndsExactlyAsAnUnwatchedOne(t *testing.T) {
	unwatched, err := newBroadcast(t, 3, 60, Terms{}).session.Play()
	check.OK(t, err)
	for _, rate := range []int{24, 144} {
		b := newBroadcast(t, 3, rate, Terms{})
		stops := 0
		b.play(t, func() {
			if b.take.HitStop {
				stops++
			}
		})
		check.Equal(t, "there were hit-stops", stops > 0, true)
		check.Equal(t, "the outcome", b.session.Outcome().String(), unwatched.String())
	}
}

func TestHitStopsAreShortAndRareAndCanBeTurnedOff(t *testing.T) {
	for setting, want := range map[units.Ratio]bool{1: true, 0: false} {
		b := newBroadcast(t, 1, 60, Terms{})
		b.HitStops = setting
		var battle, stopped, longest, run float64
		b.play(t, func() {
			run += b.frame.Seconds()
			if b.now.Phase == moment.Battle {
				battle += b.frame.Seconds()
			}
			if b.take.HitStop {
				stopped += b.frame.Seconds()
			} else {
				run = 0
			}
			longest = max(longest, run)
		})
		t.Logf("%.2f s of hit-stop in %.0f s", stopped, battle)
		check.Equal(t, "there are hit-stops", stopped > 0, want)
		check.Equal(t, "none is over 0.1 s", longest <= 0.1, true)
		check.Equal(t, "they take under 2% of the time", stopped < 0.02*battle, true)
	}
}

func TestOnlineNothingSlowsABattleOrDelaysItsCard(t *testing.T) {
	b := newBroadcast(t, 3, 60, Terms{Online: true, People: []int{0}})
	var smashes, cardsOverReplays int
	b.play(t, func() {
		if b.cued(Smash) {
			smashes++
		}
		if b.now.Phase != moment.Decided {
			check.Equal(t, "the pace", b.Pace(), 1)
		}
		if b.CardDue() {
			check.Near(t, "the time of the card", b.SinceFinish(), cardAfter, 0.02)
		}
		if b.CardDue() && b.take.Replaying {
			cardsOverReplays++
		}
	})
	check.Equal(t, "there were smashes, and replays", smashes > 0 && cardsOverReplays > 0, true)
}

func TestTheReplayShowsTheTopsTouchingAtItsSlowestAtAnyFrameRate(t *testing.T) {
	subjects := map[Subject]int{}
	for seed, rate := range []int{30, 60, 60, 240} {
		b := newBroadcast(t, uint64(seed), rate, Terms{})
		var gap float64
		var pace units.Ratio
		var hits int
		b.play(t, func() {
			if b.cued(ReplayBegins) {
				gap = math.Inf(1)
				hits = 0
			}
			replay := b.take.Replay
			if b.take.Replaying {
				check.Equal(t, "the phase and the shot", [...]bool{b.now.Phase == moment.Decided, b.take.Shot.Kind == CloseUp}, [...]bool{true, true})
				check.Equal(t, "the score", b.now.Tops[0].Score, b.session.Match().Scores()[0])
				if math.Abs(float64(b.now.Clock-b.take.Shot.At)) < 0.004 {
					gap = min(gap, b.now.Tops[0].Position.Sub(b.now.Tops[1].Position).Len())
					pace = replay.Pace
				}
				hits += len(slices.DeleteFunc(b.now.Events, func(e moment.Event) bool { return e.Kind != moment.Hit }))
			}
			if !b.cued(ReplayEnds) {
				return
			}
			subjects[replay.Subject]++
			check.Near(t, "the replay's length", replay.Age, 2.6, 1.1)
			check.Near(t, "what remained of it", replay.Remains, 0, 1e-9)
			if replay.Subject != Exit {
				// Blades mesh by a few millimetres, and claws or a hammer reach a centimetre farther.
				check.Near(t, "the distance between the tops at the hit", gap, 0.051, 0.008)
				check.Equal(t, "the pace there", pace, slowest)
				check.Equal(t, "the hit comes again", hits > 0, true)
			}
			result := b.session.Match().LastResult()
			check.Equal(t, "it shows the hardest hit for a spin finish alone", replay.Subject == HardestHit, result.Finish == moment.Spin)
		})
	}
	t.Log(subjects)
	check.Equal(t, "both kinds of hit were replayed", subjects[DecidingHit] > 0 && subjects[HardestHit] > 0, true)
}

func TestAPressSkipsToTheCardOnceTheFinishHasBeenSeen(t *testing.T) {
	for after, want := range map[float64]bool{0.5: false, 1: true, 2: true} {
		b := newBroadcast(t, 1, 60, Terms{})
		for b.SinceFinish() < after {
			b.step()
		}
		check.Equal(t, "the replay is running", b.take.Replaying, after > replayAfter)
		b.Skip()
		b.step()
		check.Equal(t, "the card is due", b.CardDue(), want)
		check.Equal(t, "the replay is still running", b.take.Replaying, false)
	}
}

// announcements plays rounds that leave two seats with the given scores, and returns what is announced round each.
func announcements(terms Terms, crowned bool, scores ...[2]int) (heard []Cue) {
	d := New(terms)
	now := moment.Moment{Tops: make([]moment.Top, 2)}
	direct := func(phase moment.Phase) {
		now.Phase = phase
		heard = append(heard, d.Direct(&now, 1).Cues...)
	}
	for _, score := range scores {
		direct(moment.Aiming)
		direct(moment.Battle)
		now.Tops[0].Score = score[0]
		now.Tops[1].Score = score[1]
		direct(moment.Decided)
		if crowned {
			d.Crown()
		}
		for range 5 {
			direct(moment.Decided)
		}
	}
	return heard
}

func TestMatchPointAComebackAndTheWinAreEachAnnouncedOnce(t *testing.T) {
	four := Terms{Target: 4}
	for name, c := range map[string]struct{ got, want []Cue }{
		"a rout":       {announcements(four, false, [2]int{2, 0}, [2]int{3, 0}, [2]int{4, 0}), []Cue{{Kind: MatchPoint}, {Kind: MatchWon}}},
		"a trophy":     {announcements(four, true, [2]int{0, 2}, [2]int{0, 4}), []Cue{{Kind: Trophy, Seat: 1}}},
		"one round":    {announcements(Terms{Target: 1}, false, [2]int{0, 0}, [2]int{1, 0}), []Cue{{Kind: MatchWon}}},
		"no target":    {announcements(Terms{}, false, [2]int{3, 0}, [2]int{9, 0}), nil},
		"house rules":  {announcements(Terms{Target: 4, LeastPoints: 2}, false, [2]int{2, 0}, [2]int{2, 0}), []Cue{{Kind: MatchPoint}}},
		"a narrow gap": {announcements(four, false, [2]int{1, 0}, [2]int{1, 1}, [2]int{1, 2}), nil},
		"from behind": {
			announcements(four, false, [2]int{3, 0}, [2]int{3, 2}, [2]int{3, 4}),
			[]Cue{{Kind: MatchPoint}, {Kind: MatchPoint}, {Kind: MatchWon, Seat: 1, FromBehind: true}},
		},
		"a decider": {
			announcements(four, false, [2]int{3, 0}, [2]int{3, 3}, [2]int{4, 3}),
			[]Cue{{Kind: MatchPoint}, {Kind: Comeback, Seat: 1}, {Kind: Decider, Seat: Nobody}, {Kind: MatchWon}},
		},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: heard %v, want %v", name, c.got, c.want)
		}
	}
}

func TestARailRunIsCalledOutAndAnsweredUnderEitherRules(t *testing.T) {
	for _, rules := range []match.Rules{match.Arcade, match.Pure} {
		catalogue := partstest.Catalogue(t)
		f := session.NewDemo(catalogue, 1)
		f.Rules = rules
		f.Seats[0].Deck = session.Deck(*catalogue.Tops[0])
		s, err := session.New(f)
		check.OK(t, err)
		b := &broadcast{Director: New(Terms{Target: f.Target}), session: s, frame: time.Second / 60}
		runs := 0
		b.play(t, func() {
			check.Equal(t, "at most two calls are up", len(b.take.Calls) <= 2, true)
			if b.cued(RailRun) && b.take.Shot.Kind == Rail {
				runs++
			}
		})
		check.Equal(t, rules.String()+" rules have runs", runs > 0, true)
	}
}

func TestTheLaunchShotStaysWideWhileAPersonAims(t *testing.T) {
	d := New(Terms{People: []int{1}})
	now := moment.Moment{Tops: make([]moment.Top, 2)}
	shotAfter := func(seconds float64) Shot { return d.Direct(&now, seconds).Shot }
	check.Equal(t, "while aiming", shotAfter(1), Shot{})
	now.Phase = moment.Countdown
	near := Shot{Kind: Launch, Seat: 1}
	check.Equal(t, "in the countdown", shotAfter(0.1), near)
	now.Tops[0].Position.X = 0.02
	now.Tops[1].Position.X = 0.001
	check.Equal(t, "after the rival's move, and a tremor", shotAfter(0.1), near)
	now.Tops[1].Position.X = 0.02
	check.Equal(t, "after their own move", shotAfter(0.1), Shot{})
	check.Equal(t, "once they rest", shotAfter(0.6), near)
	now.Phase = moment.Battle
	check.Equal(t, "at the rip", shotAfter(0.1), near)
	now.Clock = 0.5
	check.Equal(t, "in the battle", shotAfter(0.4), Shot{})
}

func TestAPathFindsTheCornerOfABounceAndTheCurveOfAnOrbit(t *testing.T) {
	const frame = 1.0 / 30
	wall := geom.V(0.3*frame, 0, 0) // which it meets 0.3 of the way through the frame
	bounce := Path{To: wall.Plus(0.7*frame, geom.V(-0.5, 0, 0.4)), Leaving: geom.V(1, 0, 0), Arriving: geom.V(-0.5, 0, 0.4), Seconds: frame}
	check.Near(t, "the miss at the wall", bounce.At(0.3).Sub(wall).Len(), 0, 1e-12)

	const radius, rate = 0.1, 8.0
	on := func(t float64) geom.Vec { return geom.Polar(radius, 0, rate*t) }
	going := func(t float64) geom.Vec { return geom.Polar(radius*rate, 0, rate*t+math.Pi/2) }
	orbit := Path{on(0), on(frame), going(0), going(frame), frame}
	check.Near(t, "the miss on the orbit", orbit.At(0.5).Sub(on(frame/2)).Len(), 0, 1e-5)
}

// An edited replay can hold any event for any seat, and its phases in any order.
func TestAnyMomentCanBeDirected(t *testing.T) {
	r := geom.NewRandom(1, 0)
	for tops := 1; tops <= 3; tops++ {
		d := New(Terms{Target: 2})
		now := moment.Moment{Tops: make([]moment.Top, tops)}
		for range 20_000 {
			if r.Chance(0.02) {
				now.Phase = moment.Phase(r.Index(4))
			}
			now.Clock += units.Time(r.Between(-0.01, 0.05))
			now.Tops[r.Index(tops)] = moment.Top{Pose: moment.Pose{Position: r.InCube(0.1)}, Finish: moment.Finish(r.Index(4)), Score: r.Index(3)}
			now.Events = []moment.Event{{Kind: moment.EventKind(r.Index(int(moment.EventKinds))), Top: r.Index(tops+2) - 1, Impulse: 0.1}}
			take := d.Direct(&now, 0.1)
			if take.Shot.Seat < Nobody || take.Shot.Seat >= tops || !now.Tops[0].Position.Finite() {
				t.Fatalf("the shot is %+v, and the first top is at %v", take.Shot, now.Tops[0].Position)
			}
		}
	}
}
