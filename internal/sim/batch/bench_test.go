package batch

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

// BenchmarkRound plays every ordered pair of stock tops in turn, with the rules
// and the computer players.
func BenchmarkRound(b *testing.B) {
	c := partstest.Catalogue(b)
	steps := 0.0
	for i := 0; b.Loop(); i++ {
		bout := Bout{Stadium: c.Stadiums[0], Rules: match.Pure, Seed: uint64(i)}
		bout.Tops[0] = *c.Tops[i%len(c.Tops)]
		bout.Tops[1] = c.Tops[(i/len(c.Tops)+i)%len(c.Tops)].Spun(direction(i / 3))
		if err := bout.Play(); err != nil {
			b.Fatal(err)
		}
		steps += float64(bout.Result.Duration * physics.StepRate)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/steps, "ns/step")
}
