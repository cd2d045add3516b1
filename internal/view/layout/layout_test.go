package layout

import (
	"testing"

	"gyre/internal/testing/check"
)

func TestAStackHandsOutRowsFromBothEnds(t *testing.T) {
	s := Rect{10, 100, 50, 200}.Stack(Gap)
	check.Equal(t, "the first row", s.Next(30), Rect{10, 100, 50, 30})
	s.Skip(Tight)
	check.Equal(t, "the second", s.Next(20), Rect{10, 142, 50, 20})
	check.Equal(t, "the last", s.Last(40), Rect{10, 260, 50, 40})
	check.Equal(t, "the rest", s.Rest(), Rect{10, 170, 50, 82})
	check.Equal(t, "the height used", s.Used(), Height(Gap, 30, 20)+Tight)
}

func TestALineHandsOutColumnsFromBothEnds(t *testing.T) {
	l := Rect{100, 10, 200, 50}.Line(Gap)
	check.Equal(t, "the first column", l.Next(30), Rect{100, 10, 30, 50})
	check.Equal(t, "the last", l.Last(40), Rect{260, 10, 40, 50})
	check.Equal(t, "the rest", l.Rest(), Rect{138, 10, 114, 50})
}

func TestAGridFillsItsArea(t *testing.T) {
	g := Grid{Area: Rect{10, 20, 316, 108}, Columns: 3, Rows: 2, Gap: Gap}
	check.Equal(t, "the first cell", g.Cell(0, 0), Rect{10, 20, 100, 50})
	check.Equal(t, "the last", g.Cell(2, 1), Rect{226, 78, 100, 50})
}
