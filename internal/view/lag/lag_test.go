package lag

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

const (
	ms        = time.Millisecond
	frameTime = time.Second / 60
)

// hands gives the command that it holds.
type hands struct{ command match.Command }

func (h *hands) Command(*match.Match, int) match.Command { return h.command }

// sofa is a person in the first seat of a real match, who sees and hears each frame some frames late.
type sofa struct {
	Allowance
	runner        match.Runner
	person, rival hands
	late          int
	shown         []moment.Moment
}

func newSofa(t *testing.T, late int, allowance Allowance) *sofa {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	m, err := match.New(match.Setup{Entrants: []match.Entrant{{Top: *catalogue.Tops[3]}, {Top: *catalogue.Tops[6]}}, Stadium: catalogue.Stadiums[0]})
	check.OK(t, err)
	s := &sofa{Allowance: allowance, late: late}
	s.person.command = match.Command{Aim: m.Side(0).DefaultAim()}
	s.rival.command = match.Command{Aim: m.Side(1).DefaultAim(), Assist: true}
	s.runner = match.Runner{Match: m, Players: []match.Player{&s.person, &s.rival}}
	for range late + 1 {
		s.frame()
	}
	return s
}

func (s *sofa) frame() {
	s.runner.Advance(frameTime, s.Pace(s.runner.Match, []int{0}, 1))
	var now moment.Moment
	s.runner.Capture(&now)
	s.Lead(&now, 1)
	s.shown = append(s.shown, now)
}

// until runs frames until what reaches the person meets a condition, and returns how many.
func (s *sofa) until(t *testing.T, holds func(*moment.Moment) bool) (frames int) {
	t.Helper()
	for ; !holds(&s.shown[len(s.shown)-1-s.late]); frames++ {
		if frames > 600 {
			t.Fatal("it never came")
		}
		s.frame()
	}
	return frames
}

// launch winds, lets go at a cue, and returns the power.
func (s *sofa) launch(t *testing.T, cue func(*moment.Moment) bool) units.Ratio {
	t.Helper()
	s.person.command.Action = true
	s.rival.command.Action = true
	s.until(t, cue)
	s.person.command.Action = false
	s.rival.command.Action = false
	s.until(t, func(now *moment.Moment) bool { return now.Phase == moment.Battle })
	return s.shown[len(s.shown)-1].Tops[0].Power
}

func seesGo(now *moment.Moment) bool { return now.Phase == moment.Countdown && now.Clock >= 0 }

func hearsGo(now *moment.Moment) bool {
	return slices.ContainsFunc(now.Events, func(e moment.Event) bool { return e.Kind == moment.Go })
}

func TestAReleaseOnGoHasFullPowerHoweverLateGoIs(t *testing.T) {
	for _, late := range []int{4, 9, 18} {
		lag := time.Duration(late) * frameTime
		unallowed := newSofa(t, late, Allowance{}).launch(t, seesGo)
		check.Near(t, fmt.Sprint("with no allowance for ", lag), float64(unallowed), float64(match.Power(units.Time(lag.Seconds()))), 0.02)
		check.Equal(t, fmt.Sprint("by eye at ", lag), newSofa(t, late, Allowance{Picture: lag}).launch(t, seesGo), 1)
		check.Equal(t, fmt.Sprint("by ear at ", lag), newSofa(t, late, Allowance{Sound: lag}).launch(t, hearsGo), 1)
	}
}

func TestEachBeatSoundsOnceInEveryRound(t *testing.T) {
	s := newSofa(t, 0, Allowance{Sound: 200 * ms})
	for range 2 {
		s.launch(t, seesGo)
		var beats []moment.EventKind
		for _, now := range s.shown {
			for _, e := range now.Events {
				if e.Kind == moment.Count || e.Kind == moment.Go {
					beats = append(beats, e.Kind)
				}
			}
		}
		check.Equal(t, "the beats", fmt.Sprintf("%d", beats), fmt.Sprintf("%d", []moment.EventKind{moment.Count, moment.Count, moment.Count, moment.Go}))
		s.runner.NextRound()
		s.shown = nil
		s.frame()
	}
}

func TestARivalsWindUpIsWholeWhenItIsSeenAndItsRingClosesOnTime(t *testing.T) {
	const late = 9
	s := newSofa(t, late, Allowance{Picture: late * frameTime})
	s.launch(t, seesGo)
	s.rival.command.Action = true
	s.until(t, func(now *moment.Moment) bool { return now.Tops[1].Move == moment.WindingUp })
	frames := s.until(t, func(*moment.Moment) bool { return s.runner.Match.Sight(1).Move != moment.WindingUp })
	check.Near(t, "the time from seeing it to the dash", (time.Duration(frames) * frameTime).Seconds(), float64(windUpWindow), 0.02)
	check.Near(t, "the ring that is seen as the dash leaves", float64(s.shown[len(s.shown)-1-late].Tops[1].MoveProgress), 1, 0.04)
	check.Equal(t, "the pace after it", s.Pace(s.runner.Match, []int{0}, 1), 1)
}

func TestAPersonsOwnWindUpAtTheComputerIsNotSlowed(t *testing.T) {
	s := newSofa(t, 0, Allowance{Picture: 150 * ms})
	s.launch(t, seesGo)
	s.frame()
	s.person.command.Action = true
	s.until(t, func(now *moment.Moment) bool { return now.Tops[0].Move == moment.WindingUp })
	check.Equal(t, "the pace", s.Pace(s.runner.Match, []int{0}, 1), 1)
}

func TestARescueIsWholeWhenItIsSeen(t *testing.T) {
	const late = 9
	s := newSofa(t, late, Allowance{Picture: late * frameTime})
	s.runner.Retry(moment.RescueMeter)
	s.launch(t, seesGo)
	s.until(t, func(now *moment.Moment) bool { return now.Clock > moment.GateTime })
	pocket := geom.Polar(1, 0, float64(s.runner.Match.Stadium().Body.Spec().Pockets[0].Bearing))
	s.until(t, func(now *moment.Moment) bool {
		own := s.runner.Match.Sight(0)
		s.person.command.Steer = pocket.Scale(0.2).Sub(own.Position).Flat().Unit()
		s.person.command.Action = own.DashReady
		return now.Tops[0].Rescue == moment.Caught
	})
	frames := s.until(t, func(*moment.Moment) bool { return s.runner.Match.Sight(0).Rescue != moment.Caught })
	check.Near(t, "the time from seeing it to the drop", (time.Duration(frames) * frameTime).Seconds(), float64(rescueWindow), 0.02)
}

// calibrate presses once a beat, late by what miss returns, and gives the result.
func calibrate(miss func() time.Duration) (lag time.Duration, steady bool) {
	var c Calibration
	beat := Period
	next := beat + miss()
	for now := time.Duration(0); !c.Done(); now += frameTime {
		pressed := now >= next
		if pressed {
			beat += Period
			next = beat + miss()
		}
		c.Frame(pressed, frameTime)
	}
	return c.Result()
}

func TestACalibrationFindsTheLagThroughAPlayersScatter(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, lag := range []time.Duration{-40 * ms, 0, 120 * ms, 300 * ms} {
		const runs = 100
		var missed time.Duration
		for range runs {
			presses := 0
			found, steady := calibrate(func() time.Duration {
				presses++
				if presses == 2 || presses == 7 { // slips
					return lag + 250*ms
				}
				return lag + time.Duration(dice.NormFloat64()*float64(20*ms))
			})
			missed += (found - lag).Abs()
			check.Equal(t, "steady", steady, true)
		}
		t.Log("at", lag, "the mean error is", missed/runs)
		check.Near(t, fmt.Sprint("the mean error at ", lag), (missed / runs).Seconds(), 0, 0.02)
	}
	_, steady := calibrate(func() time.Duration { return time.Duration(dice.Int64N(int64(Period))) - maxEarly })
	check.Equal(t, "presses at random are steady", steady, false)
}

func TestMashingDoesNotHurryACalibration(t *testing.T) {
	var c Calibration
	beats := 0
	for range 3 * Period / frameTime {
		if c.Frame(true, frameTime+time.Microsecond) {
			beats++
		}
	}
	check.Equal(t, "beats and presses", [...]int{beats, c.Count()}, [...]int{3, 3})
}
