// Package inexact has a sample of each fault that the check of the arithmetic must find, and one sound function.
package inexact

import "math"

// Fused leaves the compiler free to round once.
func Fused(a, b, c float64) float64 { return a*b + c }

// Exponential calls a function that is written in assembly on some CPUs.
func Exponential(x float64) float64 { return math.Exp(x) }

// Rounded rounds twice on every CPU.
func Rounded(a, b, c float64) float64 { return float64(a*b) + c }
