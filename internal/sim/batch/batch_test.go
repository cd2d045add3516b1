package batch

import (
	"runtime"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func direction(i int) parts.Direction { return parts.Direction(i % 2) }

func play(t *testing.T, bouts Bouts, workers int) Bouts {
	t.Helper()
	pool := jobs.NewPool(workers)
	defer pool.Close()
	if err := bouts.Start(pool).Wait(); err != nil {
		t.Fatal(err)
	}
	return bouts
}

func TestOrdinaryPlayHasEveryFinishAndRoundsOfAGoodLength(t *testing.T) {
	c := partstest.Catalogue(t)
	for _, rules := range []match.Rules{match.Pure, match.Arcade} {
		var bouts Bouts
		for i, a := range c.Tops {
			for j, b := range c.Tops[:i] {
				like := Bout{Tops: [2]parts.Top{*a, *b}, Stadium: c.Stadiums[0], Rules: rules, Seed: uint64(100*i + j)}
				bouts = append(bouts, Series(like, 4, [2]bool{})...)
			}
		}
		play(t, bouts, runtime.NumCPU())
		if median := bouts.Quantile(0.5); median < 12 || median > 60 {
			t.Errorf("%v: the median round is %v", rules, median)
		}
		for _, finish := range []moment.Finish{moment.Spin, moment.Out, moment.Burst} {
			if share := bouts.Percent(EndedBy(finish)); share < 3 {
				t.Errorf("%v: %.1f%% of rounds end by %v", rules, share, finish)
			}
		}
	}
}

func TestATopKeepsItsDirectionUnlessItsPlayerChooses(t *testing.T) {
	c := partstest.Catalogue(t)
	for _, chooses := range []bool{false, true} {
		like := Bout{Tops: [2]parts.Top{*c.Tops[0], *c.Tops[0]}, Stadium: c.Stadiums[0], Seed: 1, ChoosesSpin: [2]bool{false, chooses}}
		bouts := Series(like, 12, [2]bool{true, true})
		bouts.Seat(1, ai.Champion.Maker())
		opposed := len(play(t, bouts, runtime.NumCPU()).Where((*Bout).Opposed))
		if chooses != (opposed > 0) || opposed == len(bouts) {
			t.Errorf("with the choice %v, %d rounds of %d were in opposite spin", chooses, opposed, len(bouts))
		}
	}
}

func TestEveryRoundOfAnyMixEndsInEveryStadium(t *testing.T) {
	c := partstest.Catalogue(t)
	var bouts Bouts
	for i := range 100 {
		bout := &Bout{Stadium: c.Stadiums[i%len(c.Stadiums)], Rules: match.Rules(i % 2), Seed: uint64(i)}
		for seat := range bout.Tops {
			var chosen [parts.Kinds]*parts.Part
			for kind, list := range c.Parts {
				chosen[kind] = list[match.Combine(bout.Seed, uint64(3*seat+kind))%uint64(len(list))]
			}
			bout.Tops[seat] = parts.Mix(chosen).Spun(direction(i / 2 * seat))
		}
		bouts = append(bouts, bout)
	}
	if longest := play(t, bouts, runtime.NumCPU()).Quantile(1); longest > 180 {
		t.Errorf("a round took %v", longest)
	}
}

func TestResultsDoNotDependOnTheWorkers(t *testing.T) {
	c := partstest.Catalogue(t)
	hash := func(seed uint64, workers int) uint64 {
		like := Bout{Tops: [2]parts.Top{*c.Tops[0], *c.Tops[1]}, Stadium: c.Stadiums[0], Seed: seed}
		return play(t, Series(like, 8, [2]bool{}), workers).Hash()
	}
	one, five := hash(1, 1), hash(1, 5)
	other := hash(2, 1)
	if one != five || one == other {
		t.Errorf("one worker gives %x, five %x, and another seed %x", one, five, other)
	}
}

// Wilson's interval for 81 of 263 is a worked example in Newcombe (1998).
func TestTheWinRateLeavesOutDrawsAndHasWilsonsInterval(t *testing.T) {
	var bouts Bouts
	for winner, count := range map[int]int{0: 81, 1: 182, -1: 9} {
		for range count {
			bouts = append(bouts, &Bout{Result: match.Result{Winner: winner}})
		}
	}
	rate, low, high := bouts.WinRate()
	check.Near(t, "the rate", rate, 30.80, 0.01)
	check.Near(t, "its low end", low, 25.53, 0.01)
	check.Near(t, "its high end", high, 36.62, 0.01)
}
