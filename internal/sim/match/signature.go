package match

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/physics"
)

// signature is a seat's meter, and the state of the mechanism that it pays for.
type signature struct {
	meter      int // up to fullMeter
	railRest   int // steps until the rail can fill the meter again
	stage      moment.Stage
	stageTimer recharge
}

// deployed is the signature that is changing the seat's body, if one is.
func (s *seat) deployed() parts.Signature {
	if s.stage != moment.Deployed {
		return parts.NoSignature
	}
	return s.entrant.Top.Signature()
}

// handling is how the seat's moves work with the body that it has now.
func (s *seat) handling() handling { return handlingOf(s.deployed()) }

// form is the shapes that the seat's top can take in this round.
func (s *seat) form() *forms {
	if s.reversed {
		return &s.forms[1]
	}
	return &s.forms[0]
}

// fillMeter rewards a top. While its signature is in use the meter fills only far enough for a rescue. One signature
// then cannot pay for the next, and a player who hoards the meter is not the only one to be safe from the pockets.
func (m *Match) fillMeter(i int) {
	s := &m.seats[i]
	limit := fullMeter
	if s.stage == moment.Deploying || s.stage == moment.Deployed {
		limit = rescueMeter
	}
	if s.meter >= limit {
		return
	}
	s.meter = min(limit, s.meter+moveMeter)
	if s.meter == fullMeter {
		m.announce(moment.MeterFull, i, 0)
	}
}

// rideRail counts a touch of the rail as a run if it has slung the top hard enough.
func (m *Match) rideRail(c physics.Contact) {
	s := &m.seats[c.Top]
	if s.railRest > 0 || s.finish != moment.Spinning || s.velocity().Len() < railRunSpeed {
		return
	}
	s.railRest = railRestSteps
	m.record.Tops[c.Top].RailRuns++
	m.announce(moment.RailRun, c.Top, 0)
	m.fillMeter(c.Top)
}

func (m *Match) runSignatures() {
	for i := range m.seats {
		s := &m.seats[i]
		s.railRest = max(0, s.railRest-1)
		s.stageTimer.tick()
		m.advanceStage(i)
		m.reshape(i)
	}
}

func (m *Match) advanceStage(i int) {
	s := &m.seats[i]
	playing := m.phase == moment.Battle && s.finish == moment.Spinning
	due := s.stageTimer.left == 0
	switch s.stage {
	case moment.Stowed:
		if playing && s.command.Signature && s.meter == fullMeter && s.canMove() {
			s.meter = 0
			s.enter(moment.Deploying, TellSteps)
			m.record.Tops[i].Signature = s.entrant.Top.Signature()
			m.record.Tops[i].Signatures++
			m.announce(moment.SignatureTell, i, 0)
		}
	case moment.Deploying:
		if due {
			s.enter(moment.Deployed, handlingOf(s.entrant.Top.Signature()).steps)
			s.dash.left = 0 // so that the few seconds are not spent waiting for it
			m.announce(moment.SignatureOn, i, 0)
		}
	case moment.Deployed:
		if due || s.finish != moment.Spinning {
			s.enter(moment.Stowing, stowSteps)
			m.announce(moment.SignatureOff, i, 0)
		}
	case moment.Stowing:
		if due {
			s.enter(moment.Stowed, 0)
		}
	}
}

func (s *seat) enter(stage moment.Stage, steps int) {
	s.stage = stage
	s.stageTimer = wait(steps)
}

// reshape gives a top the body that its signature's stage calls for.
func (m *Match) reshape(i int) {
	s := &m.seats[i]
	form := s.form().plain
	switch signature := s.deployed(); {
	case signature == parts.Leech && !m.drivenByRival(i):
		form = s.form().freewheeling
	case signature != parts.NoSignature:
		form = s.form().deployed
	}
	s.body.Reshape(form)
	s.anchor()
	m.account(i, ToSignature)
}

// drivenByRival reports whether the nearest rival's rim would drag a top's own forwards, which is when a one-way
// clutch grips. Rims that touch move the same way only if the tops spin opposite ways.
func (m *Match) drivenByRival(i int) bool {
	own := m.seats[i].body
	rival := m.seats[m.Nearest(i)].body
	rimSpeed := func(b *physics.Body) float64 { return float64(b.Spin().Abs()) * float64(b.Spec().Blade.Radius) }
	return (own.Spin() < 0) != (rival.Spin() < 0) && rimSpeed(rival) > rimSpeed(own)
}
