package main

import (
	"io"
	"runtime"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestASampleOfEachSectionMeetsItsTargets(t *testing.T) {
	pool := jobs.NewPool(runtime.GOMAXPROCS(0))
	defer pool.Close()
	for _, s := range sections() {
		if s.quick == 0 {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			r := &report{catalogue: partstest.Catalogue(t), pool: pool, out: t.Output(), progress: io.Discard, seed: 1, scale: s.quick, quick: true}
			r.run(s)
			check.OK(t, r.verdict())
		})
	}
}

func TestAShareMissesByAnyAmountInFullAndOnlyBeyondLuckInASample(t *testing.T) {
	for _, c := range []struct {
		wins         tally
		quick, holds bool
	}{
		{tally{50, 100}, false, true},
		{tally{49, 100}, false, false},
		{tally{73, 100}, false, false},
		{tally{35, 100}, true, true},
		{tally{30, 100}, true, false},
		{tally{}, true, false},
	} {
		r := &report{out: io.Discard, quick: c.quick}
		r.share("a leg", c.wins, 50, 72)
		if holds := r.verdict() == nil; holds != c.holds {
			t.Errorf("%+v: the verdict is %v", c, r.verdict())
		}
	}
}

func TestAnUnknownSectionIsRefused(t *testing.T) {
	_, err := choose([]string{"pure", "pore"})
	check.Says(t, err, `no section "pore"`, "builds")
}

func TestTheSearchBreedsOnlyNewRegulationTops(t *testing.T) {
	b := breeder{catalogue: partstest.Catalogue(t), random: geom.NewRandom(1, 0), tried: map[string]bool{}}
	seen := map[string]bool{}
	for _, designed := range []bool{false, true} {
		made := b.draw(designed)
		for range 6 {
			check.Equal(t, made.name+" is designed", made.designed(), designed)
			check.Equal(t, made.name+" is regulation", made.top.Regulation(), true)
			check.Equal(t, made.name+" was made before", seen[made.name], false)
			seen[made.name] = true
			made = b.vary(made)
		}
	}
}
