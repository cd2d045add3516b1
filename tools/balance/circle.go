package main

import (
	"fmt"
	"slices"

	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// circleTypes is the types of which each should beat the next.
func circleTypes() []string {
	types := parts.Types()
	return types[:3]
}

// circle holds each leg of the circle of types to an edge that is real, and small enough to be overcome.
func (r *report) circle(bouts batch.Bouts) {
	types := circleTypes()
	for i, name := range types {
		next := types[(i+1)%len(types)]
		r.share(name+" beats "+next, against(bouts, ofType(name), ofType(next)), 50, 72)
	}
}

// arcadeCircle plays only the pairs that are legs of the circle, with Experts in the styles that the game gives those types.
func (r *report) arcadeCircle() {
	for _, spin := range relations() {
		bouts := r.league(match.Arcade, spin, r.rounds(32)).Where(func(b *batch.Bout) bool {
			first, second := b.Tops[0].Type, b.Tops[1].Type
			return first != second && slices.Contains(circleTypes(), first) && slices.Contains(circleTypes(), second)
		})
		bouts.Seat(0, ai.Expert.Maker())
		bouts.Seat(1, ai.Expert.Maker())
		r.play(fmt.Sprint("Arcade rules, the circle of types, ", spin), bouts)
		r.circle(bouts)
		r.note("%s", finishes(bouts))
	}
}
