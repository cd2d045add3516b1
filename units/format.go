package units

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// String gives millimetres, such as "24.5 mm".
func (l Length) String() string { return number(l.Millimetres(), 2) + " mm" }

// String gives grams, such as "42.3 g".
func (m Mass) String() string { return number(m.Grams(), 1) + " g" }

// String gives seconds, such as "12.5 s".
func (t Time) String() string { return number(float64(t), 1) + " s" }

// String gives degrees, such as "8°".
func (a Angle) String() string { return number(a.Degrees(), 1) + "°" }

// String gives metres per second, such as "0.75 m/s".
func (s Speed) String() string { return number(float64(s), 2) + " m/s" }

// String gives whole turns per minute, such as "8,117 rpm".
func (s Spin) String() string { return number(s.RPM(), 0) + " rpm" }

// String gives g·cm², such as "130 g·cm²", or "0.35 g·cm²" for a small part.
func (i Inertia) String() string {
	decimals := 0
	if i.GramSquareCentimetres() < 10 {
		decimals = 2
	}
	return number(i.GramSquareCentimetres(), decimals) + " g·cm²"
}

// String gives joules, such as "4.7 J".
func (e Energy) String() string { return number(float64(e), 2) + " J" }

// String gives millinewton seconds, such as "35 mN·s".
func (j Impulse) String() string { return number(float64(j)*1e3, 1) + " mN·s" }

// number rounds to at most the given decimals and groups thousands.
func number(x float64, decimals int) string {
	if math.IsNaN(x) || math.Abs(x) >= 1e12 {
		return fmt.Sprintf("%.3g", x)
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'f', decimals, 64), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	fraction = strings.TrimRight(fraction, "0")
	if fraction != "" {
		whole += "." + fraction
	}
	if x < 0 && whole != "0" {
		return "-" + whole
	}
	return whole
}
