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
// and centred, which leaves room for accents.
func Line(text string, height int) *image.Alpha {
	parsed, err := opentype.Parse(robotoblackitalic.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 0.75 * float64(height), DPI: 72})
	if err != nil {
		panic(err)
	}
	margin := height / 6
	coverage := image.NewAlpha(image.Rect(0, 0, font.MeasureString(face, text).Ceil()+2*margin, height))
	pen := font.Drawer{Dst: coverage, Src: image.Opaque, Face: face, Dot: fixed.P(margin, height*77/100)}
	pen.DrawString(text)
	return coverage
}
