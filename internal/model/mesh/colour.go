package mesh

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
)

// A Colour is an sRGB colour with components from 0 to 1.
type Colour struct{ R, G, B float32 }

// Hex returns the colour written as 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255}
}

// UnmarshalText reads "#RRGGBB".
func (c *Colour) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !marked || len(digits) != 6 || err != nil {
		return fmt.Errorf("%q is not a colour such as #19C8FF", text)
	}
	*c = Hex(uint32(rgb))
	return nil
}

// String formats the colour as "#RRGGBB".
func (c Colour) String() string {
	level := func(x float32) int { return int(math.Round(255 * float64(x))) }
	return fmt.Sprintf("#%02X%02X%02X", level(c.R), level(c.G), level(c.B))
}

// MarshalText writes the colour as "#RRGGBB".
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Linear converts the colour to linear RGB, in which colours can be mixed and lit.
func (c Colour) Linear() [3]float32 {
	light := func(x float32) float32 { return float32(math.Pow(float64(x), gamma)) }
	return [3]float32{light(c.R), light(c.G), light(c.B)}
}

// Light returns a colour in linear RGB, as a vector.
func Light(c Colour) geom.Vec {
	l := c.Linear()
	return geom.V(float64(l[0]), float64(l[1]), float64(l[2]))
}

// Encode converts a linear component from 0 to 1 to an sRGB byte.
func Encode(light float64) uint8 {
	return uint8(math.Round(255 * math.Pow(min(max(light, 0), 1), 1/gamma)))
}

// gamma is the exponent that approximates the sRGB transfer curve.
const gamma = 2.2
