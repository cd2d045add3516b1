package match

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Sight is what the screen shows of a top, for a computer player to go by.
type Sight struct {
	InPlay             bool
	Position, Velocity geom.Vec
	Spin               units.Spin // 0 while its direction is a secret
	Clockwise          bool
	Wear               units.Ratio

	Move                  moment.Move
	MoveSteps             int      // since the move began
	Aim                   geom.Vec // the direction of a wind-up's arrow
	Committed             bool
	DashReady, BraceReady bool
	DashWait, BraceWait   int // steps until each has recharged

	Meter      units.Ratio
	Signature  parts.Signature
	Stage      moment.Stage
	StageSteps int // since the stage began
	StageLeft  int // steps until it ends
	Rescue     moment.Rescue
}

// Sight looks at a seat.
func (m *Match) Sight(seat int) Sight {
	s := &m.seats[seat]
	sight := Sight{
		InPlay: s.finish == moment.Spinning, Position: s.position(), Velocity: geom.Of(s.body.Velocity()), Wear: s.body.LockWear(),
		Move: s.move, MoveSteps: s.timer.elapsed(), Aim: s.arrow, Committed: s.committed(),
		DashReady: s.dash.left == 0, BraceReady: s.brace.left == 0, DashWait: s.dash.left, BraceWait: s.brace.left,
		Meter: units.Ratio(s.meter) / fullMeter, Stage: s.stage, StageSteps: s.stageTimer.elapsed(), StageLeft: s.stageTimer.left, Rescue: s.plate,
	}
	if m.Arcade() {
		sight.Signature = s.entrant.Top.Signature()
	}
	if !m.spinsSecret() {
		sight.Spin = s.body.Spin()
		sight.Clockwise = sight.Spin < 0
	}
	return sight
}

// Nearest is the closest rival that is still in the round, or the seat itself if there is none.
func (m *Match) Nearest(seat int) int {
	nearest := seat
	least := 0.0
	from := m.seats[seat].position()
	for i := range m.seats {
		if other := &m.seats[i]; m.Team(i) != m.Team(seat) && other.finish == moment.Spinning {
			if apart := other.position().Sub(from); nearest == seat || apart.Dot(apart) < least {
				nearest = i
				least = apart.Dot(apart)
			}
		}
	}
	return nearest
}

func (s *seat) position() geom.Vec { return geom.Of(s.body.Position()) }
