package challenge

import (
	"math"
	"slices"

	"gyre/internal/base/datafile"
)

// A Measure is something that is counted or gauged through an attempt. It can be a goal, a foul or a score. Each is
// in the unit that the player sees.
type Measure uint8

// The measures. All but those that name a rival are of the player's top. Those from Rings to Rescues count feats.
const (
	NoMeasure Measure = iota
	Time              // s since the launch, with any penalties
	Rings
	Posts     // how many different ones it has struck
	RailRuns  // as the meter counts them
	KnockOuts // rivals that have left the bowl
	GoldOuts  // those that left by a marked pocket
	Bursts    // rivals that have burst
	Outlasted // rivals that have stopped or fallen
	Beaten    // rivals that have lost in any way
	Hits      // dashes that landed unblocked
	Blocks
	Parries
	Rescues
	Dashes   // made, whether or not they met anything
	Touches  // steps in which a rival touched it
	ZoneTime // s in the zone
	Distance // mm from the middle of the zone
	Spin     // rpm that it has left
	Speed    // m/s: its greatest so far

	measures
)

var measureIDs = [measures]string{
	"", "time", "rings", "posts", "rail_runs", "knock_outs", "gold_outs", "bursts", "outlasted", "beaten", "hits", "blocks", "parries",
	"rescues", "dashes", "touches", "zone_time", "distance", "spin", "speed",
}

// UnmarshalText reads a measure's id.
func (m *Measure) UnmarshalText(text []byte) error {
	*m = Measure(max(0, slices.Index(measureIDs[:], string(text))))
	return datafile.Among("measure", string(text), measureIDs[1:])
}

// Decimals is how many places of a measure are shown. A score is rounded to them, so what is shown decides the medal.
func (m Measure) Decimals() int {
	switch m {
	case Time, ZoneTime:
		return 1
	case Speed:
		return 2
	default:
		return 0
	}
}

func (m Measure) round(value float64) float64 {
	scale := math.Pow10(m.Decimals())
	return math.Round(value*scale) / scale
}
