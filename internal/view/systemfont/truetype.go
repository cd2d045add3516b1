package systemfont

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// words appends 16-bit fields, and longs 32-bit ones.
func words(to []byte, values ...int) []byte {
	for _, value := range values {
		to = binary.BigEndian.AppendUint16(to, uint16(value))
	}
	return to
}

func longs(to []byte, values ...int) []byte {
	for _, value := range values {
		to = binary.BigEndian.AppendUint32(to, uint32(value))
	}
	return to
}

// encode writes glyphs as a TrueType font, with only the tables that a rasteriser needs.
func encode(glyphs map[rune]glyph) []byte {
	const (
		version     = 1 << 16
		headMagic   = 0x5F0F3CF5
		longOffsets = 1
		noNames     = 3 << 16 // the version of a post table that has none
	)
	letters := slices.Sorted(maps.Keys(glyphs))
	count := len(letters) + 1 // glyph 0 stands for a missing letter, and is empty

	var glyf []byte
	loca := longs(nil, 0, 0)
	hmtx := words(nil, 0, 0)
	// One subtable, for Windows and all of Unicode, in format 12 with a group for each letter.
	cmap := longs(words(nil, 0, 1, 3, 10), 12)
	cmap = longs(words(cmap, 12, 0), 16+12*len(letters), 0, len(letters))
	for i, letter := range letters {
		g := glyphs[letter]
		glyf = g.appendTo(glyf)
		loca = longs(loca, len(glyf))
		hmtx = words(hmtx, int(g.advance), g.bounds()[0])
		cmap = longs(cmap, int(letter), int(letter), i+1)
	}

	head := words(longs(nil, version, version, 0, headMagic), 0, unitsPerEm)
	head = words(longs(head, 0, 0, 0, 0), 0, descent, unitsPerEm, ascent, 0, 1, 2, longOffsets, 0)
	hhea := words(longs(nil, version), ascent, descent, 0, unitsPerEm, 0, 0, unitsPerEm, 1, 0, 0, 0, 0, 0, 0, 0, count)
	maxp := append(words(longs(nil, version), count), make([]byte, 26)...) // the rest are hints for allocation
	post := append(longs(nil, noNames), make([]byte, 28)...)
	return assemble(map[string][]byte{"cmap": cmap, "glyf": glyf, "head": head, "hhea": hhea, "hmtx": hmtx, "loca": loca, "maxp": maxp, "post": post})
}

// assemble puts tables under a directory, each on a four-byte boundary. It leaves their checksums at zero.
func assemble(tables map[string][]byte) []byte {
	const headerBytes, entryBytes = 12, 16
	directory := words(longs(nil, 1<<16), len(tables), 0, 0, 0)
	var body []byte
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		directory = longs(directory, int(opentype.MustNewTag(name)), 0, headerBytes+entryBytes*len(tables)+len(body), len(tables[name]))
		body = append(body, tables[name]...)
		body = append(body, make([]byte, -len(body)&3)...)
	}
	return append(directory, body...)
}

// bounds returns the least x and y of the glyph's points, and the greatest.
func (g glyph) bounds() [4]int {
	b := [4]int{math.MaxInt16, math.MaxInt16, math.MinInt16, math.MinInt16}
	for _, p := range slices.Concat(g.contours...) {
		b = [4]int{min(b[0], int(p.x)), min(b[1], int(p.y)), max(b[2], int(p.x)), max(b[3], int(p.y))}
	}
	return b
}

// appendTo adds the glyph's entry to a glyf table, with no hinting and no compression.
func (g glyph) appendTo(glyf []byte) []byte {
	bounds := g.bounds()
	glyf = words(words(glyf, len(g.contours)), bounds[:]...)
	end := -1
	for _, contour := range g.contours {
		end += len(contour)
		glyf = words(glyf, end)
	}
	var flags, xs, ys []byte
	var last point
	for _, p := range slices.Concat(g.contours...) {
		flag := byte(0)
		if p.onCurve {
			flag = 1
		}
		flags = append(flags, flag)
		xs = words(xs, int(p.x-last.x))
		ys = words(ys, int(p.y-last.y))
		last = p
	}
	return append(words(glyf, 0), slices.Concat(flags, xs, ys)...)
}
