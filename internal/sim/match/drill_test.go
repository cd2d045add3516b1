package match

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

// newDrill has a stamina top in each seat, in the default stadium.
func newDrill(t *testing.T, d Drill) *Match {
	t.Helper()
	d.Side = Side{Bearing: math.Pi, HalfWidth: 0.5, Near: 0.05, Far: 0.11}
	d.Power = AssistPull
	setup := Setup{Stadium: partstest.Catalogue(t).Stadiums[0], Drill: &d}
	for range 1 + len(d.Placed) {
		setup.Entrants = append(setup.Entrants, Entrant{Top: stock(t, "ember-halcyon")})
	}
	m, err := New(setup)
	check.OK(t, err)
	return m
}

// play steps a drill with one command for its first seat.
func (m *Match) play(steps int, command Command) {
	commands := [moment.MaxTops]Command{command}
	for range steps {
		m.Step(commands[:])
	}
}

func TestADrillLaunchesAlikeHoweverLongTheAimTook(t *testing.T) {
	var ends [2]geom.Vec
	for i, steps := range []int{1, 500} {
		m := newDrill(t, Drill{})
		aim := m.Side(0).DefaultAim()
		m.play(steps, Command{Aim: aim, Reverse: true})
		check.Equal(t, "the spin is on show, and reversed", m.Sight(0).Spin < 0, true)
		m.play(1, Command{Aim: aim, Reverse: true, Action: true})
		check.Equal(t, "the phase after the press", m.Phase(), moment.Battle)
		check.Equal(t, "the gates are shut", m.GatesShut(), false)
		m.play(2*physics.StepRate, Command{})
		check.Equal(t, "the phase with a lone top", m.Phase(), moment.Battle)
		ends[i] = m.Sight(0).Position
	}
	check.Equal(t, "the place after a slow aim", ends[1], ends[0])
}

func TestADrillPlacesTheOtherTopsAsOneTeam(t *testing.T) {
	placed := []Placement{{Spot: geom.V(0.08, 0, 0), Power: 0.5}, {Spot: geom.V(0.08, 0, 0.06), Velocity: geom.V(0, 0, -0.1), Power: 0.25}}
	m := newDrill(t, Drill{Placed: placed, Meter: moment.RescueMeter})
	m.play(1, Command{Aim: m.Side(0).DefaultAim(), Action: true})
	for i, want := range placed {
		got := m.Sight(i + 1)
		check.Near(t, "the distance from its spot", got.Position.Sub(want.Spot).Flat().Len(), 0, 0.001)
		check.Near(t, "its speed", got.Velocity.Z, want.Velocity.Z, 0.001)
		check.Near(t, "its spin", float64(got.Spin/FullSpin), float64(want.Power), 0.001)
		check.Equal(t, "its nearest rival", m.Nearest(i+1), 0)
	}
	check.Equal(t, "the player's meter", m.Sight(0).Meter, moment.RescueMeter)
}

func TestATopBouncesOffAPostAndNeverThroughIt(t *testing.T) {
	random := geom.NewRandom(1, 0)
	for range 12 {
		post := geom.V(random.Between(-0.03, 0.05), 0, 0)
		m := newDrill(t, Drill{Posts: []geom.Vec{post}})
		body := m.seats[0].body
		aim := Aim{Spot: geom.V(-0.1, 0, random.Spread(0.01))}
		m.play(1, Command{Aim: aim, Action: true})
		energy := body.Energy()
		hits := 0
		for step := range 2 * physics.StepRate {
			m.play(1, Command{Steer: post.Sub(m.Sight(0).Position).Unit(), Action: step > 0})
			if m.HitPost(0, 0) {
				hits++
				check.Equal(t, "the event", m.Events()[len(m.Events())-1].Kind, moment.WallHit)
			}
			if gap := m.Sight(0).Position.Sub(post).Flat().Len() - float64(body.Spec().Blade.Radius+moment.PostRadius); gap < -0.004 {
				t.Fatalf("the top is %.1f mm into the post at %v", -1e3*gap, post)
			}
		}
		check.Equal(t, "it hit the post, and gained no energy", hits > 0 && body.Energy() < energy, true)
	}
}

func TestADrillNeedsAPlaceForEachRival(t *testing.T) {
	entrant := Entrant{Top: stock(t, "ember-halcyon").Spun(parts.Clockwise)}
	_, err := New(Setup{Stadium: partstest.Catalogue(t).Stadiums[0], Entrants: []Entrant{entrant, entrant}, Drill: &Drill{}})
	check.Says(t, err, "0 places for 2 tops")
}
