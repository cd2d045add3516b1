package solo

import "gyre/units"

// The spin-down of real stamina tops, as fitted by the authors of shadohead/launchlab (MIT licence) to launches
// measured with their tachometer. With x in thousands of rpm and t in seconds, dx/dt = -(a + bx + cx²). The catalogue
// is calibrated against this law; the simulation never reads it.
const (
	lawConstant  = 0.0036
	lawLinear    = 0.0038
	lawQuadratic = 0.00589
)

// MeasuredSpin returns the spin of a real stamina top at a time after its launch, by the measured law.
func MeasuredSpin(launch units.Spin, after units.Time) units.Spin {
	const steps = 1000
	slope := func(x float64) float64 { return -(lawConstant + float64(lawLinear*x) + float64(lawQuadratic*x*x)) }
	h := float64(after) / steps
	x := launch.RPM() / 1000
	for range steps { // the midpoint method
		x = max(0, x+float64(h*slope(x+float64(h/2*slope(x)))))
	}
	return units.Spin(1000*x) * units.RPM
}
