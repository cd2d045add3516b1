// Package systemfont borrows the letters that Roboto lacks from the system's fonts, so that names in Japanese, Chinese
// and Korean show. It touches no file until such a letter is drawn.
//
// The letters are copied into a small font of their own. A system's font for these scripts is 10 to 30 MB, which would
// otherwise stay in memory, and may be in a form that Dear ImGui cannot read.
package systemfont

import (
	"maps"
	"unicode"

	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font/sfnt"

	"gyre/internal/base/jobs"
)

// maxLetters is how many are looked for in one run of the game. Names can come from other players, without end.
const maxLetters = 8192

// A Face is one of the two that the game is set in.
type Face int

// The faces.
const (
	Regular Face = iota
	BlackItalic
)

// A Fallback is the letters that have been borrowed so far. Use it from one goroutine. A nil Fallback has none.
type Fallback struct {
	pool    *jobs.Pool
	folders []string

	roboto  *sfnt.Font
	asked   map[rune]bool // for each letter that has been met, whether it had to be looked for
	wanted  [][]rune      // for the next search: the new letters of each text
	search  *jobs.Task[found]
	found   found
	version int
}

// found is all that the searches have come to. It is not changed once it is made.
type found struct {
	glyphs  map[rune]glyph
	fonts   [2][]byte // by Face
	lacking bool      // a letter of Japanese, Chinese or Korean is in no font
}

// New returns a Fallback that searches some folders on a pool's workers.
func New(pool *jobs.Pool, folders []string) *Fallback {
	return &Fallback{pool: pool, folders: folders, asked: map[rune]bool{}}
}

// Want notes a text that is being drawn. Letters that Roboto lacks are looked for from the next Update.
func (f *Fallback) Want(text string) {
	if f == nil {
		return
	}
	var fresh []rune
	for _, letter := range text {
		if letter <= unicode.MaxLatin1 || len(f.asked) >= maxLetters {
			continue
		}
		if _, met := f.asked[letter]; met {
			continue
		}
		f.asked[letter] = standsAlone(letter) && !f.inRoboto(letter)
		if f.asked[letter] {
			fresh = append(fresh, letter)
		}
	}
	if fresh != nil {
		f.wanted = append(f.wanted, fresh)
	}
}

func eastAsian(letter rune) bool {
	return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo)
}

// standsAlone reports whether a letter reads rightly when it is simply set after the last. Those of scripts that join,
// combine or run from the right do not.
func standsAlone(letter rune) bool {
	return unicode.IsPrint(letter) && (eastAsian(letter) || unicode.In(letter, unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic))
}

func (f *Fallback) inRoboto(letter rune) bool {
	if f.roboto == nil {
		var err error
		if f.roboto, err = sfnt.Parse(robotoregular.TTF); err != nil {
			panic(err) // the font is compiled in
		}
	}
	index, err := f.roboto.GlyphIndex(nil, letter)
	return err == nil && index != 0
}

// Update takes what the workers have found, and starts the next search. Call it in every frame.
func (f *Fallback) Update() {
	if f == nil {
		return
	}
	if result, ended, err := jobs.Take(&f.search); ended && err == nil {
		if len(result.glyphs) > len(f.found.glyphs) {
			f.version++
		}
		f.found = result
	}
	if f.search != nil || f.wanted == nil {
		return
	}
	texts := f.wanted
	before := f.found
	f.wanted = nil
	f.search = jobs.Start(f.pool, func(report jobs.Report) (found, error) {
		glyphs, err := find(f.folders, texts, report)
		if err != nil {
			return found{}, err
		}
		return before.with(glyphs, texts), nil
	})
}

// with adds the result of a search for some texts. It takes over the map.
func (f found) with(glyphs map[rune]glyph, texts [][]rune) found {
	for _, text := range texts {
		for _, letter := range text {
			_, has := glyphs[letter]
			f.lacking = f.lacking || !has && eastAsian(letter)
		}
	}
	if len(glyphs) == 0 {
		return f
	}
	maps.Copy(glyphs, f.glyphs)
	bold := map[rune]glyph{}
	for letter, g := range glyphs {
		bold[letter] = g.boldItalic()
	}
	return found{glyphs, [...][]byte{Regular: encode(glyphs), BlackItalic: encode(bold)}, f.lacking}
}

// Version starts at 0, and goes up whenever more letters have been found.
func (f *Fallback) Version() int {
	if f == nil {
		return 0
	}
	return f.version
}

// TTF returns a TrueType font of the letters found so far, with Roboto's metrics. It is nil while there are none.
func (f *Fallback) TTF(face Face) []byte {
	if f == nil {
		return nil
	}
	return f.found.fonts[face]
}

// Lacking reports whether some Japanese, Chinese or Korean was wanted that no font of the system has.
func (f *Fallback) Lacking() bool { return f != nil && f.found.lacking }
