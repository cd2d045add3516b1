package ui

import (
	"math"

	"gyre/internal/view/layout"
)

// Stack lays out widgets and text from the top of an area, each as tall as it measures.
type Stack struct {
	layout.Stack
	// Indent sets text in from both sides, to line up with the labels inside rows.
	Indent float64

	ui *UI
}

// Stack starts a stack in an area, with the default gap between its rows.
func (u *UI) Stack(r Rect) *Stack { return &Stack{Stack: r.Stack(layout.Gap), ui: u} }

// Foot takes room from the bottom for rows of the given heights, and returns a
// stack over it. Its widgets can then be declared after those above, which is the order of the focus.
// In the enlarged interface no row is taller than a lesser button.
func (s *Stack) Foot(rows ...float64) *Stack {
	height := -float64(layout.Gap)
	for _, row := range rows {
		height += s.ui.Size(row, min(row, RowHeight)) + layout.Gap
	}
	return s.ui.Stack(s.Last(height))
}

// Row takes the room for a chooser, a slider or a lesser button.
func (s *Stack) Row() Rect { return s.Next(RowHeight) }

// ButtonHeight is that of a full-size button, which in the enlarged interface is as low as a lesser one.
func (u *UI) ButtonHeight() float64 { return u.Size(ButtonHeight, RowHeight) }

// Button adds a full-size button, and reports whether it was chosen.
func (s *Stack) Button(label string, main bool) bool {
	return s.ui.Button(s.Next(s.ui.ButtonHeight()), label, main)
}

// Text adds one line, and returns its area.
func (s *Stack) Text(style Style, c Colour, text string) Rect {
	line := s.Next(s.ui.lineHeight(style)).Inset(s.Indent, 0)
	s.ui.Text(line, style, c, Left, text)
	return line
}

// Paragraph adds wrapped text.
func (s *Stack) Paragraph(style Style, c Colour, text string) { s.Lines(0, style, c, text) }

// Lines is a Paragraph that keeps room for at least so many lines, so that what follows holds still as the text changes.
func (s *Stack) Lines(count int, style Style, c Colour, text string) {
	height := math.Ceil(s.ui.Height(style, text, s.Rest().W-2*s.Indent))
	s.ui.Paragraph(s.Next(max(height, float64(count)*s.ui.lineHeight(style))).Inset(s.Indent, 0), style, c, text)
}

// Note adds a paragraph of small, muted text.
func (s *Stack) Note(text string) { s.Paragraph(Small(), Muted, text) }

// Caption adds the title of a group of rows.
func (s *Stack) Caption(text string) { s.Text(Label(), Muted, text) }
