package main

import (
	"fmt"

	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// against takes the decided rounds in which just one top passes the first test
// and the other passes the second, and gives the percentage that the former won.
func against(bouts batch.Bouts, ours, theirs func(*parts.Top) bool) float64 {
	met := bouts.Where(func(b *batch.Bout) bool {
		first, second := &b.Tops[0], &b.Tops[1]
		return b.Decided() && ours(first) != ours(second) && (ours(first) && theirs(second) || ours(second) && theirs(first))
	})
	return met.Percent(func(b *batch.Bout) bool { return ours(&b.Tops[b.Result.Winner]) })
}

func anyTop(*parts.Top) bool { return true }

func ofType(name string) func(*parts.Top) bool {
	return func(t *parts.Top) bool { return t.Type == name }
}

func called(id string) func(*parts.Top) bool { return func(t *parts.Top) bool { return t.ID == id } }

// circle holds that attack, stamina and defence each beat the next in at least so many percent.
func (r *report) circle(bouts batch.Bouts, least float64) {
	types := parts.Types()
	for i, name := range types[:3] {
		next := types[(i+1)%3]
		r.check(name+" beats "+next+", %", against(bouts, ofType(name), ofType(next)), least, 70)
	}
}

func (r *report) pure() {
	bouts := r.play("Pure rules, all pairs of stock tops", r.league(match.Pure, r.Rounds))
	r.check("median round, s", float64(bouts.Quantile(0.5)), 15, 40)
	r.check("95% end within, s", float64(bouts.Quantile(0.95)), 0, 80)
	r.check("end within 3 s, %", bouts.Percent(func(b *batch.Bout) bool { return b.Result.Duration <= 3 }), 0, 15)
	r.check("photo finishes, %", bouts.Percent(func(b *batch.Bout) bool { return b.Result.Photo }), 0, 12)
	r.check("spin finishes, %", bouts.Percent(batch.EndedBy(moment.Spin)), 40, 60)
	r.check("knock-outs, %", bouts.Percent(batch.EndedBy(moment.Out)), 22, 40)
	r.check("bursts, %", bouts.Percent(batch.EndedBy(moment.Burst)), 10, 25)
	r.check("untouched outs, %", bouts.Percent(func(b *batch.Bout) bool { return b.Result.Untouched }), 0, 5)
	r.check("draws, %", bouts.Percent(batch.WonBy(-1)), 0, 5)
	dealt := against(bouts.Where(batch.EndedBy(moment.Burst)), ofType("attack"), anyTop)
	r.check("of bursts between attack and others, it deals, %", dealt, 50, 100)
	r.circle(bouts, 55)
	var mirrors batch.Bouts
	for _, top := range r.catalogue.Tops {
		won := against(bouts, called(top.ID), anyTop)
		r.check(top.ID+" wins, %", won, 35, 65)
		mirrors = append(mirrors, r.pair(*top, *top, match.Pure, 4*r.Rounds)...)
	}
	r.play("Mirror rounds", mirrors)
	r.check("the first seat wins, %", mirrors.Where((*batch.Bout).Decided).Percent(batch.WonBy(0)), 47, 53)
}

func (r *report) launch() {
	var bouts batch.Bouts
	for _, top := range r.catalogue.Tops {
		for i, b := range r.pair(*top, *top, match.Pure, 4*r.Rounds) {
			full := i / 4 % 2
			b.Players[full] = ai.NewTimed(b.Seed, full, 0)
			b.Players[1-full] = ai.NewTimed(b.Seed, 1-full, -2*match.WorstTiming)
			bouts = append(bouts, b)
		}
	}
	r.play("A full launch against one at 70%, in mirror rounds", bouts)
	for _, name := range parts.Types() {
		r.check(name+": the full launch wins, %", bouts.Where(func(b *batch.Bout) bool { return b.Tops[0].Type == name }).
			Percent(func(b *batch.Bout) bool { return b.Decided() && b.Result.Tops[b.Result.Winner].Power == 1 }), 60, 100)
	}
}

func (r *report) arcade() {
	bouts := r.play("Arcade rules, all pairs of stock tops", r.league(match.Arcade, r.Rounds))
	r.check("median round, s", float64(bouts.Quantile(0.5)), 12, 35)
	r.check("play time after the last big hit, %", bouts.QuietPercent(), 0, 25)
	r.circle(bouts, 50)
	fmt.Println(" ", summary(bouts))
}

// stadiums has no targets: it shows how each one changes the game.
func (r *report) stadiums() {
	for _, stadium := range r.catalogue.Stadiums {
		bouts := r.league(match.Pure, 4)
		for _, b := range bouts {
			b.Stadium = stadium
		}
		fmt.Println(" ", summary(r.play(stadium.Name+", pure rules", bouts)))
	}
}

func summary(bouts batch.Bouts) string {
	text := fmt.Sprintf("median %v; spin %.0f%%, out %.0f%%, burst %.0f%%; against other types", bouts.Quantile(0.5),
		bouts.Percent(batch.EndedBy(moment.Spin)), bouts.Percent(batch.EndedBy(moment.Out)), bouts.Percent(batch.EndedBy(moment.Burst)))
	for _, name := range parts.Types() {
		won := against(bouts, ofType(name), anyTop)
		text += fmt.Sprintf(" %s %.0f%%", name, won)
	}
	return text
}
