package main

import (
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// The arcade sections put the player who is measured in the first seat.

// seated gives each round its two players.
func seated(bouts batch.Bouts, first, second ai.Maker) batch.Bouts {
	bouts.Seat(0, first)
	bouts.Seat(1, second)
	return bouts
}

// named is the maker of a level or a yardstick.
func named(name string) ai.Maker {
	maker, err := ai.Find(name)
	if err != nil {
		panic(err) // the names are this program's own
	}
	return maker
}

// mirrors is each stock top against itself, under arcade rules.
func (r *report) mirrors(spin relation, rounds int) (bouts batch.Bouts) {
	for _, top := range r.catalogue.Tops {
		bouts = append(bouts, r.pair(*top, *top, match.Arcade, spin, rounds)...)
	}
	return bouts
}

// allMirrors has both spin relations.
func (r *report) allMirrors(rounds int) batch.Bouts {
	return append(r.mirrors(sameSpin, rounds), r.mirrors(oppositeSpin, rounds)...)
}

// defaultBattle is the one that a new player meets. Their top spins its own way, and the computer chooses in secret.
func (r *report) defaultBattle(rounds int) batch.Bouts {
	like := batch.Bout{
		Tops: [2]parts.Top{*r.catalogue.Tops[0], *r.catalogue.Tops[1]}, Stadium: r.catalogue.Stadiums[0],
		Rules: match.Arcade, Seed: r.nextSeed(), ChoosesSpin: [2]bool{false, true},
	}
	return batch.Series(like, rounds, [2]bool{true, true})
}

// wins counts the first seat's wins among the decided rounds.
func wins(bouts batch.Bouts) tally { return count(bouts.Where((*batch.Bout).Decided), batch.WonBy(0)) }

// in picks the rounds that were played in a spin relation.
func in(bouts batch.Bouts, spin relation) batch.Bouts {
	return bouts.Where(func(b *batch.Bout) bool { return b.Opposed() == (spin == oppositeSpin) })
}

// noteRelations prints the first seat's wins in each spin relation.
func (r *report) noteRelations(bouts batch.Bouts) {
	r.note("  %.0f%% in the same spin, %.0f%% in opposite spin", wins(in(bouts, sameSpin)).percent(), wins(in(bouts, oppositeSpin)).percent())
}

// bestCase finds the pair of tops and the spin relation in which the first seat won most. The best of many small
// samples is partly luck, so it returns fresh rounds of that case, which have no players yet.
func (r *report) bestCase(played batch.Bouts, rounds int) (name string, fresh batch.Bouts) {
	type key struct {
		first, second string
		opposed       bool
	}
	keyOf := func(b *batch.Bout) key { return key{b.Tops[0].ID, b.Tops[1].ID, b.Opposed()} }
	won := map[key]int{}
	best := played[0]
	for _, b := range played.Where(batch.WonBy(0)) {
		won[keyOf(b)]++
		if won[keyOf(b)] > won[keyOf(best)] {
			best = b
		}
	}
	spin := sameSpin
	if best.Opposed() {
		spin = oppositeSpin
	}
	return best.Tops[0].ID + " against " + best.Tops[1].ID + " in " + spin.String(), r.pair(best.Tops[0], best.Tops[1], match.Arcade, spin, rounds)
}

// noteBestCase measures again the case that went best for the first of two players.
func (r *report) noteBestCase(played batch.Bouts, first, second ai.Maker) {
	if r.quick {
		return
	}
	name, fresh := r.bestCase(played, r.rounds(120))
	won := wins(r.play("Its best case, on fresh seeds", seated(fresh, first, second)))
	r.note("%s: %.0f%% ±%.0f", name, won.percent(), standardError(won.percent(), won.of))
}
