package wording

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gyre/internal/player/challenge"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Measure names what a challenge counts or gauges.
func Measure(m challenge.Measure) string {
	return [...]string{
		challenge.Time: "Time", challenge.Rings: "Rings", challenge.Posts: "Posts", challenge.RailRuns: "Rail runs",
		challenge.KnockOuts: "Knock-outs", challenge.GoldOuts: "In the gold", challenge.Bursts: "Bursts", challenge.Beaten: "Rivals beaten",
		challenge.Hits: "Dashes landed", challenge.Blocks: "Blocks", challenge.Parries: "Parries", challenge.Rescues: "Rescues",
		challenge.Dashes: "Dashes", challenge.Touches: "Touches", challenge.ZoneTime: "Time inside", challenge.Distance: "Off the mark",
		challenge.Spin: "Spin left", challenge.Outlasted: "Outlasted", challenge.Speed: "Top speed",
	}[m]
}

// Amount gives a value of a measure with its unit. It keeps every decimal place, so that a running figure holds still.
func Amount(m challenge.Measure, value float64) string {
	figure := strconv.FormatFloat(value, 'f', m.Decimals(), 64)
	switch m {
	case challenge.Time, challenge.ZoneTime:
		return figure + " s"
	case challenge.Distance:
		return figure + " mm"
	case challenge.Speed:
		return figure + " m/s"
	case challenge.Spin:
		return (units.Spin(value) * units.RPM).String()
	default:
		return figure
	}
}

// Moves lists what a challenge lets the player do after the launch.
func Moves(c *challenge.Challenge) string {
	var names []string
	for _, move := range c.Moves {
		switch move {
		case challenge.Reverse:
		case challenge.Signature:
			names = append(names, Signature(c.Top.Signature()).Name)
		default:
			names = append(names, strings.ToUpper(string(move[:1]))+string(move[1:]))
		}
	}
	return cmp.Or(strings.Join(names, " · "), "The launch alone")
}

// Failure says why an attempt has no score. finish is that of the player's top.
func Failure(ending challenge.Ending, finish moment.Finish) string {
	switch ending {
	case challenge.Finished:
		return [...]string{moment.Spin: "Your top stopped.", moment.Out: "Your top left the bowl.", moment.Burst: "Your top burst."}[finish]
	case challenge.NoRivals:
		return "No top is left to do it with."
	case challenge.Fouled:
		return "A foul ended it."
	default:
		return "The time ran out."
	}
}

// NextMedal says what a score lacks for the next medal up.
func NextMedal(c *challenge.Challenge, r challenge.Result) string {
	if r.Medal == challenge.Gold {
		return "There is no better medal."
	}
	next := r.Medal + 1
	if c.MoreIsBetter() {
		return fmt.Sprintf("%v takes %s or more.", next, Amount(c.Score, c.Mark(next)))
	}
	return fmt.Sprintf("%v takes %s or less.", next, Amount(c.Score, c.Mark(next)))
}
