package director

import (
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/units"
)

type vec = geom.Vec

// A ShotKind is a way of framing the tops.
type ShotKind uint8

// The kinds of shot.
const (
	Usual   ShotKind = iota // whatever the camera's mode calls for
	Launch                  // low and close on the launchers, from behind the Seat's if there is one
	Rail                    // the usual shot, leaning into the Seat's run
	CloseUp                 // low and close on a hit, circling slowly
	Finish                  // on the Seat, which has just lost
	Victor                  // round the Seat, which has won the round
)

// A Prize is what a round has won, besides its points.
type Prize uint8

// The prizes.
const (
	NoPrize Prize = iota
	TheMatch
	TheTrophy
)

// A Shot is what the camera is asked to show. The camera glides from one to the next, but cuts to and from a CloseUp.
type Shot struct {
	Kind  ShotKind
	Seat  int
	Prize Prize // of a Victor

	// Of a CloseUp:
	Other int        // the seat that the Seat meets, or Nobody
	Point vec        // where they meet
	Line  vec        // from the one to the other, as they do
	At    units.Time // by the moment's clock
}

// CloseOn returns a close-up of the two tops that are nearest to a point, where something happens at a time on the
// moment's clock.
func CloseOn(now *moment.Moment, point geom.Vec, at units.Time) Shot {
	seat := nearest(now, point, Nobody)
	if seat == Nobody {
		return Shot{}
	}
	return closeUp(now.Tops, seat, nearest(now, point, seat), point, at)
}

func closeUp(tops []moment.Top, seat, other int, point vec, at units.Time) Shot {
	line := tops[seat].Velocity
	if other != Nobody {
		line = tops[other].Position.Sub(tops[seat].Position)
	}
	return Shot{Kind: CloseUp, Seat: seat, Other: other, Point: point, Line: line.Flat().Unit(), At: at}
}

// A launchWatch notices whether a launcher is still being aimed.
type launchWatch struct {
	poses    [moment.MaxTops]moment.Pose // where each was when it last moved
	wideLeft float64                     // s for which the whole stadium stays in view
}

// shot closes in for the countdown. While a person moves their launcher it stays wide, so that they can see their aim.
func (w *launchWatch) shot(now *moment.Moment, terms *Terms, elapsed float64) Shot {
	const (
		moved    = 0.004 // m: more than a hand that rests on a mouse
		tilted   = 0.02  // rad
		wideTime = 0.5   // s
	)
	w.wideLeft -= elapsed
	for seat := range now.Tops {
		pose := now.Tops[seat].Pose
		last := &w.poses[seat]
		if now.Phase == moment.Aiming {
			*last = pose
		} else if pose.Position.Sub(last.Position).Flat().Len() > moved || pose.Axis.Sub(last.Axis).Len() > tilted {
			*last = pose
			if slices.Contains(terms.People, seat) {
				w.wideLeft = wideTime
			}
		}
	}
	if now.Phase == moment.Aiming || w.wideLeft > 0 {
		return Shot{}
	}
	return Shot{Kind: Launch, Seat: terms.hero()}
}

// battleShot stays close for the rip, and then answers a rail run.
func (d *Director) battleShot(now *moment.Moment) Shot {
	const (
		ripTime  units.Time = 0.2
		railTime float64    = 0.7 // s
	)
	if now.Clock < ripTime && d.take.Shot.Kind == Launch {
		return d.take.Shot
	}
	for seat := range now.Tops {
		if !d.rested(RailRun, seat, railTime) {
			return Shot{Kind: Rail, Seat: seat}
		}
	}
	return Shot{}
}
