// Command spindown prints the spin-down plot in docs/physics.md as SVG: the stock stamina and attack tops against the
// measured law. `make screenshots` runs it.
package main

import (
	"fmt"
	"math"
	"os"
	"strings"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/internal/sim/solo"
	"gyre/units"
)

// The mean launch of the measured stamina tops and their mean duration, and the one measured flat-tipped top.
const (
	staminaLaunch              = 6910 * units.RPM
	staminaDuration units.Time = 136
	flatLaunch                 = 7766 * units.RPM
	flatDuration    units.Time = 43
)

// The ends of the axes.
const (
	maxSeconds = 160
	maxRPM     = 8000
)

const (
	lawColour     = "#19C8FF"
	staminaColour = "#FF7A29"
	attackColour  = "#A98BFF"
)

// A plot is an SVG picture being written.
type plot struct{ strings.Builder }

func x(t units.Time) float64    { return 70 + 550*float64(t)/maxSeconds }
func y(spin units.Spin) float64 { return 310 - 290*spin.RPM()/maxRPM }

func (p *plot) add(format string, values ...any) {
	_, _ = fmt.Fprintf(p, format+"\n", values...) // writing to memory cannot fail
}

func (p *plot) axes() {
	p.add(`<rect width="640" height="360" fill="#0B0E17"/>`)
	p.add(`<text x="345" y="350" text-anchor="middle">time since the launch, s</text>`)
	p.add(`<text transform="translate(18 165) rotate(-90)" text-anchor="middle">spin, rpm</text>`)
	for rpm := 0; rpm <= maxRPM; rpm += 2000 {
		height := y(units.Spin(rpm) * units.RPM)
		p.add(`<path d="M70 %.1f H620" stroke="#2A3252"/><text x="62" y="%.1f" text-anchor="end">%d</text>`, height, height+4, rpm)
	}
	for second := 0; second <= maxSeconds; second += 20 {
		p.add(`<text x="%.1f" y="330" text-anchor="middle">%d</text>`, x(units.Time(second)), second)
	}
}

// law draws the measured law as a band of 10% to each side, and marks the measured durations on the time axis.
func (p *plot) law() {
	var upper, lower string
	for t := units.Time(0); t <= staminaDuration; t += 2 {
		spin := solo.MeasuredSpin(staminaLaunch, t)
		upper += fmt.Sprintf("%.1f,%.1f ", x(t), y(1.1*spin))
		lower = fmt.Sprintf("%.1f,%.1f ", x(t), y(0.9*spin)) + lower
	}
	p.add(`<polygon fill="%s" fill-opacity="0.55" points="%s"/>`, lawColour, upper+lower)
	for _, t := range []units.Time{flatDuration, staminaDuration} {
		p.add(`<path d="M%.1f 303 l5 9 h-10 z" fill="%s"/>`, x(t), lawColour)
	}
}

// run draws a top's spin, ending in a dot at its finish.
func (p *plot) run(r solo.Result, colour string) {
	var points string
	for second, spin := range r.Spins {
		points += fmt.Sprintf("%.1f,%.1f ", x(units.Time(second)), y(spin))
	}
	p.add(`<polyline fill="none" stroke="%s" stroke-width="1.2" points="%s"/>`, colour, points)
	p.add(`<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>`, x(r.Duration), y(r.FinalSpin), colour)
}

// worstError returns a stamina top's greatest relative error against the law, over its first 90 seconds.
func worstError(r solo.Result) (worst float64) {
	for second, spin := range r.Spins[:min(len(r.Spins), 91)] {
		worst = max(worst, math.Abs(float64(spin/solo.MeasuredSpin(staminaLaunch, units.Time(second)))-1))
	}
	return worst
}

func draw() (string, error) {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return "", err
	}
	p := new(plot)
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13" fill="#F2F5FF" stroke="none">`)
	p.axes()
	p.law()
	worst := 0.0
	for _, top := range catalogue.Tops {
		var result solo.Result
		switch top.Type {
		case "stamina":
			result, err = solo.Run(top, catalogue.Stadiums[0], staminaLaunch, 1)
			p.run(result, staminaColour)
			worst = max(worst, worstError(result))
		case "attack":
			result, err = solo.Run(top, catalogue.Stadiums[0], flatLaunch, 1)
			p.run(result, attackColour)
		}
		if err != nil {
			return "", err
		}
	}
	const legend = `<text x="240" y="%d" fill="%s">%s</text>`
	p.add(legend, 44, lawColour, "Band: real stamina tops, ±10% (launchlab's fitted law)")
	p.add(legend, 64, lawColour, "Triangles: when real flat-tipped and stamina tops stopped")
	p.add(legend, 118, staminaColour, fmt.Sprintf("Gyre's stamina tops, all within %.1f%% for 90 s", 100*worst))
	p.add(legend, 138, attackColour, "Gyre's attack tops")
	p.add(`</svg>`)
	return p.String(), nil
}

func main() {
	svg, err := draw()
	if err != nil {
		fmt.Fprintln(os.Stderr, "spindown:", err)
		os.Exit(1)
	}
	fmt.Print(svg)
}
