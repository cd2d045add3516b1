package batch_test

import (
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/units"
)

func rate(t testing.TB, top parts.Top) batch.Ratings {
	t.Helper()
	rater, err := batch.NewRater(partstest.Catalogue(t))
	check.OK(t, err)
	ratings, err := rater.Rate(top)
	check.OK(t, err)
	return ratings
}

func TestEachTypeOfStockTopLeadsInItsOwnQuality(t *testing.T) {
	sums := map[string]batch.Ratings{}
	for _, top := range partstest.Catalogue(t).Tops {
		sum := sums[top.Type]
		for quality, rating := range rate(t, *top) {
			sum[quality] += rating
			if rating <= 0 || rating > 1 {
				t.Errorf("%s has a rating of %v", top.ID, rating)
			}
		}
		sums[top.Type] = sum
	}
	for kind, quality := range map[string]batch.Quality{"attack": batch.Attack, "defence": batch.Defence, "stamina": batch.Stamina} {
		for other, sum := range sums {
			if other != kind && sum[quality] >= sums[kind][quality] {
				t.Errorf("%s tops sum to %.2f in %s, and %s tops to only %.2f", other, sum[quality], kind, kind, sums[kind][quality])
			}
		}
	}
}

func TestRatingsFollowTheBodyAndNotTheDirection(t *testing.T) {
	stock := *partstest.Catalogue(t).Tops[0]
	was := rate(t, stock)
	check.Equal(t, "spun the other way", rate(t, stock.Spun(parts.Clockwise)), was)

	gain := func(quality batch.Quality, kind parts.Kind, change func(*parts.Part)) units.Ratio {
		top := stock
		top.Parts[kind] = top.Parts[kind].Copy()
		change(top.Parts[kind])
		return rate(t, top)[quality] - was[quality]
	}
	for what, gained := range map[string]units.Ratio{
		"a heavier disc's defence":           gain(batch.Defence, parts.Disc, func(p *parts.Part) { p.Inertial = p.Inertial.Scaled(2.5) }),
		"a stronger lock's burst resistance": gain(batch.BurstResistance, parts.Layer, func(p *parts.Part) { p.Lock *= 4 }),
		"a finer tip's stamina":              gain(batch.Stamina, parts.Driver, func(p *parts.Part) { p.Patch /= 4 }),
	} {
		if gained < 0.05 {
			t.Errorf("%s gains %.2f", what, gained)
		}
	}
}

func BenchmarkRate(b *testing.B) {
	for b.Loop() {
		rate(b, *partstest.Catalogue(b).Tops[1])
	}
}
