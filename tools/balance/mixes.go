package main

import (
	"cmp"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/sim/match"
)

// candidate is a mix and the percentage of rounds that it won against the stock tops.
type candidate struct {
	top  parts.Top
	wins float64
}

// finalists is how many of the strongest mixes are measured again.
const finalists = 10

// mixes screens a random sample on few rounds. The best of many noisy figures
// is mostly luck, so the strongest mixes, and each part's best, are then
// measured on fresh seeds, and only those figures count.
func (r *report) mixes() {
	screened := r.try("Free mixes, screened", r.sample(), 4)
	chosen := make([]parts.Top, 0, finalists)
	for _, t := range screened[:min(finalists, len(screened))] {
		chosen = append(chosen, t.top)
	}
	all := slices.Concat(r.catalogue.Parts[:]...)
	for _, part := range all {
		// Two candidates, since one may owe its place to luck.
		for rest, n := screened, 0; n < 2; n++ {
			if i := best(rest, part); i >= 0 {
				if !slices.Contains(chosen, rest[i].top) {
					chosen = append(chosen, rest[i].top)
				}
				rest = rest[i+1:]
			}
		}
	}
	final := r.try("The best of them, on fresh seeds", chosen, 4*max(1, r.Rounds/8))
	for _, t := range final[:min(5, len(final))] {
		r.check(t.top.ID+" wins, %", t.wins, 0, 75)
	}
	for _, part := range all {
		t := candidate{top: parts.Top{Entry: parts.Entry{ID: "none sampled"}}}
		if i := best(final, part); i >= 0 {
			t = final[i]
		}
		r.check(part.ID+" in "+t.top.ID+", %", t.wins, 45, 75)
	}
}

// best is the index of the first candidate that has the part, or -1.
func best(ranked []candidate, part *parts.Part) int {
	return slices.IndexFunc(ranked, func(t candidate) bool { return t.top.Parts[part.Kind] == part })
}

// sample draws mixes without repeats.
func (r *report) sample() (mixes []parts.Top) {
	kinds := r.catalogue.Parts
	for _, layer := range kinds[parts.Layer] {
		for _, disc := range kinds[parts.Disc] {
			for _, driver := range kinds[parts.Driver] {
				mixes = append(mixes, parts.Mix([...]*parts.Part{layer, disc, driver}))
			}
		}
	}
	random := geom.NewRandom(r.Seed, 0)
	for i := range mixes {
		j := i + random.Index(len(mixes)-i)
		mixes[i], mixes[j] = mixes[j], mixes[i]
	}
	return mixes[:min(r.Mixes, len(mixes))]
}

// try plays each mix against each stock top, and ranks them from the best.
func (r *report) try(title string, mixes []parts.Top, rounds int) (ranked []candidate) {
	var bouts batch.Bouts
	for _, mix := range mixes {
		for _, stock := range r.catalogue.Tops {
			bouts = append(bouts, r.pair(mix, *stock, match.Pure, rounds)...)
		}
	}
	for own := range slices.Chunk(r.play(title, bouts), rounds*len(r.catalogue.Tops)) {
		ranked = append(ranked, candidate{own[0].Tops[0].Spun(parts.Anticlockwise), own.Where((*batch.Bout).Decided).Percent(batch.WonBy(0))})
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.wins, a.wins) })
	return ranked
}
