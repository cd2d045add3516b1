// Command balance plays seeded rounds and holds each figure to its target, one by one. `make balance` runs it, and
// docs/balance.md has its results.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"gyre/assets"
	"gyre/internal/app/cli"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
)

type flags struct {
	cli.Common
	Seed  uint64   `default:"1" help:"The same seed gives the same report."`
	Scale float64  `default:"1" help:"Multiplies the number of rounds."`
	Only  []string `help:"The sections to run, by name; all by default."`
}

// A section is a group of targets that can be run by itself.
type section struct {
	name string
	run  func(*report)
	// quick is the scale at which `go test` runs it, in a few seconds. At 0 it is left out.
	quick float64
}

func sections() []section {
	return []section{
		{"pure", (*report).pure, 1.0 / 12},
		{"launch", (*report).launch, 1.0 / 12},
		{"stadiums", (*report).stadiums, 0},
		{"circle", (*report).arcadeCircle, 0},
		{"builds", (*report).pureBuilds, 0},
		{"arcade-builds", (*report).arcadeBuilds, 0},
		{"pace", (*report).pace, 1.0 / 8},
		{"idle", (*report).idle, 1.0 / 12},
		{"yardsticks", (*report).yardsticks, 1.0 / 12},
		{"levels", (*report).levels, 1.0 / 10},
		{"signatures", (*report).signatures, 0},
		{"exploit", (*report).exploit, 0},
		{"league", (*report).careers, 0},
		{"gauntlet", (*report).gauntletRuns, 0},
	}
}

func main() {
	program := cli.Program{Name: "balance", About: "Measures the game's balance.", Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(program, os.Args[1:], func(f *flags, _ string) error {
		chosen, err := choose(f.Only)
		if err != nil {
			return cli.Usage(err)
		}
		if !(f.Scale > 0 && f.Scale <= 100) {
			return cli.Usage(errors.New("--scale must be more than 0 and at most 100"))
		}
		catalogue, err := parts.Load(assets.FS())
		if err != nil {
			return err
		}
		pool := jobs.NewPool(runtime.GOMAXPROCS(0))
		defer pool.Close()
		r := &report{catalogue: catalogue, pool: pool, out: os.Stdout, progress: os.Stderr, seed: f.Seed, scale: f.Scale}
		for _, s := range chosen {
			r.run(s)
		}
		return r.verdict()
	}))
}

// choose returns the named sections, or all of them for no names.
func choose(names []string) (chosen []section, err error) {
	var known []string
	for _, s := range sections() {
		known = append(known, s.name)
		if len(names) == 0 || slices.Contains(names, s.name) {
			chosen = append(chosen, s)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no section %q; there are %s", name, strings.Join(known, ", "))
		}
	}
	return chosen, nil
}
