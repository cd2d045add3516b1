// Package textimage draws text into images, in the game's display face.
package textimage

import (
	"image"

	"eliasnaur.com/font/roboto/robotoblackitalic"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Line renders one line of text as an alpha mask of the given height in pixels. Capitals are 0.53 of that height
// and centred, which leaves room for accents. fallback is a TrueType font for the letters that Roboto lacks, or nil.
func Line(text string, height int, fallback []byte) *image.Alpha {
	own := newFace(robotoblackitalic.TTF, height)
	var borrowed font.Face
	if fallback != nil {
		borrowed = newFace(fallback, height)
	}
	has := func(face font.Face, letter rune) bool {
		_, found := face.GlyphAdvance(letter)
		return found
	}
	// A run is letters that are set together in one face, and so are kerned.
	type run struct {
		face font.Face
		text string
	}
	var runs []run
	for _, letter := range text {
		face := own
		switch {
		case has(own, letter):
		case borrowed != nil && has(borrowed, letter):
			face = borrowed
		default:
			letter = '?'
		}
		if len(runs) == 0 || runs[len(runs)-1].face != face {
			runs = append(runs, run{face: face})
		}
		runs[len(runs)-1].text += string(letter)
	}

	var width fixed.Int26_6
	for _, r := range runs {
		width += font.MeasureString(r.face, r.text)
	}
	margin := height / 6
	coverage := image.NewAlpha(image.Rect(0, 0, width.Ceil()+2*margin, height))
	pen := font.Drawer{Dst: coverage, Src: image.Opaque, Dot: fixed.P(margin, height*77/100)}
	for _, r := range runs {
		pen.Face = r.face
		pen.DrawString(r.text)
	}
	return coverage
}

func newFace(ttf []byte, height int) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the font is compiled in, or was written by the game
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 0.75 * float64(height), DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}
