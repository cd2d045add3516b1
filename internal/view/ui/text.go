package ui

import (
	"math"
	"sort"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/text/unicode/norm"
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

// spell returns a text as a style writes it, and has any letters that Roboto lacks looked for.
func (u *UI) spell(s Style, text string) string {
	text = norm.NFC.String(text) // macOS spells a file's Hangul and kana in pieces
	if s.display {
		text = strings.ToUpper(text)
	}
	u.Fallback.Want(text)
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
		width = float64(font.CalcTextSizeA(size, math.MaxFloat32, 0, u.spell(s, text)).X) / u.scale
		u.widths[key] = width
	}
	return width
}

// Text writes one line in the middle of an area's height, in smaller sizes and then
// with an ellipsis if it is too wide. Text goes straight to the draw list, so % and ##
// mean nothing in it.
func (u *UI) Text(r Rect, s Style, c Colour, align Align, text string) {
	for u.Width(s, text) > r.W+1 && s != s.smaller() {
		s = s.smaller()
	}
	shown := text
	if u.Width(s, text) > r.W+1 {
		shown = u.shortened(s, text, r.W)
	}
	place := r.Middle(u.lineHeight(s))
	place.W = u.Width(s, shown)
	place.X += float64(align) * (r.W - place.W)
	font, size := u.font(s)
	u.list.AddTextFontPtr(font, size, u.at(place.X, place.Y), u.ink(c), u.spell(s, shown))
	if s.display { // capitals leave much of a line's height empty
		place = place.Middle(0.7 * place.H)
	}
	u.note(writing{Writing: Writing{Text: text, Area: place, Cut: shown != text}})
}

// shortened returns as much of a text as fits a width with an ellipsis after it.
func (u *UI) shortened(s Style, text string, width float64) string {
	letters := []rune(text)
	upTo := func(count int) string { return strings.TrimRight(string(letters[:count]), " ") + "…" }
	return upTo(sort.Search(len(letters), func(count int) bool { return u.Width(s, upTo(count+1)) > width }))
}

// Paragraph writes text from the top left of an area, wrapped to its width.
func (u *UI) Paragraph(r Rect, s Style, c Colour, text string) {
	font, size := u.font(s)
	clip := imgui.Vec4{Z: math.MaxFloat32, W: math.MaxFloat32} // the binding panics on nil
	u.list.AddTextFontPtrV(font, size, u.at(r.X, r.Y), u.ink(c), u.spell(s, text), float32(r.W*u.scale), &clip)
	u.note(writing{Writing: Writing{Text: text, Area: r}, wrapped: s})
}

// Height measures a Paragraph that is wrapped to the given width, in points.
func (u *UI) Height(s Style, text string, width float64) float64 {
	return u.measure(s, text, width).H
}

func (u *UI) measure(s Style, text string, width float64) Rect {
	font, size := u.font(s)
	pixels := font.CalcTextSizeA(size, math.MaxFloat32, float32(width*u.scale), u.spell(s, text))
	return Rect{W: float64(pixels.X) / u.scale, H: float64(pixels.Y) / u.scale}
}
