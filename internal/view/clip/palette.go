package clip

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

type rgb [3]uint8

// fit returns a picture's pixels at a size, row by row.
func fit(picture *image.RGBA, size image.Point) []rgb {
	scaled := imaging.Resize(picture, size.X, size.Y, imaging.Box)
	pixels := make([]rgb, size.X*size.Y)
	for i := range pixels {
		pixels[i] = rgb(scaled.Pix[4*i:])
	}
	return pixels
}

// distance is the squared difference of two colours, with each channel weighted by how keenly the eye sees it.
func distance(a, b rgb) int {
	red := int(a[0]) - int(b[0])
	green := int(a[1]) - int(b[1])
	blue := int(a[2]) - int(b[2])
	return 3*red*red + 4*green*green + 2*blue*blue
}

// transparent is the index that leaves a pixel as it was. The others are colours.
const transparent = 255

// A palette is the colours that best stand for one picture.
type palette struct {
	colours [256]rgb
	used    int
	misfit  float64 // its mean distance from that picture

	// known holds the nearest colour's index plus one, for each cell of the colour cube that has been looked up.
	known [1 << (3 * cellBits)]uint8
}

// cellBits is how many bits of each channel choose a colour.
const cellBits = 6

// sampleStride is how many pixels lie between those that are looked at. It is prime, so that they fall in no column.
const sampleStride = 7

// newPalette splits the box of colours that has the greatest squared error, at its mean, until there are enough boxes.
func newPalette(picture []rgb) *palette {
	var samples []rgb
	for i := 0; i < len(picture); i += sampleStride {
		samples = append(samples, picture[i])
	}
	boxes := []box{newBox(samples)}
	for len(boxes) < transparent {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		if boxes[0].spread == 0 {
			break
		}
		low, high := boxes[0].split()
		boxes = append(boxes[1:], low, high)
	}
	p := &palette{used: len(boxes)}
	for i, b := range boxes {
		for channel, mean := range b.mean {
			p.colours[i][channel] = uint8(math.Round(mean))
		}
	}
	p.misfit = p.meanDistance(picture)
	return p
}

func (p *palette) nearest(c rgb) uint8 {
	const dropped = 8 - cellBits
	cell := &p.known[int(c[0]>>dropped)<<(2*cellBits)|int(c[1]>>dropped)<<cellBits|int(c[2]>>dropped)]
	if *cell == 0 {
		least := math.MaxInt
		for i, colour := range p.colours[:p.used] {
			if d := distance(c, colour); d < least {
				least = d
				*cell = uint8(i + 1)
			}
		}
	}
	return *cell - 1
}

func (p *palette) meanDistance(picture []rgb) float64 {
	sum := 0
	for i := 0; i < len(picture); i += sampleStride {
		sum += distance(picture[i], p.colours[p.nearest(picture[i])])
	}
	return float64(sum) * sampleStride / float64(len(picture))
}

// suits reports whether the palette serves a later picture nearly as well as its own. A new one for each frame would
// make the colours crawl.
func (p *palette) suits(picture []rgb) bool { return p.meanDistance(picture) <= 1.3*p.misfit+10 }

type box struct {
	colours []rgb
	mean    [3]float64
	widest  int
	spread  float64 // the squared error in the widest channel
}

func newBox(colours []rgb) box {
	b := box{colours: colours}
	for channel := range b.mean {
		var sum, squares float64
		for _, c := range colours {
			x := float64(c[channel])
			sum += x
			squares += x * x
		}
		b.mean[channel] = sum / float64(len(colours))
		if spread := squares - sum*b.mean[channel]; spread > max(b.spread, 0.25) {
			b.widest = channel
			b.spread = spread
		}
	}
	return b
}

// split reorders the box's colours in place.
func (b box) split() (low, high box) {
	count := 0
	for i, c := range b.colours {
		if float64(c[b.widest]) <= b.mean[b.widest] {
			b.colours[count], b.colours[i] = c, b.colours[count]
			count++
		}
	}
	return newBox(b.colours[:count]), newBox(b.colours[count:])
}
