// Package blueprint defines the tops and stadiums that a player makes, as the plain records that are saved and
// shared, in everyday units such as millimetres and grams. It validates them, and builds them into the types of
// package parts.
package blueprint

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
)

// A Field describes a number that a player can set: its key in files, its label, its unit and its range. The same
// description drives the editor's widget, the parsing of typed text, and the validation of files and share codes.
type Field struct {
	Key, Label, Unit string
	Min, Max, Step   float64
	Whole            bool     // it takes whole numbers only
	Words            []string // if set, the names of the values from 0
}

// A Knob is a Field bound to the variable that holds its value.
type Knob struct {
	Field
	Value *float64
}

// Format writes a value with its unit, with as many decimals as the field's step has.
func (f Field) Format(value float64) string {
	if f.Words != nil {
		return f.Words[int(value)]
	}
	decimals := 0
	for step := f.Step; math.Abs(step-math.Round(step)) > 1e-9; step *= 10 {
		decimals++
	}
	text := strconv.FormatFloat(value, 'f', decimals, 64)
	if exact := strconv.FormatFloat(value, 'f', -1, 64); len(exact) > len(text) && len(exact) <= len(text)+2 {
		text = exact // keep up to two extra decimals that the player typed
	}
	if f.Unit == "" || f.Unit == "°" || f.Unit == "%" {
		return text + f.Unit
	}
	return text + " " + f.Unit
}

// Check returns an error if the value is outside the field's range, or is a fraction in a whole-number field.
func (f Field) Check(value float64) error {
	if f.Whole && value != math.Trunc(value) {
		return fmt.Errorf("%s is %g; it must be a whole number", strings.ToLower(f.Label), value)
	}
	if !(value >= f.Min && value <= f.Max) {
		f.Words = nil
		return fmt.Errorf("%s is %g; it must be from %s to %s", strings.ToLower(f.Label), value, f.Format(f.Min), f.Format(f.Max))
	}
	return nil
}

// Parse reads a value as people type it: with a decimal point or comma, and with or without its unit. In a field
// whose range reaches 1,000, thousands may be separated by a comma, a point, an apostrophe or a space.
func (f Field) Parse(text string) (float64, error) {
	digits := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), strings.ToLower(f.Unit))
	digits = strings.ReplaceAll(strings.TrimSpace(digits), "−", "-")
	if grouped := regexp.MustCompile(`^([+-]?[1-9]\d{0,2})[,.'\p{Zs}](\d{3}([,.]\d+)?)$`).FindStringSubmatch(digits); grouped != nil && f.Max >= 1000 {
		digits = grouped[1] + grouped[2]
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(digits, ",", "."), 64)
	if err != nil {
		return 0, fmt.Errorf("“%.24s” is not a number such as %s", text, f.Format(f.Round(geom.Lerp(f.Min, f.Max, 0.5))))
	}
	return value, f.Check(value)
}

// Round returns the multiple of the field's step that is nearest to the value. It does not clamp to the range.
func (f Field) Round(value float64) float64 {
	const fine = 1e6 // rounding to this keeps 0.1 + 0.2 from showing its last digits
	return math.Round(math.Round(value/f.Step)*f.Step*fine) / fine
}

// Nudge adds a number of steps to the value, rounds it to a step and clamps it to the range.
func (f Field) Nudge(value float64, steps int) float64 {
	return geom.Clamp(f.Round(value+float64(float64(steps)*f.Step)), f.Min, f.Max)
}

func checkKnobs(knobs []Knob) error {
	for _, k := range knobs {
		if err := k.Check(*k.Value); err != nil {
			return fmt.Errorf("%s: %w", k.Key, err)
		}
	}
	return nil
}
