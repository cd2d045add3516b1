package ui

import (
	"math"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Align is where text sits across its area: 0 is the left and 1 the right.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

type textKey struct {
	style Style
	text  string
}

func (u *UI) font(s Style) (*imgui.Font, float32) {
	size := float32(math.Round(s.size * u.scale)) // whole pixels, so that the atlas holds few sizes
	if s.display {
		return u.display, size
	}
	return u.text, size
}

func (s Style) spell(text string) string {
	if s.display {
		return strings.ToUpper(text)
	}
	return text
}

// Width measures a line of text, in points.
func (u *UI) Width(s Style, text string) float64 {
	key := textKey{s, text}
	width, known := u.widths[key]
	if !known {
		if len(u.widths) > 512 { // figures that change would otherwise fill it
			clear(u.widths)
		}
		font, size := u.font(s)
		width = float64(font.CalcTextSizeA(size, math.MaxFloat32, 0, s.spell(text)).X) / u.scale
		u.widths[key] = width
	}
	return width
}

// Text writes one line in the middle of an area's height, a size smaller and then
// with an ellipsis if it is too wide. Text goes straight to the draw list, so % and ##
// mean nothing in it.
func (u *UI) Text(r Rect, s Style, c Colour, align Align, text string) {
	width := u.Width(s, text)
	if width > r.W+1 {
		s = s.smaller()
		width = u.Width(s, text)
	}
	if width > r.W+1 {
		runes := []rune(text)
		for keep := min(len(runes), int(float64(len(runes))*r.W/width)+2); width > r.W && keep >= 0; keep-- {
			text = strings.TrimRight(string(runes[:keep]), " ") + "…"
			width = u.Width(s, text)
		}
	}
	font, size := u.font(s)
	u.list.AddTextFontPtr(font, size, u.at(r.X+float64(align)*(r.W-width), r.Y+(r.H-s.size)/2), u.ink(c), s.spell(text))
}

// Paragraph writes text from the top left of an area, wrapped to its width.
func (u *UI) Paragraph(r Rect, s Style, c Colour, text string) {
	font, size := u.font(s)
	clip := imgui.Vec4{Z: math.MaxFloat32, W: math.MaxFloat32} // the binding panics on nil
	u.list.AddTextFontPtrV(font, size, u.at(r.X, r.Y), u.ink(c), s.spell(text), float32(r.W*u.scale), &clip)
}

// Height measures a Paragraph that is wrapped to the given width, in points.
func (u *UI) Height(s Style, text string, width float64) float64 {
	font, size := u.font(s)
	return float64(font.CalcTextSizeA(size, math.MaxFloat32, float32(width*u.scale), s.spell(text)).Y) / u.scale
}
