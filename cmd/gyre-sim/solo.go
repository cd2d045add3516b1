package main

import (
	"fmt"
	"math"
	"strings"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/solo"
	"gyre/units"
)

type soloFlags struct {
	Top  string   `arg:"" help:"A stock top's id, layer+disc+driver, a share code or a .gyretop file. Add :cw for clockwise spin."`
	RPM  *float64 `placeholder:"N" help:"The spin at the launch; by default a full launch, which is 8594 but for a tippe top."`
	Seed uint64   `default:"1" help:"The same seed gives the same run."`
}

type soloReport struct {
	Top      string     `json:"top"`
	Seconds  units.Time `json:"seconds"`
	FinalRPM float64    `json:"final_rpm"`
	Wobble   units.Time `json:"wobble_seconds"`
	RPM      []float64  `json:"rpm"`
}

// spin returns the launch spin that the flags ask for.
func (f *soloFlags) spin(top *parts.Top) (units.Spin, error) {
	if f.RPM == nil {
		return match.LaunchSpin(top), nil
	}
	allowed := units.Range[float64]{Name: "--rpm", Min: 1, Max: math.Floor(units.Sane().Spin.Max.RPM())}
	return units.Spin(*f.RPM) * units.RPM, cli.Usage(allowed.Check(*f.RPM))
}

func (f *soloFlags) run() (*soloReport, error) {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return nil, err
	}
	entry, err := findTop(catalogue, f.Top)
	if err != nil {
		return nil, err
	}
	spin, err := f.spin(&entry.Top)
	if err != nil {
		return nil, err
	}
	result, err := solo.Run(&entry.Top, catalogue.Stadiums[0], spin, f.Seed)
	if err != nil {
		return nil, err
	}
	r := &soloReport{Top: entry.label, Seconds: result.Duration, FinalRPM: result.FinalSpin.RPM(), Wobble: result.Wobble}
	for _, spin := range result.Spins {
		r.RPM = append(r.RPM, spin.RPM())
	}
	return r, nil
}

func (r *soloReport) table() string {
	const interval = 10 // seconds between rows
	var text strings.Builder
	fmt.Fprintf(&text, "%s, alone\n\nTIME\tRPM\n", r.Top)
	for second := 0; second < len(r.RPM); second += interval {
		fmt.Fprintf(&text, "%d s\t%.0f\n", second, r.RPM[second])
	}
	fmt.Fprintf(&text, "\nfinished after %.1f s, at %.0f rpm; last wobble %.1f s\n", r.Seconds, r.FinalRPM, r.Wobble)
	return text.String()
}
