package geom

import (
	"math"
	"testing"
)

func TestTrigonometryMatchesTheStandardLibrary(t *testing.T) {
	random := NewRandom(1, 0)
	for range 20000 {
		x, y := random.Spread(50), random.Spread(50)
		sin, cos := SinCos(x)
		if math.Abs(sin-math.Sin(x)) > 1e-14 || math.Abs(cos-math.Cos(x)) > 1e-14 {
			t.Fatalf("SinCos(%v) = %v, %v", x, sin, cos)
		}
		if got := Atan2(y, x); math.Abs(got-math.Atan2(y, x)) > 1e-11 {
			t.Fatalf("Atan2(%v, %v) = %v", y, x, got)
		}
	}
}

func TestPositiveTurnsRaiseTheBearing(t *testing.T) {
	turned := Polar(2, 1, 0.3).Turn(Up(), 0.5)
	if turned.Sub(Polar(2, 1, 0.8)).Len() > 1e-14 || math.Abs(turned.Bearing()-0.8) > 1e-11 {
		t.Errorf("got %v at bearing %v", turned, turned.Bearing())
	}
}

func TestNeighbouringSeedsAreUnrelated(t *testing.T) {
	heads := 0
	for seed := range uint64(4000) {
		if random := NewRandom(seed, 1); random.Chance(0.5) {
			heads++
		}
	}
	if heads < 1900 || heads > 2100 {
		t.Errorf("%d heads in 4000 first draws", heads)
	}
}
