package wording

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

// film is a duel as a player saw it, step by step. The sentences are checked against this, and not against the
// result that they were made from.
type film struct {
	frames      []moment.Moment
	loser, last int // the seat that lost, and the frame in which it did

	extraSteering units.Spin // what the loser spent on it beyond the winner
}

func (f *film) Observe(m *match.Match) {
	if m.Phase() >= moment.Battle {
		now := moment.Moment{Events: slices.Clone(m.Events())}
		m.Sample(&now, 1)
		f.frames = append(f.frames, now)
		f.last = len(f.frames) - 1
	}
}

// when lists the frames with an event of a kind for a seat.
func (f *film) when(kind moment.EventKind, seat int) (frames []int) {
	for i := range f.frames {
		if slices.ContainsFunc(f.frames[i].Events, func(e moment.Event) bool { return e.Kind == kind && e.Top == seat }) {
			frames = append(frames, i)
		}
	}
	return frames
}

func (f *film) lately(kind moment.EventKind, seat int) bool {
	return slices.ContainsFunc(f.when(kind, seat), func(i int) bool { return f.frames[f.last].Clock-f.frames[i].Clock < 1.3 })
}

// lead is the winner's, in rpm.
func (f *film) lead(frame int) float64 {
	tops := f.frames[frame].Tops
	return (tops[1-f.loser].Spin.Abs() - tops[f.loser].Spin.Abs()).RPM()
}

// extraLoss is how much more spin, in rpm, the loser lost than the winner, each in the steps that are picked for it.
// Unless withMoves is set, it leaves out the costs that the moves announce.
func (f *film) extraLoss(withMoves bool, pick func(now *moment.Moment, seat int) bool) (sum float64) {
	for i := 1; i < f.last; i++ {
		for seat, sign := range map[int]float64{f.loser: 1, 1 - f.loser: -1} {
			thrown := f.frames[i-1].Tops[seat].Rescue == moment.Thrown // the plate takes its price as it lets go
			if pick(&f.frames[i], seat) && (withMoves || !thrown) {
				sum += sign * (f.frames[i-1].Tops[seat].Spin.Abs() - f.frames[i].Tops[seat].Spin.Abs()).RPM()
				for _, e := range f.frames[i].Events {
					if e.Top == seat && !withMoves {
						sum -= sign * e.Cost.RPM()
					}
				}
			}
		}
	}
	return sum
}

// has reports whether a seat had an event of one of the kinds. A hit is both tops'.
func has(now *moment.Moment, seat int, kinds ...moment.EventKind) bool {
	return slices.ContainsFunc(now.Events, func(e moment.Event) bool {
		return slices.Contains(kinds, e.Kind) && (e.Top == seat || e.Kind == moment.Hit)
	})
}

func (f *film) extraCost(kind moment.EventKind) (extra float64) {
	for i := range f.frames {
		for _, e := range f.frames[i].Events {
			if e.Kind == kind {
				extra += math.Copysign(e.Cost.RPM(), 0.5-math.Abs(float64(e.Top-f.loser)))
			}
		}
	}
	return extra
}

func (f *film) idleBraces() (count int) {
	for _, start := range f.when(moment.Brace, f.loser) {
		end := start
		for end < f.last && f.frames[end].Tops[f.loser].Move == moment.Bracing {
			end++
		}
		during := func(i int) bool { return i > start && i <= end }
		met := slices.ContainsFunc(f.when(moment.Blocked, 1-f.loser), during) || slices.ContainsFunc(f.when(moment.Drained, f.loser), during)
		if !met && f.frames[end-1].Tops[f.loser].MoveProgress > 0.99 {
			count++
		}
	}
	return count
}

func number(text string) float64 {
	if word := slices.Index(strings.Fields("no one two three four five six seven eight nine ten eleven twelve"), strings.ToLower(text)); word >= 0 {
		return float64(word)
	}
	value, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return value
}

func near(text string, want, within float64) bool { return math.Abs(number(text)-want) <= within }

// claims gives, for each pattern of sentence, whether the film bears out a sentence with those groups.
func (f *film) claims() map[string]func(groups []string) bool {
	you := f.loser
	rival := 1 - you
	end := f.frames[f.last].Tops
	ended := func(verb string) bool {
		return end[you].Finish == map[string]moment.Finish{"fell": moment.Spin, "went out": moment.Out, "burst": moment.Burst}[verb]
	}
	hit := f.lately(moment.Hit, 0) || f.lately(moment.Hit, 1)
	return map[string]func([]string) bool{
		`^(\w+) dash(?:es)? landed on you unbraced\.`: func(g []string) bool {
			unbraced := slices.DeleteFunc(f.when(moment.Drained, you), func(i int) bool {
				top := &f.frames[i-1].Tops[you]
				return top.Move == moment.Bracing || top.Stage == moment.Deployed && top.Signature.String() == "anchor"
			})
			return near(g[1], float64(len(unbraced)), 0) && len(unbraced) > 0
		},
		`^(\w+) blocked dash(?:es)? cost you (\S+) rpm more`: func(g []string) bool {
			return near(g[1], float64(len(f.when(moment.Blocked, you))), 0) && near(g[2], f.extraCost(moment.Blocked), 1)
		},
		`^(\w+) feints? cost you (\S+) rpm more`: func(g []string) bool {
			return near(g[1], float64(len(f.when(moment.Feint, you))), 0) && near(g[2], f.extraCost(moment.Feint), 1)
		},
		`^Dashing cost you (\S+) rpm more`: func(g []string) bool { return near(g[1], f.extraCost(moment.Dash), 1) },
		`^You wasted spin on (\w+) brace`:  func(g []string) bool { return near(g[1], float64(f.idleBraces()), 0) },
		`^The rescue cost you`:             func([]string) bool { return len(f.when(moment.PlateFired, you)) > 0 },
		`^The pocket's plate caught you`:   func([]string) bool { return f.lately(moment.PlateDropped, you) },
		`^Your dash missed, and carried`:   func([]string) bool { return ended("went out") && f.lately(moment.Missed, you) },
		`^A dash landed .*, and you (.*)\.`: func(g []string) bool {
			return ended(g[1]) && (f.lately(moment.Drained, you) || f.lately(moment.Dash, rival))
		},
		`^Your dash was blocked, and you (.*) on the`: func(g []string) bool {
			return ended(g[1]) && (f.lately(moment.Blocked, you) || f.frames[f.last-1].Tops[rival].Move == moment.Bracing)
		},
		`^Your own dash landed, but you (.*) on the`: func(g []string) bool { return ended(g[1]) && hit && f.lately(moment.Dash, you) },
		`^You (.*) after a clash of blades`:          func(g []string) bool { return ended(g[1]) && hit },
		`^You (.*) after a hit from the (\w+)`: func(g []string) bool {
			return ended(g[1]) && hit && g[2] == Signature(end[rival].Signature).Name && (end[rival].Stage == moment.Deployed || f.lately(moment.SignatureOff, rival))
		},
		`^You ran wide .*, with (\S+) rpm`: func(g []string) bool { return ended("went out") && near(g[1], end[you].Spin.Abs().RPM(), 400) },
		`^You launched (\S+) rpm slower, and never`: func(g []string) bool {
			for i := 0; i < f.last; i += 24 {
				if f.lead(i) <= 0 {
					return false
				}
			}
			return near(g[1], f.lead(0), 5)
		},
		`^Rival gained (\S+) rpm on you during its (\w+)`: func(g []string) bool {
			// In a step, dashes land before a mechanism moves, and blades meet after it has.
			gained := f.extraLoss(true, func(now *moment.Moment, _ int) bool {
				if has(now, rival, moment.SignatureOn) {
					return has(now, rival, moment.Hit) && !has(now, rival, moment.Drained, moment.Blocked) && !has(now, f.loser, moment.Drained, moment.Blocked)
				}
				return now.Tops[rival].Stage == moment.Deployed || has(now, rival, moment.SignatureOff)
			})
			return near(g[1], gained, 0.1*gained+100) && g[2] == Signature(end[rival].Signature).Name
		},
		`^Friction at the tip and in the air cost you (\S+) rpm`: func(g []string) bool {
			// The film cannot part a step's friction from its steering, so the record must say what that cost.
			extra := f.extraLoss(false, func(now *moment.Moment, seat int) bool {
				return !has(now, seat, moment.Hit, moment.WallHit, moment.RailHit, moment.SignatureOn, moment.SignatureOff) &&
					now.Tops[seat].Rescue == moment.NoRescue
			})
			return near(g[1], extra-f.extraSteering.RPM(), 0.1*extra+100)
		},
		`^Clashes of blades cost you (\S+) rpm`: func(g []string) bool {
			extra := f.extraLoss(false, func(now *moment.Moment, seat int) bool { return has(now, seat, moment.Hit) })
			return near(g[1], extra, 0.1*extra+50)
		},
		`^The wall and the rail cost you (\S+) rpm`: func(g []string) bool {
			extra := f.extraLoss(false, func(now *moment.Moment, seat int) bool {
				return has(now, seat, moment.WallHit, moment.RailHit) && !has(now, seat, moment.Hit)
			})
			return near(g[1], extra, 0.1*extra+50)
		},
	}
}

func TestTheTurningPointOfARealRoundIsTrue(t *testing.T) {
	const rounds = 150
	c := partstest.Catalogue(t)
	checked := 0
	kinds := map[string]bool{}
	for seed := range uint64(rounds) {
		n := int(seed)
		f := new(film)
		runner := match.Runner{Observer: f}
		setup := match.Setup{Stadium: c.Stadiums[n%len(c.Stadiums)], Seed: seed}
		for seat, top := range [...]int{n, n + n/len(c.Tops)} {
			setup.Entrants = append(setup.Entrants, match.Entrant{Top: *c.Tops[top%len(c.Tops)]})
			runner.Players = append(runner.Players, ai.NewComputer(seed, seat, ai.Character{Level: ai.Level((n/7 + seat) % ai.Levels)}))
		}
		if n%3 == 0 {
			runner.Players[0] = ai.NewMasher(seed, 0)
		}
		var err error
		runner.Match, err = match.New(setup)
		check.OK(t, err)
		r := runner.PlayRound()
		if r.Winner < 0 {
			continue
		}
		f.loser = r.Loser
		f.extraSteering = r.Tops[r.Loser].Lost[match.ToSteering] - r.Tops[r.Winner].Lost[match.ToSteering]
		names := []string{"Rival", "Rival"}
		names[r.Loser] = "Loser"
		for viewer, absent := range map[int]string{r.Loser: "Loser", r.Winner: "Rival", Onlooker: `\b[Yy]our?\b`} {
			if told := TurningPoint(r, viewer, names); regexp.MustCompile(absent + `|[{}]|^[a-z]|[^.]$`).MatchString(told) {
				t.Errorf("seed %d: seat %d is told %q", seed, viewer, told)
			}
		}
		sentence := TurningPoint(r, r.Loser, names)
		for pattern, holds := range f.claims() {
			if groups := regexp.MustCompile(pattern).FindStringSubmatch(sentence); groups != nil {
				checked++
				kinds[pattern] = true
				check.Equal(t, "seed "+strconv.Itoa(n)+": "+sentence, holds(groups), true)
			}
		}
	}
	if checked < rounds*9/10 || len(kinds) < 10 {
		t.Errorf("only %d sentences of %d kinds could be checked", checked, len(kinds))
	}
}

func TestEveryCauseAndDrainHasWords(t *testing.T) {
	for cause := match.DroppedByPlate; cause <= match.EvenMatch; cause++ {
		check.Equal(t, "a cause has words", tell(match.Verdict{Cause: cause}) != telling{}, cause != match.Outspun)
	}
	for drain := range match.Drains {
		told, _ := tellDrain(drain, new(match.Record))
		check.Equal(t, "a drain's sentence has no subject", strings.HasPrefix(told.toLoser, " "), false)
	}
}

func TestAMeleesCardSaysWhoPutEachOut(t *testing.T) {
	r := match.Result{Tops: []match.Record{{PutOutBy: -1}, {Finish: moment.Burst}, {Finish: moment.Out, PutOutBy: 1}, {Finish: moment.Spin, PutOutBy: -1}}}
	for seat, want := range []string{"Still spinning", "Burst by A", "Knocked out by B", "Ran out of spin"} {
		check.Equal(t, "the line", Exit(&r, seat, []string{"A", "B", "C", "D"}), want)
	}
}
