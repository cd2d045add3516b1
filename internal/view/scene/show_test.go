package scene

import (
	"testing"
	"time"

	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/internal/view/director"
)

// A show is a round between computers, directed and drawn at 1280×720 as the game does it.
type show struct {
	*Scene
	session  *session.Session
	director *director.Director
	roles    []Role
	now      moment.Moment
	drawn    drawlist.Frame
	rate     int // frames a second
}

func newShow(t testing.TB, props *Props, stadium *parts.Stadium, seed uint64, names ...string) *show {
	t.Helper()
	f := session.Fixture{Mode: session.Demo, Stadium: stadium, Rules: match.Arcade, Target: 99, Seed: seed}
	s := &show{director: director.New(director.Terms{People: []int{0}}), rate: 60}
	for _, name := range names {
		top, _, err := partstest.Catalogue(t).Top(name)
		check.OK(t, err)
		f.Seats = append(f.Seats, session.Seat{Deck: session.Deck(top), Character: ai.Character{Level: ai.Expert, Style: ai.StyleFor(top.Type)}})
		look, _ := lookOf(t, name)
		s.roles = append(s.roles, Role{Look: look})
	}
	var err error
	s.session, err = session.New(f)
	check.OK(t, err)
	arena, _ := NewArena(stadium)
	s.Scene = New(props, arena)
	s.Options = Options{Shake: 1, Flashes: 1}
	s.Stage(arena, s.roles)
	return s
}

// step plays a frame, and sets up its camera.
func (s *show) step() {
	frame := time.Second / time.Duration(s.rate)
	pace := s.director.Pace()
	s.session.Advance(frame, pace)
	s.session.Capture(&s.now)
	s.Camera.Take = s.director.Direct(&s.now, frame.Seconds())
	if s.Camera.Take.Replaying {
		pace = s.Camera.Take.Replay.Pace
	}
	s.Update(&s.now, frame.Seconds(), float64(pace))
	s.Camera.setView(1280, 720, s.Shake)
}

func (s *show) draw() {
	s.drawn.Reset(1280, 720)
	s.Draw(&s.drawn, &s.now)
	s.DrawTags(&s.drawn, &s.now)
}

// playRounds calls watch after each frame of some rounds, from the aim to the card.
func (s *show) playRounds(t testing.TB, rounds int, watch func()) {
	t.Helper()
	for range rounds {
		for !s.director.CardDue() {
			s.step()
			watch()
		}
		check.OK(t, s.session.NextRound())
		s.director.NextRound()
		s.Stage(s.arena, s.roles)
	}
}

func testProps() *Props {
	props, _ := NewProps()
	return props
}

func eightTops() []string {
	return []string{"cobalt-shrike", "ember-halcyon", "basalt-redoubt", "solar-kestrel", "jade-mantis", "volt-ripsaw", "dusk-petrel", "garnet-barbican"}
}

// BenchmarkMeleeScene is the scene's share of building a frame, over the first ten seconds of eight tops.
func BenchmarkMeleeScene(b *testing.B) {
	stadiums := partstest.Catalogue(b).Stadiums
	s := newShow(b, testProps(), stadiums[len(stadiums)-1], 1, eightTops()...)
	var moments []moment.Moment
	for s.now.Clock < 10 && s.now.Phase != moment.Decided {
		s.now = moment.Moment{}
		s.step()
		moments = append(moments, s.now)
	}
	s.Camera.Take = director.Take{}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s.now = moments[i%len(moments)]
		s.Update(&s.now, 1.0/60, 1)
		s.draw()
	}
}
