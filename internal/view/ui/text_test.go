package ui

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
	"gyre/internal/view/systemfont"
)

// withFonts returns a bench whose system has the fonts in a folder, once it has looked there for a text.
func withFonts(t *testing.T, folder, text string) *bench {
	t.Helper()
	b := newBench(t, func(s *Stack) { s.Text(Body(), White, text) })
	pool := jobs.NewPool(1)
	t.Cleanup(pool.Close)
	b.Fallback = systemfont.New(pool, []string{folder})
	clear(b.widths)
	for b.Fallback.Version() == 0 && !b.Fallback.Lacking() {
		b.frame()
	}
	return b
}

func TestBorrowedLettersAreMeasuredWrappedAndCutLikeAnyOthers(t *testing.T) {
	const em = 24 / 1.171875 // of Body, which each square is wide
	b := withFonts(t, "../systemfont/testdata", "独楽こま"+norm.NFD.String("팽이"))
	name := strings.Repeat("独楽", 12)
	b.fill = func(s *Stack) {
		check.Near(t, "the width of six", b.Width(Body(), "独楽こま팽이"), 6*em, 1)
		check.Near(t, "that of two in the display face", b.Width(Strong(), "独楽"), 2*em*29/28, 1)
		check.Near(t, "the height of 24 in lines of ten", b.Height(Body(), name, 10.5*em), 3*24, 1)
		b.Text(s.Row().Start(100), Small(), White, Left, "Ab "+name)
	}
	b.frame()
	cut := b.Writing()[0]
	check.Equal(t, "a long name is cut", cut.Cut, true)
	check.Near(t, "to within a letter of its room", cut.Area.W, 92, 8)
	check.Equal(t, "the message", b.Told(), "")
}

func TestWithNoFontForANameThePlayerIsToldWhatToInstall(t *testing.T) {
	b := withFonts(t, t.TempDir(), "独楽")
	check.Equal(t, "the width, of two replacement characters", b.Writing()[0].Area.W, b.Width(Body(), "\uFFFD\uFFFD"))
	check.Equal(t, "the message names a font", strings.Contains(b.Told(), "Noto Sans CJK"), true)
}
