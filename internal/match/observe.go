package match

import (
	"gyre/internal/geom"
	"gyre/internal/moment"
	"gyre/physics"
	"gyre/units"
)

// noteContacts turns the step's contacts into events and records.
func (m *Match) noteContacts() {
	kinds := [...]moment.EventKind{
		physics.BladeContact: moment.Hit, physics.WallContact: moment.WallHit,
		physics.RailContact: moment.RailHit, physics.FloorContact: moment.Bounce,
	}
	for _, c := range m.world.Contacts() {
		m.emit(moment.Event{
			Kind: kinds[c.Kind], Top: c.Top, Point: geom.Of(c.Point), Normal: geom.Of(c.Normal), Slip: geom.Of(c.Slip), Impulse: c.Impulse,
		})
		if c.Kind != physics.BladeContact {
			continue
		}
		if c.Impulse > BigHit && m.phase == moment.Battle {
			m.record.BigHits = append(m.record.BigHits, m.Clock())
		}
		for _, i := range [...]int{c.Top, c.Other} {
			s := &m.seats[i]
			s.touched = true
			if clicks := moment.Clicks(s.body.LockWear()); clicks > s.clicks {
				s.clicks = clicks
				m.announce(moment.Click, i, 0)
			}
		}
	}
}

func (m *Match) emit(e moment.Event) {
	if m.watched {
		m.events = append(m.events, e)
	}
}

// announce emits an event at a top's centre.
func (m *Match) announce(kind moment.EventKind, seat int, cost units.Spin) {
	m.emit(moment.Event{Kind: kind, Top: seat, Point: geom.Of(m.seats[seat].body.Position()), Normal: geom.Up(), Cost: cost})
}

// Capture fills a moment with the present, interpolated for drawing, and with
// the events since the last call. It reuses the moment's memory. Events are kept
// only from the first call on, so a match that nobody watches stores none.
func (m *Match) Capture(now *moment.Moment) {
	now.Phase, now.Clock, now.Round = m.phase, m.Clock(), len(m.results)+1
	if m.phase == moment.Decided {
		now.Round--
	}
	now.Events, m.events, m.watched = append(now.Events[:0], m.events...), m.events[:0], true
	now.Tops = now.Tops[:0]
	t := m.world.Interpolation()
	for i := range m.seats {
		s := &m.seats[i]
		seen := m.Sight(i)
		top := moment.Top{
			Pose: pose(s.body.Pose(t)), Velocity: seen.Velocity, Spin: s.body.Spin(),
			Wear: s.body.LockWear(), Scraping: s.body.Scraping(), Finish: s.finish, Score: m.scores[i],
			Ready: s.ready, Winding: s.winding, Power: s.power,
			Move: s.move, MoveProgress: s.timer.charge(), Steer: s.steer, Target: s.target,
		}
		if m.phase >= moment.Battle && m.setup.Rules == Arcade && seen.Spin >= MoveFloor && s.finish == moment.Spinning {
			top.DashCharge, top.BraceCharge = s.dash.charge(), s.brace.charge()
		}
		if s.finish == moment.Burst {
			top.Spin = 0
			for piece := range top.Pieces {
				top.Pieces[piece] = pose(s.body.PiecePose(piece, t))
			}
		}
		now.Tops = append(now.Tops, top)
	}
}

func pose(p physics.Pose) moment.Pose {
	return moment.Pose{Position: geom.Of(p.Position), Axis: geom.Of(p.Axis), Reference: geom.Of(p.Reference), Phase: float64(p.Phase)}
}

// Sight is what the screen shows of a top, for a computer player to go by.
type Sight struct {
	Position, Velocity    geom.Vec
	Spin                  units.Spin // never negative
	Move                  moment.Move
	MoveSteps             int // since the move began
	DashReady, BraceReady bool
}

// Sight looks at a seat.
func (m *Match) Sight(seat int) Sight {
	s := &m.seats[seat]
	return Sight{
		geom.Of(s.body.Position()), geom.Of(s.body.Velocity()), s.body.Spin().Abs(),
		s.move, s.timer.total - s.timer.left, s.dash.left == 0, s.brace.left == 0,
	}
}

// Arcade reports whether moves are allowed.
func (m *Match) Arcade() bool { return m.setup.Rules == Arcade }
