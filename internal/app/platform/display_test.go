package platform

import (
	"image"
	"testing"

	"gyre/internal/player/settings"
	"gyre/internal/testing/check"
)

// Windows rescales a window that is carried between monitors, rounding as it goes.
func TestOnlyADragOfTheEdgeIsTakenForANewSize(t *testing.T) {
	w := Window{placed: placement{image.Pt(1280, 720), 1}}
	for _, rescaled := range [...]placement{{image.Pt(1931, 1089), 1.5}, {image.Pt(1931, 1089), 1.5}, {image.Pt(1279, 719), 1}, {image.Pt(2560, 1440), 2}} {
		_, dragged := w.follow(rescaled)
		check.Equal(t, "dragged", dragged, false)
	}
	size, dragged := w.follow(placement{image.Pt(2000, 1200), 2})
	check.Equal(t, "dragged", dragged, true)
	check.Equal(t, "the size", size, settings.Size{Width: 1000, Height: 600})
}
