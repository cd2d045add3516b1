package shaders

import (
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// GLSL leaves some results undefined. The software renderer gives sensible ones, and a GPU may give NaN, which bloom
// spreads over the picture. So these tests read the source.

func eachLine(t *testing.T, visit func(place, code string)) {
	t.Helper()
	names, err := fs.Glob(FS(), "*")
	check.OK(t, err)
	for _, name := range names {
		text, err := fs.ReadFile(FS(), name)
		check.OK(t, err)
		for i, line := range strings.Split(string(text), "\n") {
			code, _, _ := strings.Cut(line, "//")
			visit(name+":"+strconv.Itoa(i+1), code)
		}
	}
}

// Even a value that is never negative on paper can be: a GPU's sine overshoots, and multisampling extrapolates.
func TestNoPowerRootOrLogarithmCanGetANegativeNumber(t *testing.T) {
	call := regexp.MustCompile(`\b(pow|sqrt|log|log2)\((max\(|abs\(|clamp\(|[A-Z_]+\))?`)
	eachLine(t, func(place, code string) {
		for _, found := range call.FindAllStringSubmatch(code, -1) {
			if found[2] == "" {
				t.Errorf("%s: the first argument of %s must be a constant, or go through max, abs or clamp", place, found[1])
			}
		}
	})
}

func TestTheEdgesOfEverySmoothstepAscend(t *testing.T) {
	call := regexp.MustCompile(`smoothstep\((-?[\d.]+)([^,]*), (-?[\d.]+)([^,]*),`)
	eachLine(t, func(place, code string) {
		for _, found := range call.FindAllStringSubmatch(code, -1) {
			low, err := strconv.ParseFloat(found[1], 64)
			check.OK(t, err)
			high, err := strconv.ParseFloat(found[3], 64)
			check.OK(t, err)
			if sameFactor := found[2] == found[4]; sameFactor && low >= high {
				t.Errorf("%s: write 1.0 - smoothstep(…), with the lower edge first", place)
			}
		}
	})
}
