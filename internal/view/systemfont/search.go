package systemfont

import (
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
)

// maxFontBytes is the size of the largest font file that is opened. Noto's collection of every weight is about 120 MB.
const maxFontBytes = 256 << 20

// A search looks through font files for the letters of some texts.
type search struct {
	texts [][]rune // the letters of each that are wanted
	found map[rune]glyph
}

// find returns the glyphs that the fonts under some folders have for the texts. It takes all of a text from one font
// if one of the usual fonts has it all, so that a name is in one hand.
func find(folders []string, texts [][]rune, report jobs.Report) (map[rune]glyph, error) {
	s := search{texts: texts, found: map[rune]glyph{}}
	usual, others := fontFiles(folders)
	for i, path := range slices.Concat(usual, usual, others) {
		if err := report(0); err != nil {
			return nil, err
		}
		if len(s.offered(func(rune) bool { return true }, false)) == 0 {
			break
		}
		s.read(path, i < len(usual))
	}
	return s.found, nil
}

// offered returns the letters that are still wanted, and that a font has. If whole, it leaves out every text of which
// the font lacks any.
func (s *search) offered(has func(rune) bool, whole bool) (letters []rune) {
	for _, text := range s.texts {
		if whole && slices.ContainsFunc(text, func(letter rune) bool { return !has(letter) }) {
			continue
		}
		for _, letter := range text {
			if _, known := s.found[letter]; !known && has(letter) {
				letters = append(letters, letter)
			}
		}
	}
	return letters
}

// read takes what it can from the first face in a file. A file that cannot be read gives nothing.
func (s *search) read(path string, whole bool) {
	defer func() { _ = recover() }() // a damaged font that trips the parser is passed over like any other
	file, _, err := datafile.OpenPath(path, maxFontBytes)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	faces, err := opentype.NewLoaders(file)
	if err != nil || len(faces) == 0 {
		return
	}
	letters := s.offered(coverage(faces[0]), whole)
	if len(letters) == 0 {
		return
	}
	parsed, err := font.NewFont(faces[0])
	if err != nil {
		return
	}
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}}) // a variable font may default to its thinnest
	for _, letter := range letters {
		id, _ := face.NominalGlyph(letter)
		if outline, drawn := face.GlyphDataOutline(id); drawn && len(outline.Segments) > 0 {
			s.found[letter] = newGlyph(outline.Segments, face.HorizontalAdvance(id), face.Upem())
		}
	}
}

// coverage returns a test of whether a face has outlines for a letter. It reads only the face's character map, which is
// a hundredth of the whole.
func coverage(face *opentype.Loader) func(rune) bool {
	none := func(rune) bool { return false }
	has := func(table string) bool { return face.HasTable(opentype.MustNewTag(table)) }
	// A colour font's outlines are placeholders, and so are those of macOS's LastResort, which claims every letter.
	if !has("glyf") && !has("CFF ") && !has("CFF2") || has("sbix") || has("CBDT") {
		return none
	}
	raw, err := face.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return none
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return none
	}
	cmap, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return none
	}
	const noncharacter = 0xFDD0
	if id, mapped := cmap.Lookup(noncharacter); mapped && id != 0 {
		return none
	}
	return func(letter rune) bool {
		id, mapped := cmap.Lookup(letter)
		return mapped && id != 0
	}
}
