// Package clip writes frames of the game to a GIF or a video, in the background and in bounded memory.
package clip

import (
	"image"
	"math"

	"gyre/units"
)

// Format is a kind of file.
type Format uint8

// The formats.
const (
	Animation Format = iota // a GIF
	Video                   // an MP4 with sound
)

// Rate is the format's frames a second. A GIF counts time in hundredths of a second, which 25 divides.
func (f Format) Rate() int { return [...]int{Animation: 25, Video: 60}[f] }

// MaxLength is the longest clip that the format is offered for. A longer GIF is too large for anywhere to take it.
func (f Format) MaxLength() units.Time { return [...]units.Time{Animation: 30, Video: 600}[f] }

func (f Format) extension() string { return [...]string{Animation: ".gif", Video: ".mp4"}[f] }

// A Spec is the kind of clip to make.
type Spec struct {
	Format Format
	Size   image.Point // of the file
}

// NewSpec takes the clip's height in pixels and its width over its height. Both sides come out even, as video needs.
func NewSpec(format Format, height int, aspect float64) Spec {
	const narrowest, widest = 0.5, 3.6
	width := 2 * int(math.Round(float64(height)*min(max(aspect, narrowest), widest)/2))
	return Spec{format, image.Pt(width, height&^1)}
}

// DrawnSize is that of the pictures that the clip is to be given. A GIF's are drawn at twice its size, since smooth
// edges make up for its few colours.
func (s Spec) DrawnSize() image.Point {
	if s.Format == Animation {
		return s.Size.Mul(2)
	}
	return s.Size
}

// videoBitsPerPixel is what a video is given for each pixel of each frame, which is enough for sparks.
const videoBitsPerPixel = 0.14

// Bytes estimates the size of a clip. A GIF's goes by how much of the picture moves, and may be half this or twice it.
func (s Spec) Bytes(length units.Time) float64 {
	bitsPerPixel := [...]float64{Animation: 3, Video: videoBitsPerPixel}[s.Format]
	return bitsPerPixel / 8 * float64(s.Size.X*s.Size.Y*s.Format.Rate()) * float64(length)
}
