// Package layout divides rectangles: into stacks, lines and grids, with gaps from
// one spacing scale. It knows nothing of widgets or text. All lengths are in points.
package layout

// The spacing scale. Every gap and inset on a screen is one of these.
const (
	Tight   = 4  // between things that read as one
	Gap     = 8  // between the rows of a card
	Space   = 16 // between groups of rows
	Padding = 20 // inside a card
	Margin  = 24 // round the screen, and between cards
	Gutter  = 40 // inside a dialog, and between columns of text
)

// Stack hands out the rows of an area, from the top down and from the bottom up.
// Rows from the top may run past the bottom, for a scrolling view to show.
type Stack struct {
	area       Rect
	gap        float64
	head, foot float64 // the heights taken at each end, with the gap after each row
	filled     float64 // the least height of what fills the rest
}

// Stack divides the area into rows with a gap between them.
func (r Rect) Stack(gap float64) Stack { return Stack{area: r, gap: gap} }

// Next takes a row from the top.
func (s *Stack) Next(height float64) Rect {
	row := s.area.Row(s.head, height)
	s.head += height + s.gap
	return row
}

// Last takes a row from the bottom.
func (s *Stack) Last(height float64) Rect {
	row := s.area.Row(s.area.H-s.foot-height, height)
	s.foot += height + s.gap
	return row
}

// Skip widens the gap before the next row from the top.
func (s *Stack) Skip(space float64) { s.head += space }

// Rest is the room between the rows that have been taken.
func (s *Stack) Rest() Rect { return s.area.Row(s.head, s.area.H-s.head-s.foot) }

// Fill takes the room between the rows, for something that stretches but needs at least a height.
func (s *Stack) Fill(least float64) Rect {
	s.filled = least + s.gap
	return s.Rest().Head(max(least, s.Rest().H))
}

// Needed is the height of an area that would just hold all that has been taken, from both ends and between.
func (s *Stack) Needed() float64 { return max(0, s.head+s.foot+s.filled-s.gap) }

// Used is the height of the rows from the top, with the gaps between them.
func (s *Stack) Used() float64 { return max(0, s.head-s.gap) }

// Height is that of a stack of rows, with a gap between each two.
func Height(gap float64, rows ...float64) float64 {
	total := -gap
	for _, height := range rows {
		total += height + gap
	}
	return max(0, total)
}

// Line is a stack on its side: it hands out columns from the left and from the right.
type Line struct{ stack Stack }

// Line divides the area into columns with a gap between them.
func (r Rect) Line(gap float64) Line { return Line{r.transposed().Stack(gap)} }

// Next takes a column from the left.
func (l *Line) Next(width float64) Rect { return l.stack.Next(width).transposed() }

// Last takes a column from the right.
func (l *Line) Last(width float64) Rect { return l.stack.Last(width).transposed() }

// Rest is the room between the columns that have been taken.
func (l *Line) Rest() Rect { return l.stack.Rest().transposed() }

func (r Rect) transposed() Rect { return Rect{r.Y, r.X, r.H, r.W} }

// Grid divides an area into equal cells.
type Grid struct {
	Area          Rect
	Columns, Rows int
	Gap           float64
}

// Cell is the one in a column and a row, each counted from 0.
func (g Grid) Cell(column, row int) Rect {
	return g.Area.Cell(column, g.Columns, g.Gap).Band(row, g.Rows, g.Gap)
}
