package main

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"golang.org/x/image/draw"
)

const (
	filmFrames = 48
	filmWidth  = 512
	filmDelay  = 4 // hundredths of a second, for two frames of the game
)

func (s *studio) keepFilm(name string, frames []*image.RGBA) {
	if s.Err != nil {
		return
	}
	size := frames[0].Rect.Size()
	bounds := image.Rect(0, 0, filmWidth, filmWidth*size.Y/size.X)
	var samples []color.RGBA
	for i, frame := range frames {
		frames[i] = image.NewRGBA(bounds)
		draw.CatmullRom.Scale(frames[i], bounds, frame, frame.Rect, draw.Src, nil)
		for at := i; at < bounds.Dx()*bounds.Dy(); at += 37 {
			samples = append(samples, frames[i].RGBAAt(at%bounds.Dx(), at/bounds.Dx()))
		}
	}
	palette := splitPalette(samples, 256)
	var film gif.GIF
	for _, frame := range frames {
		indexed := image.NewPaletted(bounds, palette)
		draw.Draw(indexed, bounds, frame, image.Point{}, draw.Src) // dithering would double the file
		film.Image = append(film.Image, indexed)
		film.Delay = append(film.Delay, filmDelay)
	}
	var encoded bytes.Buffer
	s.Err = errors.Join(s.Err, gif.EncodeAll(&encoded, &film))
	s.files[name] = encoded.Bytes()
}

// splitPalette makes a palette by splitting the box of colours with the greatest
// squared error, at its mean, until there are enough boxes.
func splitPalette(samples []color.RGBA, size int) (palette color.Palette) {
	boxes := []box{newBox(samples)}
	for len(boxes) < size {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		worst := boxes[0]
		if worst.spread == 0 {
			break
		}
		var low, high []color.RGBA
		for _, c := range worst.colours {
			if channels(c)[worst.widest] <= worst.mean[worst.widest] {
				low = append(low, c)
			} else {
				high = append(high, c)
			}
		}
		boxes = append(boxes[1:], newBox(low), newBox(high))
	}
	for _, b := range boxes {
		palette = append(palette, color.RGBA{R: uint8(b.mean[0]), G: uint8(b.mean[1]), B: uint8(b.mean[2]), A: 255})
	}
	return palette
}

type box struct {
	colours []color.RGBA
	mean    [3]float64
	widest  int
	spread  float64 // the squared error in the widest channel
}

func channels(c color.RGBA) [3]float64 { return [...]float64{float64(c.R), float64(c.G), float64(c.B)} }

func newBox(colours []color.RGBA) box {
	b := box{colours: colours}
	for i := range b.mean {
		var sum, squares float64
		for _, c := range colours {
			x := channels(c)[i]
			sum += x
			squares += x * x
		}
		b.mean[i] = sum / float64(len(colours))
		if spread := squares - sum*b.mean[i]; spread > max(b.spread, 0.25) {
			b.widest = i
			b.spread = spread
		}
	}
	return b
}
