package main

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// pure holds the stock tops under pure rules to the real sport, and to giving every top a chance.
func (r *report) pure() {
	var all batch.Bouts
	var pairings []pairing
	for _, spin := range relations() {
		bouts := r.play(fmt.Sprint("Pure rules, all pairs of stock tops, ", spin), r.league(match.Pure, spin, r.rounds(24)))
		if spin == sameSpin { // real leagues play nearly all of their rounds so
			r.share("spin finishes", count(bouts, batch.EndedBy(moment.Spin)), 42, 56)
			r.share("knock-outs", count(bouts, batch.EndedBy(moment.Out)), 28, 40)
			r.share("bursts", count(bouts, batch.EndedBy(moment.Burst)), 10, 22)
			r.check("median round, s", float64(bouts.Quantile(0.5)), 15, 60)
		} else {
			r.note("%s", finishes(bouts))
		}
		r.circle(bouts)
		r.staminaPairs(bouts)
		all = append(all, bouts...)
		pairings = append(pairings, r.pairings(bouts, spin)...)
	}

	r.title = "Pure rules, both spin relations"
	r.print("\n%s\n", r.title)
	r.share("untouched outs", count(all, func(b *batch.Bout) bool { return b.Result.Untouched }), 0, 5)
	r.note("%.0f%% end within 3 s, and 95%% within %.0f s", all.Percent(func(b *batch.Bout) bool { return b.Result.Duration <= 3 }), float64(all.Quantile(0.95)))
	r.share("draws", count(all, batch.WonBy(-1)), 0, 5)
	r.share("the first seat wins", count(all.Where((*batch.Bout).Decided), batch.WonBy(0)), 47, 53)
	for _, top := range r.catalogue.Tops {
		r.share(top.ID+" wins", against(all, called(top.ID), anyTop), 35, 65)
	}
	if !r.quick { // a few rounds say nothing of one pairing
		r.worstPairings(pairings)
	}
}

// staminaPairs holds that a race of two stamina tops is mostly won by spin, both overall and in the worst pair.
func (r *report) staminaPairs(bouts batch.Bouts) {
	races := bouts.Where(func(b *batch.Bout) bool { return b.Tops[0].Type == "stamina" && b.Tops[1].Type == "stamina" })
	r.share("two stamina tops end by spin", count(races, batch.EndedBy(moment.Spin)), 50, 100)
	worst := tally{1, 1}
	name := "all of them"
	for _, first := range races {
		a, b := first.Tops[0].ID, first.Tops[1].ID
		t := count(races.Where(func(other *batch.Bout) bool {
			c, d := other.Tops[0].ID, other.Tops[1].ID
			return a == c && b == d || a == d && b == c
		}), batch.EndedBy(moment.Spin))
		if t.percent() < worst.percent() {
			worst = t
			name = a + " and " + b
		}
	}
	r.share("  at worst, "+name, worst, 50, 100)
}

// A pairing is two different stock tops in one spin relation. The first is the one that won more.
type pairing struct {
	tops [2]*parts.Top
	spin relation
	wins tally
}

func newPairing(bouts batch.Bouts, a, b *parts.Top, spin relation) pairing {
	wins := against(bouts, called(a.ID), called(b.ID))
	if wins.percent() < 50 {
		return pairing{[2]*parts.Top{b, a}, spin, tally{wins.of - wins.count, wins.of}}
	}
	return pairing{[2]*parts.Top{a, b}, spin, wins}
}

func (r *report) pairings(bouts batch.Bouts, spin relation) (all []pairing) {
	for i, a := range r.catalogue.Tops {
		for _, b := range r.catalogue.Tops[:i] {
			all = append(all, newPairing(bouts, a, b, spin))
		}
	}
	return all
}

// worstPairings counts the pairings that are all but decided in advance. The highest of many noisy
// shares are partly luck, so all that come near are played again, and only the new rounds count.
func (r *report) worstPairings(all []pairing) {
	const (
		suspect  = 80
		oneSided = 90
		shown    = 10
	)
	suspects := slices.DeleteFunc(slices.Clone(all), func(p pairing) bool { return p.wins.percent() < suspect })
	rounds := r.rounds(80)
	var bouts batch.Bouts
	for _, p := range suspects {
		bouts = append(bouts, r.pair(*p.tops[0], *p.tops[1], match.Pure, p.spin, rounds)...)
		bouts = append(bouts, r.pair(*p.tops[1], *p.tops[0], match.Pure, p.spin, rounds)...)
	}
	r.play("Pure rules, the worst pairings again", bouts)
	found := 0
	for i, p := range suspects {
		suspects[i] = newPairing(bouts[2*rounds*i:][:2*rounds], p.tops[0], p.tops[1], p.spin)
		if suspects[i].wins.percent() >= oneSided {
			found++
		}
	}
	r.check(fmt.Sprintf("of the %d pairings, those that reach %d%%", len(all), oneSided), float64(found), 0, 6)
	slices.SortStableFunc(suspects, func(a, b pairing) int { return cmp.Compare(b.wins.percent(), a.wins.percent()) })
	for _, p := range suspects[:min(len(suspects), max(shown, found))] {
		r.note("%.0f%%: %s beats %s, %s", p.wins.percent(), p.tops[0].ID, p.tops[1].ID, p.spin)
	}
}

// launch holds that timing the launch well pays, for every type.
func (r *report) launch() {
	var bouts batch.Bouts
	for _, top := range r.catalogue.Tops {
		for _, spin := range relations() {
			for full := range 2 {
				for _, b := range r.pair(*top, *top, match.Pure, spin, r.rounds(24)) {
					b.Players[full] = ai.NewTimed(b.Seed, full, 0)
					b.Players[1-full] = ai.NewTimed(b.Seed, 1-full, -2*match.WorstTiming)
					bouts = append(bouts, b)
				}
			}
		}
	}
	r.play("Pure rules, a full launch against one at 70%, with equal tops", bouts)
	for _, name := range parts.Types() {
		own := bouts.Where(func(b *batch.Bout) bool { return b.Decided() && b.Tops[0].Type == name })
		r.share(name+": the full launch wins", count(own, func(b *batch.Bout) bool { return b.Result.Tops[b.Result.Winner].Power == 1 }), 60, 100)
	}
}

// stadiums has no targets: it shows how each one changes the game.
func (r *report) stadiums() {
	for _, stadium := range r.catalogue.Stadiums {
		bouts := r.league(match.Pure, sameSpin, r.rounds(4))
		for _, b := range bouts {
			b.Stadium = stadium
		}
		r.play(stadium.Name+", pure rules, same spin", bouts)
		text := finishes(bouts) + "; against other types,"
		for _, name := range parts.Types() {
			text += fmt.Sprintf(" %s %.0f%%", name, against(bouts, ofType(name), anyTop).percent())
		}
		r.note("%s", text)
	}
}

func finishes(bouts batch.Bouts) string {
	return fmt.Sprintf("median %.1f s; spin %.0f%%, out %.0f%%, burst %.0f%%", float64(bouts.Quantile(0.5)),
		bouts.Percent(batch.EndedBy(moment.Spin)), bouts.Percent(batch.EndedBy(moment.Out)), bouts.Percent(batch.EndedBy(moment.Burst)))
}
