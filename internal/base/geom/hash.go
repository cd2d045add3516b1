package geom

import "math"

// Hash digests the exact bits of numbers. It tells states apart, and is no
// defence against forgery. The zero value is ready.
type Hash uint64

// Word folds in 64 bits: FNV-1a over whole words, with a shift so that high bits reach low ones.
func (h *Hash) Word(word uint64) {
	mixed := (uint64(*h) ^ word ^ 0xcbf29ce484222325) * 0x100000001b3
	*h = Hash(mixed ^ mixed>>29)
}

// Floats folds in each number's bits.
func (h *Hash) Floats(values ...float64) {
	for _, x := range values {
		h.Word(math.Float64bits(x))
	}
}

// Vecs folds in each vector's components.
func (h *Hash) Vecs(values ...Vec) {
	for _, v := range values {
		h.Floats(v.X, v.Y, v.Z)
	}
}

// Ints folds in each integer.
func (h *Hash) Ints(values ...int) {
	for _, n := range values {
		h.Word(uint64(n))
	}
}

// Bools folds in each flag, as 0 or 1.
func (h *Hash) Bools(values ...bool) {
	for _, set := range values {
		if set {
			h.Word(1)
		} else {
			h.Word(0)
		}
	}
}
