package clip

import (
	"bufio"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// A GIF writes an animation that loops, a frame at a time. The standard library's encoder needs every frame at once,
// which for half a minute is hundreds of megabytes; this one keeps only the last.
type GIF struct {
	out     *bufio.Writer
	size    image.Point
	delay   uint16
	palette *palette
	shown   []rgb // what a player of the file has on its screen; nil before the first frame
	indices []byte
}

// NewGIF starts a file whose frames have a size, and each last so many hundredths of a second.
func NewGIF(w io.Writer, size image.Point, delay int) *GIF {
	const eightBitsAndNoGlobalPalette = 0x70
	g := &GIF{out: bufio.NewWriter(w), size: size, delay: uint16(delay), indices: make([]byte, size.X*size.Y)}
	g.write([]byte("GIF89a"))
	g.writeWords(size.X, size.Y)
	g.write([]byte{eightBitsAndNoGlobalPalette, 0, 0})
	g.write([]byte("\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00")) // loop for ever
	return g
}

// write leaves any error in the buffer, which reports it when it is flushed.
func (g *GIF) write(data []byte) { _, _ = g.out.Write(data) }

func (g *GIF) writeWords(words ...int) {
	for _, word := range words {
		g.write(binary.LittleEndian.AppendUint16(nil, uint16(word)))
	}
}

// Add appends a picture, scaled to the file's size.
func (g *GIF) Add(picture *image.RGBA) error {
	const (
		keepAndHaveTransparency = 0x05
		localPaletteOf256       = 0x87
		bitsPerPixel            = 8
	)
	g.index(fit(picture, g.size))
	g.write([]byte{0x21, 0xF9, 4, keepAndHaveTransparency})
	g.writeWords(int(g.delay))
	g.write([]byte{transparent, 0, 0x2C})
	g.writeWords(0, 0, g.size.X, g.size.Y)
	g.write([]byte{localPaletteOf256})
	for _, colour := range g.palette.colours {
		g.write(colour[:])
	}
	g.write([]byte{bitsPerPixel})
	packer := lzw.NewWriter(subBlocks{g.out}, lzw.LSB, bitsPerPixel)
	_, err := packer.Write(g.indices)
	err = errors.Join(err, packer.Close())
	g.write([]byte{0})
	if flushErr := g.out.Flush(); flushErr != nil {
		return flushErr
	}
	return err
}

// index gives each pixel its nearest colour, or leaves it transparent if what is on show is nearly as near. That
// halves the file, and keeps what stands still from shimmering.
func (g *GIF) index(picture []rgb) {
	const tolerance = 20 // in the units of distance: about one level in each channel
	if g.palette == nil || !g.palette.suits(picture) {
		g.palette = newPalette(picture)
	}
	first := g.shown == nil
	if first {
		g.shown = make([]rgb, len(picture))
	}
	for i, wanted := range picture {
		index := g.palette.nearest(wanted)
		colour := g.palette.colours[index]
		if !first && distance(g.shown[i], wanted) <= distance(colour, wanted)+tolerance {
			g.indices[i] = transparent
			continue
		}
		g.indices[i] = index
		g.shown[i] = colour
	}
}

// Close ends the file. It does not close the writer.
func (g *GIF) Close() error {
	g.write([]byte{0x3B})
	return g.out.Flush()
}

// subBlocks cuts a stream into the format's blocks of at most 255 bytes, each after its length.
type subBlocks struct{ out *bufio.Writer }

func (s subBlocks) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		length := min(len(data)-written, 255)
		_ = s.out.WriteByte(byte(length)) // the next write repeats any error
		_, err = s.out.Write(data[written : written+length])
		written += length
	}
	return written, err
}
