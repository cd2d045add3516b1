package main

import (
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// pace holds arcade rounds between equal players to a good length, in every stadium.
func (r *report) pace() {
	for _, stadium := range r.catalogue.Stadiums {
		var bouts batch.Bouts
		for _, spin := range relations() {
			bouts = append(bouts, r.league(match.Arcade, spin, r.rounds(2))...)
		}
		if r.quick { // a league cannot be scaled below two rounds for each pair
			bouts = thinned(bouts, 13)
		}
		for _, b := range bouts {
			b.Stadium = stadium
		}
		r.play("Arcade rules in "+stadium.Name+", Experts, all pairs", seated(bouts, ai.Expert.Maker(), ai.Expert.Maker()))
		r.holdPace(bouts)
	}
	for level := range ai.Level(ai.Levels) {
		r.holdPace(r.play("The default battle between two "+level.String()+"s", seated(r.defaultBattle(r.rounds(200)), level.Maker(), level.Maker())))
	}
}

// thinned keeps one round in every so many.
func thinned(bouts batch.Bouts, every int) (kept batch.Bouts) {
	for i := 0; i < len(bouts); i += every {
		kept = append(kept, bouts[i])
	}
	return kept
}

func (r *report) holdPace(bouts batch.Bouts) {
	const shortest, longest = 12, 30 // s
	r.share("over within 4 s", count(bouts, (*batch.Bout).Early), 0, 2)
	if r.quick { // a share has a known standard error, and a median does not
		r.share("over within 12 s", count(bouts, func(b *batch.Bout) bool { return b.Result.Duration < shortest }), 0, 50)
		r.share("over within 30 s", count(bouts, func(b *batch.Bout) bool { return b.Result.Duration <= longest }), 50, 100)
		return
	}
	r.check("median round, s", float64(bouts.Quantile(0.5)), shortest, longest)
	for _, spin := range relations() {
		r.note("  %v: %s", spin, finishes(in(bouts, spin)))
	}
	var signatures, rescues int
	for _, b := range bouts {
		for _, top := range b.Result.Tops {
			signatures += top.Signatures
			rescues += top.Rescues
		}
	}
	r.note("  a round has %.1f signatures and %.2f rescues", float64(signatures)/float64(len(bouts)), float64(rescues)/float64(len(bouts)))
}
