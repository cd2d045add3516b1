package bowl

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
)

const testStep = 0.004

func roughFloor(r *geom.Random) Floor {
	heights := []float64{0}
	rise := 0.0
	for range 30 {
		rise = geom.Clamp(rise+r.Spread(0.001), -testStep, testStep)
		heights = append(heights, heights[len(heights)-1]+rise)
	}
	return New(r.Between(0, 2), nil, NewCurve(testStep, heights), 0, nil)
}

func TestACurveOfAParabolasHeightsIsThatParabola(t *testing.T) {
	const curvature = 3
	heights := make([]float64, 40)
	for i := range heights {
		radius := float64(i) * testStep
		heights[i] = curvature * (radius*radius - testStep*testStep/3) / 2 // a B-spline lies step²/6 of the curvature above its heights
	}
	floor := New(0, nil, NewCurve(testStep, heights), 0, nil)
	for radius := 0.0; radius < 0.15; radius += 0.0013 {
		height, steepness := floor.Profile(radius * radius)
		if math.Abs(height-curvature*radius*radius/2) > 1e-12 || math.Abs(steepness-curvature) > 1e-9 {
			t.Fatalf("at %g m the height is %g and the steepness %g", radius, height, steepness)
		}
	}
}

func TestTheSlopeOfACurveIsThatOfItsHeights(t *testing.T) {
	const run = 1e-7
	r := geom.NewRandom(1, 1)
	floor := roughFloor(&r)
	for radius := 0.001; radius < 0.2; radius += 0.001 { // on knots, between them, and past the last
		inner, _ := floor.Profile((radius - run) * (radius - run))
		outer, _ := floor.Profile((radius + run) * (radius + run))
		_, steepness := floor.Profile(radius * radius)
		if slope := (outer - inner) / (2 * run); math.Abs(slope-steepness*radius) > 1e-6 {
			t.Fatalf("at %g m the slope is given as %g, and the heights have %g", radius, steepness*radius, slope)
		}
	}
}

// A top skips its rim's contacts on the word of Clearance, so no point of the floor may be nearer than it says.
func TestClearanceNeverOverstatesTheRoomOverACurve(t *testing.T) {
	r := geom.NewRandom(2, 1)
	for range 400 {
		floor := roughFloor(&r)
		p := geom.Polar(r.Between(0, 0.14), 0.1, r.Spread(math.Pi))
		within := r.Between(0.01, 0.06)
		normal, clearance := floor.Clearance(p, within)
		for range 200 {
			q := p.Add(geom.Polar(min(within, r.Between(0, 2*within)), 0, r.Spread(math.Pi)))
			q.Y, _ = floor.Ground(q, false)
			if room := p.Sub(q).Dot(normal); room < clearance-1e-9 {
				t.Fatalf("the clearance at %v is %g, but the floor at %v leaves %g", p, clearance, q, room)
			}
		}
	}
}
