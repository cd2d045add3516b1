package units_test

import (
	"fmt"

	"gyre/units"
)

// A quantity is held in SI, whichever unit it was written in.
func Example() {
	mass := 42 * units.Gram
	spin := 8000 * units.RPM
	fmt.Println(mass, "is", float64(mass), "kg")
	fmt.Printf("%v is %.0f rad/s\n", spin, float64(spin))
	// Output:
	// 42 g is 0.042 kg
	// 8,000 rpm is 838 rad/s
}

// A range catches grams that were taken for kilograms.
func ExampleRange_Check() {
	fmt.Println(units.Sane().Mass.Check(45 * units.Gram))
	fmt.Println(units.Sane().Mass.Check(45))
	// Output:
	// <nil>
	// mass is 45,000 g; it must be from 30 g to 90 g
}
