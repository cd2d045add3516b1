package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/physics"
	"gyre/units"
)

// EventOf converts a contact into an event for the scene and the sound.
func EventOf(c physics.Contact) moment.Event {
	kind := [...]moment.EventKind{
		physics.BladeContact: moment.Hit, physics.WallContact: moment.WallHit, physics.RailContact: moment.RailHit, physics.FloorContact: moment.Bounce,
		physics.PieceContact: moment.Bounce,
	}[c.Kind]
	return moment.Event{Kind: kind, Top: c.Top, Point: geom.Of(c.Point), Normal: geom.Of(c.Normal), Slip: geom.Of(c.Slip), Impulse: c.Impulse}
}

// noteContacts turns the step's contacts into events and records.
func (m *Match) noteContacts() {
	for _, c := range m.world.Contacts() {
		m.emit(EventOf(c))
		if c.Kind != physics.BladeContact {
			continue
		}
		if c.Impulse > BigHit && m.phase == moment.Battle {
			m.record.BigHits = append(m.record.BigHits, m.Clock())
		}
		for _, i := range [...]int{c.Top, c.Other} {
			s := &m.seats[i]
			s.touched = true
			if m.phase == moment.Battle {
				m.record.Tops[i].Hardest = max(m.record.Tops[i].Hardest, c.Impulse)
			}
			if clicks := moment.Clicks(s.body.LockWear()); clicks > s.clicks {
				s.clicks = clicks
				m.announce(moment.Click, i, 0)
			}
		}
	}
}

func (m *Match) emit(e moment.Event) {
	e.Step = m.roundSteps
	m.events = append(m.events, e)
}

// announce emits an event at a top's centre.
func (m *Match) announce(kind moment.EventKind, seat int, cost units.Spin) {
	m.emit(moment.Event{Kind: kind, Top: seat, Point: geom.Of(m.seats[seat].body.Position()), Normal: geom.Up(), Cost: cost})
}

// Sample fills all of a moment but its events, a share t of the way through the last step.
func (m *Match) Sample(now *moment.Moment, t units.Ratio) {
	now.Phase = m.phase
	now.Clock = m.Clock()
	now.Round = len(m.results) + 1
	now.Tops = now.Tops[:0]
	if m.phase == moment.Decided {
		now.Round--
	}
	for i := range m.seats {
		s := &m.seats[i]
		top := TopOf(s.body, s.finish, t)
		top.Score = s.score
		top.Ready = s.ready
		top.Winding = s.winding
		top.Power = s.power
		top.Move = s.move
		top.MoveProgress = s.timer.charge()
		top.Steer = s.steer
		top.Target = s.target
		if m.phase >= moment.Battle && m.Arcade() && top.Spin.Abs() >= MoveFloor && s.finish == moment.Spinning {
			top.DashCharge, top.BraceCharge = s.dash.charge(), s.brace.charge()
		}
		now.Tops = append(now.Tops, top)
	}
}

// TopOf returns a body's visible state, a share t of the way through the last step.
func TopOf(body *physics.Body, finish moment.Finish, t units.Ratio) moment.Top {
	top := moment.Top{
		Pose: principalPose(body, t), Velocity: geom.Of(body.Velocity()), Spin: body.Spin(), Wear: body.LockWear(), Scraping: body.Scraping(), Finish: finish,
	}
	if finish == moment.Spinning {
		top.Whirl = body.Spec().Runout()
		top.Rattle = body.Rattle()
	}
	if finish == moment.Burst {
		top.Spin = 0
		for piece := range top.Pieces {
			top.Pieces[piece] = pose(body.PiecePose(piece, t))
		}
	}
	return top
}

// principalPose is the pose of a body's principal axis, a share t of the way through the last step. An unbalanced top's
// drawn axis goes most of the way round that one in a step, so only the poses at the step's two ends can be trusted.
func principalPose(body *physics.Body, t units.Ratio) moment.Pose {
	between := pose(body.Pose(t))
	own := geom.Of(body.Spec().PrincipalAxis())
	if own == geom.Up() {
		return between
	}
	inWorld := func(p moment.Pose) geom.Vec {
		x := p.Reference.Turn(p.Axis, p.Phase)
		return x.Scale(own.X).Plus(own.Y, p.Axis).Plus(own.Z, x.Cross(p.Axis))
	}
	between.Axis = inWorld(pose(body.Pose(0))).Lerp(inWorld(pose(body.Pose(1))), float64(t)).Unit()
	between.Reference = between.Reference.Across(between.Axis).Unit()
	return between
}

func pose(p physics.Pose) moment.Pose {
	return moment.Pose{Position: geom.Of(p.Position), Axis: geom.Of(p.Axis), Reference: geom.Of(p.Reference), Phase: float64(p.Phase)}
}

// Sight is what the screen shows of a top. It is all that a computer player may know of it.
type Sight struct {
	Position, Velocity    geom.Vec
	Move                  moment.Move
	MoveSteps             int // since the move began
	DashReady, BraceReady bool
	Clockwise             bool
}

// Sight returns the visible state of a seat's top.
func (m *Match) Sight(seat int) Sight {
	s := &m.seats[seat]
	return Sight{
		geom.Of(s.body.Position()), geom.Of(s.body.Velocity()),
		s.move, s.timer.total - s.timer.left, s.dash.left == 0, s.brace.left == 0, s.body.Spin() < 0,
	}
}
