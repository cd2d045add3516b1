package ui

import "strconv"

// Number says whose the prompts after it are, so that their colour need not be told.
func (s *Strip) Number(number int, colour Colour) {
	const width = 18
	if s.free.W > width {
		s.ui.Text(s.free.Start(width), Strong(), colour, Left, strconv.Itoa(number))
		s.free = s.free.End(s.free.W - width)
	}
}
