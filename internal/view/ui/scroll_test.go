package ui

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/testing/check"
)

type noClipboard struct{}

func (noClipboard) GetClipboard() string { return "" }
func (noClipboard) SetClipboard(string)  {}

// bench runs a scrolling view with no window, at one pixel to a point.
type bench struct {
	*UI
	in    input.State
	view  Rect
	fill  func(*Stack)
	after func() // declares what follows the view, if anything does
}

func newBench(t *testing.T, fill func(*Stack)) *bench {
	t.Helper()
	b := &bench{UI: New(func(bool) {}, noClipboard{}, slog.New(slog.DiscardHandler)), view: Rect{X: 100, Y: 100, W: 400, H: 300}, fill: fill}
	t.Cleanup(b.Close)
	b.Enter(1)
	b.frame()
	b.frame()
	return b
}

func (b *bench) frame() {
	b.in.NextFrame()
	b.Begin(time.Second/60, &b.in, 1120, 720)
	b.Scroll(b.view, b.fill)
	if b.after != nil {
		b.after()
	}
	b.End(new(drawlist.Frame))
}

func (b *bench) tap(control input.Control) {
	for _, down := range [...]bool{true, false} {
		b.in.Set(control, 0, down)
		b.frame()
	}
}

func (b *bench) shows(s Spot) bool { return s.At(0).Y > b.view.Y && s.At(0).Y < b.view.Bottom() }

func buttons(count int, chosen *int) func(*Stack) {
	return func(s *Stack) {
		for i := range count {
			if s.Button(strconv.Itoa(i), i == 0) {
				*chosen = i
			}
		}
	}
}

func TestKeysReachAnyNumberOfWidgetsAndEachComesIntoView(t *testing.T) {
	const count = 200
	chosen := -1
	b := newBench(t, buttons(count, &chosen))
	for i := 1; i <= count; i++ { // and round to the first again
		b.tap("Down")
		spot, _ := b.Find(strconv.Itoa(i % count))
		if !spot.Live || !b.shows(spot) {
			t.Fatalf("after %d presses, its button is %+v", i, spot)
		}
	}
}

func TestTheMouseScrollsAndClicksOnlyWhatIsInView(t *testing.T) {
	chosen := -1
	b := newBench(t, buttons(20, &chosen))
	click := func(label string) {
		spot, _ := b.Find(label)
		b.in.MovePointer(spot.At(0.5))
		b.frame()
		b.tap(input.LeftClick)
	}
	click("7")
	check.Equal(t, "what a click under the view chose", chosen, -1)

	b.in.MovePointer(input.Point{X: b.view.Right() + 10, Y: b.view.Bottom() - 1})
	b.frame()
	b.tap(input.LeftClick)
	click("19")
	check.Equal(t, "what a click chose after the bar was moved to its end", chosen, 19)
}

func TestKeysScrollTextThatHasNoWidget(t *testing.T) {
	var last Rect
	b := newBench(t, func(s *Stack) {
		s.Note(strings.Repeat("A line.\n", 30))
		last = s.Text(Body(), White, "The end.")
	})
	check.Equal(t, "the end starts out of view", last.Y > b.view.Bottom(), true)
	for range 10 {
		b.tap("Down")
	}
	check.Near(t, "the foot of the last line", last.Bottom(), b.view.Bottom(), 1)
}

func TestABarThatComesOrGoesLeavesTheFocusWhereItWas(t *testing.T) {
	lines := 30
	b := newBench(t, func(s *Stack) { s.Note(strings.Repeat("A line.\n", lines)) })
	b.after = func() {
		b.Button(Rect{Y: 500, W: 100, H: 40}, "Main", true)
		b.Button(Rect{Y: 550, W: 100, H: 40}, "Other", false)
	}
	b.Refresh()
	for _, lines = range []int{30, 1, 30} {
		for range 3 {
			b.frame()
		}
		main, _ := b.Find("Main")
		check.Equal(t, "the main button has the focus with "+strconv.Itoa(lines)+" lines", main.Live, true)
	}
}

func TestKeysShowTheTextAtBothEndsBeforeTheyLeaveAView(t *testing.T) {
	var first, last Rect
	b := newBench(t, func(s *Stack) {
		first = s.Text(Body(), White, "The start.")
		s.Note(strings.Repeat("A line.\n", 30))
		s.Button("Inside", true)
		s.Note(strings.Repeat("A line.\n", 30))
		last = s.Text(Body(), White, "The end.")
	})
	b.after = func() { b.Button(Rect{Y: 500, W: 100, H: 40}, "Outside", false) }
	for _, way := range []struct {
		key  input.Control
		line *Rect
	}{{"Down", &last}, {"Up", &first}} {
		for inside, _ := b.Find("Inside"); !inside.Live; inside, _ = b.Find("Inside") {
			b.tap(way.key)
		}
		presses := 0
		for outside, _ := b.Find("Outside"); !outside.Live && presses < 100; outside, _ = b.Find("Outside") {
			b.tap(way.key)
			presses++
		}
		check.Equal(t, "the focus moved on", presses < 100, true)
		check.Near(t, "the height in view of the line at that end", way.line.Between(b.view.Y, b.view.Bottom()).H, way.line.H, 1)
	}
}

func TestRowsFromTheBottomGoUnderTheRestWhenTheyDoNotFit(t *testing.T) {
	var between, foot Rect
	least := 100.0
	b := newBench(t, func(s *Stack) {
		s.Next(50)
		foot = s.Last(50)
		between = s.Fill(least)
	})
	check.Equal(t, "with room, the foot ends the view", foot.Bottom(), b.view.Bottom())
	least = 400
	b.frame()
	b.frame()
	check.Equal(t, "without, it follows what fills", foot.Y, between.Y+least+8)
}

func TestTheWheelMovesOnlyTheInnermostViewThatScrolls(t *testing.T) {
	var outer, inner Rect
	b := newBench(t, func(*Stack) {})
	b.fill = func(s *Stack) {
		outer = s.Next(200)
		b.Scroll(outer, func(s *Stack) { inner = s.Next(1000) })
		s.Next(1000)
	}
	turn := func(y float64) {
		b.in.MovePointer(input.Point{X: 200, Y: y})
		b.frame()
		b.in.Scroll(-1)
		b.frame()
		b.frame()
	}
	turn(150)
	check.Equal(t, "over the inner view", [2]float64{outer.Y, inner.Y}, [2]float64{100, 100 - scrollStep})
	turn(350)
	check.Equal(t, "under it", [2]float64{outer.Y, inner.Y}, [2]float64{100 - scrollStep, 100 - 2*scrollStep})
}
