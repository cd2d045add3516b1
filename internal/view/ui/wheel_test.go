package ui

import (
	"strconv"
	"testing"

	"gyre/internal/input"
	"gyre/internal/testing/check"
)

func TestGentleScrollingAddsUp(t *testing.T) {
	const rows = 50
	area := Rect{X: 600, Y: 100, W: 300, H: 200}
	labels := make([]string, rows)
	for i := range labels {
		labels[i] = strconv.Itoa(i)
	}
	var list List
	grid := Grid{Columns: 1, Rows: 5}
	for name, show := range map[string]func(*UI){
		"list": func(u *UI) { u.List(area, &list, rows, func(i int) (string, string) { return labels[i], "" }) },
		"grid": func(u *UI) { u.Grid(area, &grid, labels, nil, func(int, Rect) {}) },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, func(*Stack) {})
			b.after = func() { show(b.UI) }
			b.in.MovePointer(input.Point{X: 700, Y: 150})
			b.frame()
			firstAfter := func(frames int, notches float64) string {
				for range frames {
					b.in.Scroll(notches)
					b.frame()
				}
				return b.Spots()[len(b.Spots())-5].Label
			}
			check.Equal(t, "the first row after 30 tenths of a notch", firstAfter(30, -0.1), "3")
			check.Equal(t, "and after most of another", firstAfter(1, -0.9), "3")
			check.Equal(t, "and after one notch back", firstAfter(1, 1), "2")
		})
	}
}
