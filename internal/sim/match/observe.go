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
	var drains [moment.MaxTops]Drain
	for _, c := range m.world.Contacts() {
		m.emit(EventOf(c))
		switch c.Kind {
		case physics.BladeContact:
			drains[c.Top], drains[c.Other] = ToHits, ToHits
			m.noteHit(c.Top, c.Other, c.Impulse)
			m.noteHit(c.Other, c.Top, c.Impulse)
			if c.Impulse > BigHit && m.phase == moment.Battle {
				m.record.BigHits = append(m.record.BigHits, m.Clock())
			}
		case physics.WallContact, physics.RailContact:
			drains[c.Top] = max(drains[c.Top], ToWall)
		case physics.FloorContact, physics.PieceContact:
		}
	}
	for i := range m.seats {
		m.account(i, drains[i])
	}
}

// noteHit records that one top has been hit by another.
func (m *Match) noteHit(i, by int, impulse units.Impulse) {
	s := &m.seats[i]
	s.touched = true
	if clicks := moment.Clicks(s.body.LockWear()); clicks > s.clicks {
		s.clicks = clicks
		m.announce(moment.Click, i, 0)
	}
	if m.phase != moment.Battle || s.finish != moment.Spinning {
		return
	}
	record := &m.record.Tops[i]
	record.Hardest = max(record.Hardest, impulse)
	if (impulse > solidHit || s.body.Burst()) && m.seats[by].finish == moment.Spinning {
		m.noteBlow(i, by)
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
	now.Arcade = m.Arcade()
	now.Teams = m.setup.Teams
	now.Gates = m.gates()
	now.Round = len(m.results) + 1
	now.Tops = now.Tops[:0]
	if m.phase == moment.Decided {
		now.Round--
	}
	for i := range m.seats {
		s := &m.seats[i]
		top := TopOf(s.body, s.finish, t)
		top.Reversed = s.reversed
		top.Score = s.score
		top.Team = m.Team(i)
		top.PutOuts = m.record.Tops[i].PutOuts
		top.Ready = s.ready
		top.Winding = s.winding
		top.Power = s.power
		if m.spinsSecret() {
			top.Spin = 0
		}
		if m.Arcade() {
			m.sampleMoves(&top, s)
		}
		now.Tops = append(now.Tops, top)
	}
}

func (m *Match) spinsSecret() bool {
	return m.Arcade() && m.setup.Drill == nil && m.phase == moment.Aiming
}

func (m *Match) sampleMoves(top *moment.Top, s *seat) {
	top.Move = s.move
	top.MoveProgress = s.timer.charge()
	top.Steer = s.steer
	top.Target = s.target
	top.Committed = s.committed()
	if m.phase >= moment.Battle && s.canMove() {
		top.DashCharge, top.BraceCharge = s.dash.charge(), s.brace.charge()
	}
	if s.plate == moment.Caught { // it fires the plate whatever its recharge
		top.BraceCharge = 1
	}
	top.Meter = units.Ratio(s.meter) / fullMeter
	top.Signature = s.entrant.Top.Signature()
	top.Stage = s.stage
	top.StageProgress = s.stageTimer.charge()
	top.Rescue = s.plate
	top.RescueProgress = s.plateTimer.charge()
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
