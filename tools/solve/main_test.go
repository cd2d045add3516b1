package main

import (
	"strings"
	"testing"

	"gyre/assets"
	"gyre/internal/player/challenge"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestOnlyASolutionThatMissesGoldIsReplaced(t *testing.T) {
	book, err := challenge.Load(assets.FS(), partstest.Catalogue(t))
	check.OK(t, err)
	c := book.Find("ring-road")
	var said strings.Builder
	check.OK(t, solve(&said, c, 100, 1))
	check.Equal(t, "what is said of a sound solution", said.String(), "")

	c.Solution = c.Idle()
	check.OK(t, solve(&said, c, 100, 1))
	r, err := c.Try(c.Solution)
	check.OK(t, err)
	check.Equal(t, "the new solution's medal", r.Medal, challenge.Gold)

	c.Marks = [challenge.Medals]float64{0.3, 0.2, 0.1}
	check.Says(t, solve(&said, c, 3, 1), "ring-road", "gold is 0.1")
}
