package driver

import (
	"fmt"

	"gyre/internal/view/ui"
)

// Illegible describes the text of the last frame that is cut short, runs off the screen, or lies over other text.
func (d *Driver) Illegible() (faults []string) {
	const slack = 4 // points by which lines may overlap, since their letters do not fill them
	all := d.UI.Writing()
	screen := d.UI.Screen
	for i, w := range all {
		a := w.Area
		switch {
		case w.Cut:
			faults = append(faults, fmt.Sprintf("%q is cut short", w.Text))
		case a.H > 0 && (a.X < -1 || a.Right() > screen.W+1 || a.Y < -slack || a.Bottom() > screen.H+slack):
			faults = append(faults, fmt.Sprintf("%q runs off the screen", w.Text))
		}
		for _, other := range all[:i] {
			if shadow := other.Text == w.Text; !shadow && overlap(a, other.Area, slack) {
				faults = append(faults, fmt.Sprintf("%q lies over %q", w.Text, other.Text))
			}
		}
	}
	return faults
}

func overlap(a, b ui.Rect, slack float64) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > 1 && a.Between(b.Y, b.Bottom()).H > slack
}
