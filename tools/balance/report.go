package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"gyre/internal/app/progressbar"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// A report plays rounds, and prints figures beside their targets.
type report struct {
	catalogue     *parts.Catalogue
	pool          *jobs.Pool
	out, progress io.Writer
	seed          uint64
	scale         float64
	// quick marks the small sample that `go test` plays. A share then misses only if it is further from its
	// target than luck explains.
	quick bool

	learned *judge // see report.judge

	series uint64 // the last seed that was handed out
	title  string // of the rounds in hand
	missed []string
	err    error
}

// quickErrors is how many standard errors a quick sample may stray. Luck alone fails one share in several thousand.
const quickErrors = 3.5

// run plays a section on seeds that depend on its name, and not on which other sections are run.
func (r *report) run(s section) {
	r.series = match.Combine(0, r.seed)
	for _, letter := range s.name {
		r.series = match.Combine(r.series, uint64(letter))
	}
	s.run(r)
}

// nextSeed returns a seed that no other series of rounds has.
func (r *report) nextSeed() uint64 {
	r.series = match.Combine(r.series, 1)
	return r.series
}

// rounds scales a number of rounds. The result is even, so that it divides between two spin directions.
func (r *report) rounds(full int) int { return 2 * max(1, int(math.Round(float64(full)*r.scale/2))) }

// play plays the rounds under a heading, and returns them.
func (r *report) play(title string, bouts batch.Bouts) batch.Bouts {
	r.title = title
	r.print("\n%s (%d rounds)\n", title, len(bouts))
	r.err = errors.Join(r.err, progressbar.Wait(bouts.Start(r.pool), title, r.progress))
	return bouts
}

// note prints a line that has no target.
func (r *report) note(format string, values ...any) { r.print("  "+format+"\n", values...) }

func (r *report) print(format string, values ...any) {
	if _, err := fmt.Fprintf(r.out, format, values...); err != nil && r.err == nil {
		r.err = err
	}
}

// check holds a figure to its target.
func (r *report) check(what string, got, low, high float64) {
	r.record(what, fmt.Sprintf("%6.1f", got), low, high, got >= low && got <= high)
}

// share holds a share to its target, in percent, and prints its standard error.
func (r *report) share(what string, t tally, low, high float64) {
	got := t.percent()
	nearest := min(max(got, low), high)
	slack := 0.0
	if r.quick {
		slack = quickErrors * standardError(nearest, t.of)
	}
	r.record(what+", %", fmt.Sprintf("%6.1f ±%.1f", got, standardError(got, t.of)), low, high, math.Abs(got-nearest) <= slack)
}

func (r *report) record(what, figure string, low, high float64, holds bool) {
	target := fmt.Sprintf("%g to %g", low, high)
	verdict := "ok"
	if !holds {
		verdict = "MISSED"
		r.missed = append(r.missed, fmt.Sprintf("%s: %s is %s; the target is %s", r.title, what, strings.TrimSpace(figure), target))
	}
	r.note("%-58s %-12s %-11s %s", what, figure, target, verdict)
}

// verdict names every figure that missed its target.
func (r *report) verdict() error {
	if len(r.missed) == 0 {
		return r.err
	}
	return errors.Join(r.err, fmt.Errorf("these figures miss their targets:\n  %s", strings.Join(r.missed, "\n  ")))
}

// A tally is how many of some rounds passed a test.
type tally struct{ count, of int }

func count(bouts batch.Bouts, test func(*batch.Bout) bool) tally {
	return tally{len(bouts.Where(test)), len(bouts)}
}

// percent is NaN for no rounds, which misses every target.
func (t tally) percent() float64 { return 100 * float64(t.count) / float64(t.of) }

func standardError(percent float64, rounds int) float64 {
	return math.Sqrt(percent * (100 - percent) / float64(rounds))
}
