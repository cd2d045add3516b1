package units

import (
	"fmt"
	"math"
	"testing"
)

func TestConversions(t *testing.T) {
	for name, c := range map[string]struct{ got, want float64 }{
		"grams in":    {float64(45 * Gram), 0.045},
		"grams out":   {Mass(0.045).Grams(), 45},
		"mm in":       {float64(24 * Millimetre), 0.024},
		"mm out":      {Length(0.024).Millimetres(), 24},
		"rpm in":      {float64(60 * RPM), 2 * math.Pi},
		"rpm out":     {Spin(100 * math.Pi).RPM(), 3000},
		"degrees in":  {float64(180 * Degree), math.Pi},
		"degrees out": {Angle(math.Pi / 2).Degrees(), 90},
		"g·cm² out":   {Inertia(1.3e-5).GramSquareCentimetres(), 130},
		"abs":         {float64(Spin(-3).Abs()), 3},
	} {
		if math.Abs(c.got-c.want) > 1e-12*c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestFormatting(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"24.5 mm": Length(0.0245), "42 g": Mass(0.042), "1,200,000 g": Mass(1200),
		"8,117 rpm": Spin(850), "-8,117 rpm": Spin(-850), "0 rpm": Spin(-0.001),
		"8°": 8 * Degree, "12.5 s": Time(12.5), "0.75 m/s": Speed(0.75), "4.7 J": Energy(4.7),
		"130 g·cm²": Inertia(1.3e-5), "0.35 g·cm²": Inertia(3.5e-8), "35 mN·s": Impulse(0.035), "NaN g": Mass(math.NaN()),
	} {
		if got := value.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRangesCatchGramsTakenForKilograms(t *testing.T) {
	mass := Sane().Mass
	for _, ok := range []Mass{30 * Gram, 45 * Gram, 90 * Gram} {
		if err := mass.Check(ok); err != nil {
			t.Error(err)
		}
	}
	const want = "mass is 45,000 g; it must be from 30 g to 90 g"
	if err := mass.Check(45); err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
	if mass.Check(Mass(math.NaN())) == nil {
		t.Error("NaN passed as a mass")
	}
}
