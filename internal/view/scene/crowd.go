package scene

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
)

// cheerSeconds is the time in which a cheer falls to a third.
const cheerSeconds = 1.8

// Cheer rouses the crowd to a strength from 0 to 1, unless it is louder already.
func (s *Scene) Cheer(strength float64) { s.cheer = geom.Clamp(strength, s.cheer, 1) }

// Excitement returns how roused the crowd is, from 0 to 1.
func (s *Scene) Excitement() float64 { return geom.Lerp(geom.Clamp(s.Tension, 0, 1), 1, s.cheer) }

// stirCrowd lets the last cheer die away, and starts those that a moment's events deserve.
func (s *Scene) stirCrowd(now *moment.Moment, elapsed float64) {
	const thrillingHit = 0.06 // N·s
	s.cheer *= math.Exp(-elapsed / cheerSeconds)
	for i := range now.Events {
		switch event := &now.Events[i]; event.Kind {
		case moment.Hit:
			s.Cheer(0.6 * min(1, float64(event.Impulse)/thrillingHit))
		case moment.Go, moment.RailRun, moment.Blocked:
			s.Cheer(0.55)
		case moment.SignatureOn, moment.PlateFired:
			s.Cheer(0.75)
		case moment.Finished:
			s.Cheer(1)
		default:
		}
	}
}
