// Command balance plays the stock tops against each other and against free
// mixes of parts, and holds the outcome to the design's targets. `make balance` runs it.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

type flags struct {
	cli.Common
	Rounds int      `default:"48" help:"Rounds for each ordered pair of stock tops; a multiple of 4."`
	Mixes  int      `default:"240" help:"How many free mixes to sample."`
	Seed   uint64   `default:"1" help:"The same seed gives the same report."`
	Only   []string `default:"pure,launch,arcade,mixes,stadiums,skill" enum:"pure,launch,arcade,mixes,stadiums,skill" help:"The sections to run."`
}

// report plays rounds and prints figures against their targets.
type report struct {
	*flags
	catalogue *parts.Catalogue
	pool      *jobs.Pool
	series    uint64 // counts up, so that no two series share their seeds
	missed    int
	err       error
}

func main() {
	program := cli.Program{Name: "balance", About: "Measures the catalogue's balance.", Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(program, os.Args[1:], func(f *flags, _ string) error {
		if f.Rounds < 4 || f.Rounds%4 != 0 || f.Mixes < 1 {
			return cli.Usage(errors.New("--rounds must be a positive multiple of 4, and --mixes at least 1"))
		}
		catalogue, err := parts.Load(assets.FS())
		if err != nil {
			return err
		}
		r := &report{flags: f, catalogue: catalogue, pool: jobs.NewPool(runtime.GOMAXPROCS(0))}
		defer r.pool.Close()
		for i, section := range []struct {
			name string
			run  func()
		}{{"pure", r.pure}, {"launch", r.launch}, {"arcade", r.arcade}, {"mixes", r.mixes}, {"stadiums", r.stadiums}, {"skill", r.skill}} {
			r.series = uint64(i) << 32
			if slices.Contains(f.Only, section.name) {
				section.run()
			}
		}
		if r.err == nil && r.missed > 0 {
			return fmt.Errorf("%d figures miss their targets", r.missed)
		}
		return r.err
	}))
}

// pair is rounds between two tops in the default stadium, in all spin directions.
func (r *report) pair(a, b parts.Top, rules match.Rules, rounds int) batch.Bouts {
	r.series++
	like := batch.Bout{Tops: [2]parts.Top{a, b}, Stadium: r.catalogue.Stadiums[0], Rules: rules, Seed: match.Combine(r.Seed, r.series<<8)}
	return batch.Series(like, rounds, [2]bool{})
}

// league is every ordered pair of stock tops, mirrors included.
func (r *report) league(rules match.Rules, rounds int) (bouts batch.Bouts) {
	for _, a := range r.catalogue.Tops {
		for _, b := range r.catalogue.Tops {
			bouts = append(bouts, r.pair(*a, *b, rules, rounds)...)
		}
	}
	return bouts
}

func (r *report) play(title string, bouts batch.Bouts) batch.Bouts {
	fmt.Printf("\n%s (%d rounds)\n", title, len(bouts))
	r.err = errors.Join(r.err, cli.Wait(bouts.Start(r.pool), title, os.Stderr))
	return bouts
}

func (r *report) check(what string, got, low, high float64) {
	verdict := "ok"
	if !(got >= low && got <= high) {
		verdict = "MISSED"
		r.missed++
	}
	fmt.Printf("  %-52s %6.1f  %-12s %s\n", what, got, fmt.Sprintf("%g to %g", low, high), verdict)
}
