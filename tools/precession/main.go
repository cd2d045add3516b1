// Command precession prints the plot in docs/physics.md as SVG: simulated rates
// of precession against the closed form. `make screenshots` runs it.
package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"gyre/internal/base/geom"
	"gyre/physics"
	"gyre/units"
)

// The top of the reference cases, in SI.
const (
	mass       = 0.045
	axial      = 1.3e-5
	transverse = 7.5e-6
	tipRadius  = 0.002
	tipOffset  = 0.018
	lean       = float64(10 * units.Degree)
)

// theory is the slow root of AΩ²cos θ - CωΩ + mgl = 0, for steady precession on ice.
func theory(spin float64) float64 {
	a := transverse * math.Cos(lean)
	b := axial * spin
	c := mass * float64(units.Gravity) * tipOffset
	return 2 * c / (b + math.Sqrt(b*b-4*a*c))
}

// simulate starts a top in steady precession, and gives its mean rate over ten seconds.
func simulate(spin float64) (float64, error) {
	const seconds = 10
	body, err := physics.NewBody(physics.TopSpec{
		Solid: physics.Solid{Mass: mass, Axial: axial, Transverse: transverse},
		Tip:   physics.Tip{Offset: tipOffset, Radius: tipRadius, Depth: tipRadius},
	})
	ice, iceErr := physics.NewStadiumBody(physics.StadiumSpec{})
	if err := errors.Join(err, iceErr); err != nil {
		return 0, err
	}
	world := physics.NewPhysicsWorld(units.Gravity, 0)
	axis := geom.Polar(math.Sin(lean), math.Cos(lean), 0)
	world.Add(&physics.Beyblade{Body: body}, &physics.Stadium{Body: ice})
	err = body.Launch(physics.State{
		Position: geom.As[units.Length](geom.V(0, tipRadius+tipOffset*axis.Y, 0)), Axis: geom.As[units.Ratio](axis),
		AngularVelocity: geom.As[units.Spin](axis.Scale(spin).Plus(theory(spin), geom.Up().Across(axis))),
	})
	turned := 0.0
	for range seconds * physics.StepRate {
		world.Step()
		turned += math.Remainder(geom.Of(body.State().Axis).Bearing()-turned, geom.Tau)
	}
	return turned / seconds, err
}

func plot() (string, error) {
	const fastest, highest = 1300, 8
	x := func(spin float64) float64 { return 60 + 560*spin/fastest }
	y := func(rate float64) float64 { return 310 - 290*rate/highest }
	var svg strings.Builder
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13" fill="#F2F5FF">
<rect width="640" height="360" fill="#0B0E17"/>
<text x="340" y="350" text-anchor="middle">spin, rad/s</text>
<text transform="translate(20 165) rotate(-90)" text-anchor="middle">precession, rad/s</text>
`)
	for rate := 0.0; rate <= highest; rate += 2 {
		fmt.Fprintf(&svg, `<path d="M60 %.1[1]fH620" stroke="#2A3252"/><text x="50" y="%.1[1]f" dy="4" text-anchor="end">%[2]g</text>`+"\n", y(rate), rate)
	}
	for spin := 0.0; spin <= fastest; spin += 200 {
		fmt.Fprintf(&svg, `<text x="%.1f" y="330" text-anchor="middle">%g</text>`+"\n", x(spin), spin)
	}
	svg.WriteString(`<polyline fill="none" stroke="#19C8FF" stroke-width="2" points="`)
	for spin := 85.0; spin <= fastest; spin *= 1.03 {
		fmt.Fprintf(&svg, "%.1f,%.1f ", x(spin), y(theory(spin)))
	}
	svg.WriteString(`"/>` + "\n")
	worst := 0.0
	for _, spin := range []float64{90, 110, 140, 180, 240, 300, 400, 500, 600, 750, 900, 1100, 1290} {
		rate, err := simulate(spin)
		if err != nil {
			return "", err
		}
		worst = max(worst, math.Abs(rate/theory(spin)-1))
		fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="4" fill="#FF7A29"/>`+"\n", x(spin), y(rate))
	}
	fmt.Fprintf(&svg, `<text x="330" y="50" fill="#19C8FF">Line: theory</text>
<text x="330" y="72" fill="#FF7A29">Dots: simulated, all within %.2g%%</text>
</svg>
`, 100*worst)
	return svg.String(), nil
}

func main() {
	svg, err := plot()
	if err != nil {
		fmt.Fprintln(os.Stderr, "precession:", err)
		os.Exit(1)
	}
	fmt.Print(svg)
}
