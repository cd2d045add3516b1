package club

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/player/bracket"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// splitHeader returns the room for a top at each end of the header, and that between them.
func (b *board) splitHeader(r ui.Rect) (ends [2]ui.Rect, middle ui.Rect) {
	if b.UI.Enlarged() { // the names need all of it
		return ends, r
	}
	line := r.Line(layout.Space)
	ends[0] = line.Next(r.H)
	ends[1] = line.Last(r.H)
	return ends, line.Rest()
}

// drawHeader calls the next match, or names the champion, in the largest type that fits.
func (b *board) drawHeader(r ui.Rect) {
	const versusWidth = 56
	u := b.UI
	_, middle := b.splitHeader(r)
	rows := middle.Stack(0)
	above := rows.Next(ui.LineHeight + u.Size(layout.Tight, 0))
	below := rows.Last(ui.LineHeight)
	names := rows.Rest()
	call := func(text string) { u.Text(above.Cell(1, 3, 0), ui.Strong(), ui.Highlight, ui.Centre, text) }
	if u.Enlarged() {
		u.Text(above.Cell(0, 2, layout.Gap), ui.Label(), ui.White, ui.Left, b.event.Name)
		call = func(text string) { u.Text(above.Cell(1, 2, 0), ui.Label(), ui.Highlight, ui.Right, text) }
	} else {
		u.Text(above.Cell(0, 3, layout.Gap), ui.Label(), ui.White, ui.Left, b.event.Name)
	}
	switch {
	case b.bracket.Over():
		champion := b.standings[0]
		call("Champion")
		u.Slab(names, ui.Highlight)
		u.Text(names.Inset(layout.Space, 0), ui.Heading(), ui.Ink, ui.Centre, b.name(champion.Entrant))
		u.Text(below, ui.Small(), ui.White, ui.Centre, b.event.Entrants[champion.Entrant].Deck())
		return
	case b.called == nil:
		u.Slab(names, ui.Raised)
		u.Text(names, ui.Heading(), ui.White, ui.Centre, "No match can be called")
		return
	}
	call(fmt.Sprintf("Up next: %s", b.bracket.Stage(b.called)))
	if then := slices.DeleteFunc(b.bracket.Upcoming(), func(m *bracket.Match) bool { return m == b.called }); len(then) > 0 && !u.Enlarged() {
		u.Text(above.Cell(2, 3, layout.Gap), ui.Label(), ui.White, ui.Right, fmt.Sprintf("Then %s", b.event.Pairing(then[0])))
	}
	u.Text(names, ui.Heading(), ui.White, ui.Centre, "v")
	for side, entrant := range b.called.Entrants {
		plate := names.Cell(side, 2, versusWidth)
		u.Slab(plate, widgets.PlayerColour(side))
		u.Text(plate.Inset(layout.Space, 0), ui.Heading(), ui.Ink, ui.Centre, b.name(entrant))
		u.Text(below.Cell(side, 2, versusWidth), ui.Small(), ui.White, ui.Centre, b.organiser.detail(side))
	}
}

// draw adds the hall and the exhibits to a frame. topOf gives an entrant's first top, if it is at hand.
func (b *board) draw(f *drawlist.Frame, topOf func(entrant int) (loader.Entrant, bool)) {
	b.Viewport.Draw(f)
	if b.event == nil || b.UI.Enlarged() {
		return
	}
	exhibit := func(r ui.Rect, entrant, light int) (shown bool) {
		top, known := topOf(entrant)
		if known {
			b.Viewport.DrawExhibit(f, r, shell.Exhibit(top, light))
		}
		return known
	}
	ends, _ := b.splitHeader(b.frame().header)
	for side, end := range ends {
		if b.bracket.Over() {
			b.Viewport.DrawExhibit(f, end.Square(0.8*end.H), b.Viewport.Scene.Trophy())
		} else if b.called != nil {
			exhibit(end, b.called.Entrants[side], side)
		}
	}
	if !b.onPodium() {
		return
	}
	for place := range podiumPlaces {
		_, stand := podiumStep(b.frame().sheet, place)
		if !exhibit(stand, b.standings[place].Entrant, place) && place == 0 {
			b.Viewport.DrawExhibit(f, stand.Square(0.8*stand.H), b.Viewport.Scene.Trophy())
		}
	}
}

const (
	podiumPlaces = 3
	podiumHeight = 232 // of the highest step
)

// podiumStep returns the step of a place from 0, and the room for a top on it.
func podiumStep(area ui.Rect, place int) (step, stand ui.Rect) {
	const width, topSize = 1020, 208
	column := area.Fitted(width, widgets.PageHeight-200).Cell([...]int{1, 0, 2}[place], podiumPlaces, layout.Space)
	step = column.Foot([...]float64{podiumHeight, 192, 164}[place])
	return step, step.Row(-topSize, topSize).Square(topSize)
}

func (b *board) drawPodium(sheet *ui.Stack) {
	const silver, bronze ui.Colour = 0xC9D2E8FF, 0xD9915BFF
	u := b.UI
	area := sheet.Fill(podiumHeight)
	for place, colour := range [podiumPlaces]ui.Colour{ui.Highlight, silver, bronze} {
		step, _ := podiumStep(area, place)
		card := widgets.Card(u, step, colour)
		s := b.standings[place]
		u.Text(card.Next(ui.TallHeight), ui.Heading(), colour, ui.Centre, [...]string{"1st", "2nd", "3rd"}[place])
		var names []string // those who went out in the same round share the place
		for _, other := range b.standings {
			if other.Place == s.Place {
				names = append(names, b.name(other.Entrant))
			}
		}
		if len(names) > 1 {
			for _, name := range names[:2] {
				u.Text(card.Next(ui.LineHeight+layout.Tight), ui.Strong(), ui.White, ui.Centre, name)
			}
			continue
		}
		u.Text(card.Next(ui.TallHeight), ui.Heading(), ui.White, ui.Centre, names[0])
		record := []string{wording.Plural(s.Wins, "%d win", "%d wins"), wording.Plural(s.Losses, "%d loss", "%d losses"), "points " + points(s)}
		widgets.Remark(u, card.Next(ui.LineHeight), ui.Small(), ui.Muted, ui.Centre, strings.Join(record, " · "))
	}
	b.drawConfetti()
}

func points(s bracket.Standing) string { return strconv.Itoa(s.For) + "–" + strconv.Itoa(s.Against) }

// drawConfetti lets one shower fall down the screen.
func (b *board) drawConfetti() {
	const pieces, size = 120, 10
	u := b.UI
	random := geom.NewRandom(1, 0)
	for i := range pieces {
		x := random.Between(0, u.Screen.W)
		speed := random.Between(110, 220) // points a second
		y := speed*b.age - random.Between(size, u.Screen.H)
		turn := random.Between(2, 5) * b.age // rad
		if y < u.Page().H-size {
			colour := [...]ui.Colour{ui.Highlight, widgets.PlayerColour(0), widgets.PlayerColour(1), ui.White}[i%4]
			u.Slab(ui.Rect{X: x + size*math.Sin(turn/2), Y: y, W: size * math.Abs(math.Cos(turn)), H: size}, colour)
		}
	}
}
