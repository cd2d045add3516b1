// Package check is the few assertions that tests share.
package check

import (
	"math"
	"strings"
	"testing"
)

// OK stops the test at an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Near holds a number to a tolerance. NaN is near nothing.
func Near[Q ~float64](t testing.TB, what string, got, want, tolerance Q) {
	t.Helper()
	if !(math.Abs(float64(got-want)) <= float64(tolerance)) {
		t.Errorf("%s is %.6g, want %.6g within %.2g", what, float64(got), float64(want), float64(tolerance))
	}
}

// Equal holds a value exactly.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// Says holds that there is an error, and that its message has each phrase.
func Says(t testing.TB, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error is %v; it should say %q", err, phrase)
		}
	}
}
