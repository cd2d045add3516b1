package systemfont

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
	"gyre/internal/view/textimage"
)

// squares returns a font in which each letter is a square, with a side and an advance of so many font units.
func squares(letters string, side int16) []byte {
	glyphs := map[rune]glyph{}
	for _, letter := range letters {
		glyphs[letter] = glyph{[][]point{{{0, 0, true}, {0, side, true}, {side, side, true}, {side, 0, true}}}, side}
	}
	return encode(glyphs)
}

// installed returns a Fallback over a folder of font files, and its pool.
func installed(t testing.TB, files map[string][]byte) (*Fallback, *jobs.Pool) {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		check.OK(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		check.OK(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	pool := jobs.NewPool(1)
	t.Cleanup(pool.Close)
	return New(pool, []string{filepath.Join(folder, "missing"), folder}), pool
}

func (f *Fallback) show(texts ...string) {
	for _, text := range texts {
		f.Want(text)
	}
	for f.Update(); f.search != nil; {
		f.Update()
	}
}

// advances reads back the width of each letter with another parser than the one that found it. A missing one has 0.
func advances(t *testing.T, ttf []byte, text string) string {
	t.Helper()
	parsed, err := sfnt.Parse(ttf)
	check.OK(t, err)
	var widths []int
	for _, letter := range text {
		index, err := parsed.GlyphIndex(nil, letter)
		check.OK(t, err)
		advance, err := parsed.GlyphAdvance(nil, index, fixed.I(unitsPerEm), 0)
		check.OK(t, err)
		widths = append(widths, advance.Round())
	}
	return fmt.Sprint(widths)
}

func TestTextThatRobotoHasStartsNoSearch(t *testing.T) {
	f, pool := installed(t, nil)
	f.show("Zoë’s Éclair · 5 g·cm² – “Ωμέγα”… Жук −1 ×2", "مرحبا") // the last cannot be set letter by letter
	added, _ := pool.Counts()
	check.Equal(t, "jobs", added, 0)
	check.Equal(t, "there is a font", f.TTF(Regular) != nil, false)
}

func TestEachNameComesFromTheFirstUsualFontThatHasAllOfIt(t *testing.T) {
	for system, names := range map[string][3]string{
		"Windows": {"YuGothM.ttc", "msyh.ttc", "malgun.ttf"},
		"macOS":   {norm.NFD.String("ヒラギノ角ゴシック W4.ttc"), "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc"},
		"Linux":   {"noto/NotoSansJP-Regular.otf", "noto/NotoSansSC-Regular.otf", "nanum/NanumGothic.ttf"},
	} {
		t.Run(system, func(t *testing.T) {
			f, _ := installed(t, map[string][]byte{
				"Aardvark.ttf": squares("疾風こま旋风팽이★", 400),
				names[0]:       squares("疾風こま旋", 1000),
				names[1]:       squares("疾風こま旋风", 1500),
				names[2]:       squares("팽이", 2000),
			})
			f.show("疾風こま", "旋风", "팽이★")
			check.Equal(t, "Japanese", advances(t, f.TTF(Regular), "疾風こま"), "[1000 1000 1000 1000]")
			check.Equal(t, "Chinese", advances(t, f.TTF(Regular), "旋风"), "[1500 1500]")
			check.Equal(t, "Korean, with a sign that only another font has", advances(t, f.TTF(Regular), "팽이★"), "[2000 2000 400]")
			check.Equal(t, "something is lacking", f.Lacking(), false)
		})
	}
}

func TestLaterNamesKeepTheEarlierLettersAndNothingIsSoughtTwice(t *testing.T) {
	f, pool := installed(t, map[string][]byte{"any.ttf": squares("独楽𠮷", 1000)})
	f.show("独楽")
	f.show("𠮷")
	f.show("独楽", "𠮷")
	added, _ := pool.Counts()
	check.Equal(t, "searches", added, 2)
	check.Equal(t, "version", f.Version(), 2)
	check.Equal(t, "advances", advances(t, f.TTF(Regular), "独楽𠮷"), "[1000 1000 1000]")
}

func TestDamagedAndCatchAllFontsArePassedOver(t *testing.T) {
	good := squares("独楽", 1000)
	files := map[string][]byte{"LastResort.otf": squares("独楽\uFDD0", 300), "empty.ttf": nil, "notes.ttf": []byte("not a font"), "folder.ttf/readme": nil}
	for length := 1; length < len(good)-60; length += 7 {
		files[fmt.Sprint("cut", length, ".ttf")] = good[:length]
	}
	files["zz.ttf"] = good
	f, _ := installed(t, files)
	f.show("独楽")
	check.Equal(t, "advances", advances(t, f.TTF(Regular), "独楽"), "[1000 1000]")
}

func TestWithNoFontANameIsQuestionMarks(t *testing.T) {
	f, _ := installed(t, nil)
	f.show("🙂")
	check.Equal(t, "a missing emoji calls for advice", f.Lacking(), false)
	f.show("独楽")
	check.Equal(t, "missing kanji do", f.Lacking(), true)
	check.Equal(t, "version", f.Version(), 0)
	check.Equal(t, "the tag", slices.Equal(textimage.Line("独楽", 48, f.TTF(BlackItalic)).Pix, textimage.Line("??", 48, nil).Pix), true)
}

func TestATagIsPaintedWithTheBorrowedLetters(t *testing.T) {
	f, _ := installed(t, map[string][]byte{"any.ttf": squares("独", unitsPerEm/2)})
	f.show("独")
	painted := 0.0
	tag := textimage.Line("独", 128, f.TTF(BlackItalic)) // an em is 96 pixels
	for _, alpha := range tag.Pix {
		painted += float64(alpha) / 255
	}
	check.Near(t, "the area of the square, struck twice", painted, 48*(48+96.0/28), 60)
}

func TestEndlessNewLettersAreBounded(t *testing.T) {
	f, _ := installed(t, nil)
	for letter := rune(0x4E00); letter < 0x9000; letter++ {
		f.Want(string(letter))
	}
	check.Equal(t, "letters wanted", len(f.wanted), maxLetters)
}

func TestACubicCurveKeepsItsMidpoint(t *testing.T) {
	g := newGlyph([]opentype.Segment{
		{Op: opentype.SegmentOpMoveTo},
		{Op: opentype.SegmentOpCubeTo, Args: [3]opentype.SegmentPoint{{Y: 400}, {X: 200, Y: 800}, {X: 1000}}},
	}, 1024, 1024)
	first, second := g.contours[0][1], g.contours[0][2]
	// At t = ½ a cubic is at (p0 + 3·p1 + 3·p2 + p3) / 8, and these units are half of Roboto's.
	check.Equal(t, "midpoint", [2]int16{(first.x + second.x) / 2, (first.y + second.y) / 2}, [2]int16{400, 900})
	check.Equal(t, "advance", g.advance, unitsPerEm)
}

func TestEachSystemsFoldersAreSearched(t *testing.T) {
	environment := map[string]string{"HOME": "/home/a", "SystemRoot": "D:/Win", "LOCALAPPDATA": "D:/Local", "XDG_DATA_DIRS": "/opt/a:/opt/b"}
	for system, wanted := range map[string]string{
		"windows": "D:/Win/Fonts D:/Local/Microsoft/Windows/Fonts",
		"darwin":  "/System/Library/Fonts /home/a/Library/Fonts",
		"linux":   "/usr/share/fonts /home/a/.local/share/fonts /opt/b/fonts",
	} {
		folders := Folders(system, func(name string) string { return environment[name] })
		for _, folder := range strings.Fields(wanted) {
			check.Equal(t, system+" has "+folder, slices.Contains(folders, filepath.FromSlash(folder)), true)
		}
	}
}

// Other packages' tests take testdata for a system's data folder.
func TestTheFontInTestdataIsOfSquares(t *testing.T) {
	data, err := os.ReadFile("testdata/fonts/squares.ttf")
	check.OK(t, err)
	check.Equal(t, "it is as squares makes it", slices.Equal(data, squares("独楽こま팽이", unitsPerEm)), true)
}

// BenchmarkFirstName looks for a name in each script among this machine's own fonts.
func BenchmarkFirstName(b *testing.B) {
	pool := jobs.NewPool(1)
	defer pool.Close()
	b.ReportAllocs()
	for b.Loop() {
		New(pool, Folders(runtime.GOOS, os.Getenv)).show("疾風のこま", "旋风陀螺", "회오리 팽이")
	}
}
