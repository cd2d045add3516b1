// Package hud is what is drawn over a round, whether it is being played or watched.
package hud

import (
	"fmt"
	"strconv"

	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Board is a card for each top, and the score.
type Board struct {
	UI         *ui.UI
	Names      []string // of the tops
	Players    []string
	Sides      []string // what each seat scores for, if that is not its top
	MatchPoint bool     // any finish could end the match
	Target     int      // 0 where there is none
	Arcade     bool
	Winner     int // once the round is decided
	// FootRoom is the height in points, over the strip of prompts, that call-outs must leave free.
	FootRoom float64
	// SignatureKeys names each person's signature button. It is empty for the computer, and in a replay.
	SignatureKeys [moment.MaxTops]string

	OnePiece [moment.MaxTops]bool // such a top has no lock to show

	costs [moment.MaxTops]cost
}

// cost is the spin that a move has just taken from a top.
type cost struct {
	spin  units.Spin
	cause moment.EventKind
	left  float64 // s for which it stays up
}

// costShown is how long a cost stays up, in seconds.
const costShown = 0.9

// Update takes a frame's moment.
func (b *Board) Update(now *moment.Moment, elapsed float64) {
	for i := range b.costs {
		b.costs[i].left = max(0, b.costs[i].left-elapsed)
	}
	for _, e := range now.Events {
		if e.Cost == 0 || e.Top < 0 {
			continue
		}
		latest := cost{spin: e.Cost, cause: e.Kind, left: costShown}
		if before := b.costs[e.Top]; before.fresh() { // costs that follow closely add up, under the larger one's name
			latest.cause = widgets.Pick(before.spin > latest.spin, before.cause, latest.cause)
			latest.spin += before.spin
		}
		b.costs[e.Top] = latest
	}
}

func (c cost) fresh() bool { return c.left >= costShown/2 }

// Duel reports whether there are at most two tops, which leaves room for full cards.
func (b *Board) Duel() bool { return len(b.Names) <= 2 }

// CardArea is the corner that a seat's card takes in a duel, or its share of the width in a melee.
func (b *Board) CardArea(seat int) ui.Rect {
	const (
		width        = 368
		pureHeight   = 104
		arcadeHeight = 132
		meleeWidth   = 216
		meleeHeight  = 80
	)
	const enlargedPure, enlargedArcade = 70, 92 // at 150% they cover as much of the screen's height as the usual ones do
	u := b.UI
	screen := u.Screen
	if b.Duel() {
		height := widgets.Pick(b.Arcade, u.Size(arcadeHeight, enlargedArcade), u.Size(pureHeight, enlargedPure))
		row := screen.Inset(u.Size(layout.Margin, layout.Gap), u.Size(layout.Space, layout.Tight)).Head(height)
		return row.Edge(seat == 1, 0, min(width, (row.W-b.captionWidth())/2-layout.Gap))
	}
	seats := len(b.Names)
	row := screen.Inset(u.Size(layout.Space, layout.Tight), u.Size(layout.Gap+layout.Tight, layout.Tight)).Head(u.Size(meleeHeight, meleeHeight-layout.Tight))
	return row.Centred(min(row.W, meleeWidth*float64(seats)), row.H).Cell(seat, seats, u.Size(layout.Gap, layout.Tight))
}

// captionWidth is that of the words under the score.
func (b *Board) captionWidth() float64 { return b.UI.Size(216, 160) }

// DrawCards shows each top's state.
func (b *Board) DrawCards(now *moment.Moment) {
	for seat := range now.Tops {
		if b.Duel() {
			b.drawDuelCard(now, seat)
		} else {
			b.drawMeleeCard(now, seat)
		}
	}
}

// DrawScore shades the top of the screen, and shows the round, its clock and, in a duel, the score.
func (b *Board) DrawScore(now *moment.Moment) {
	const shadeHeight, scoreWidth = 168, 168
	u := b.UI
	u.Fade(1)
	u.Gradient(u.Screen.Head(u.Unenlarged(shadeHeight)), ui.Ink.Alpha(0.92), ui.Ink.Alpha(0), true)
	above := b.CardArea(0)
	if b.Duel() {
		above = u.Screen.Row(above.Y, u.Unenlarged(ui.LargeHeight)).Centred(u.Unenlarged(scoreWidth), u.Unenlarged(ui.LargeHeight))
		u.Slab(above, ui.Panel)
		u.Slab(above.Centred(2, u.Unenlarged(ui.CompactHeight)), ui.Muted)
		for seat := range now.Tops {
			u.Text(above.Cell(seat, 2, 0), ui.Heading(), widgets.PlayerColour(seat), ui.Centre, strconv.Itoa(now.Tops[seat].Score))
		}
	}
	text := fmt.Sprintf("Round %d", now.Round)
	if b.Target > 0 {
		text = fmt.Sprintf(widgets.Pick(u.Enlarged(), "Round %d · to %d", "Round %d · first to %d"), now.Round, b.Target)
	}
	caption := u.Screen.Row(above.Bottom()+layout.Tight, ui.LineHeight).Centred(b.captionWidth(), ui.LineHeight)
	clock := caption.Row(caption.H+layout.Tight, ui.LineHeight)
	if u.Enlarged() && !b.Duel() && now.Phase == moment.Battle { // side by side, they keep out of the stadium
		caption.X -= caption.W/2 + layout.Tight
		clock = caption.Column(caption.W+layout.Gap, caption.W)
	}
	if b.MatchPoint && now.Phase != moment.Decided {
		u.KeyCap(caption, ui.Highlight, "Match point")
	} else {
		u.Slab(caption, ui.Ink)
		u.Text(caption, ui.Label(), ui.Muted, ui.Centre, text)
	}
	b.drawClock(now, clock)
}

// beaten reports whether a top has lost. It is false for a winner that has since run down.
func (b *Board) beaten(now *moment.Moment, seat int) bool {
	return now.Tops[seat].Finish != moment.Spinning && (now.Phase != moment.Decided || b.Winner != seat)
}

func finishWord(f moment.Finish) string {
	return [...]string{moment.Spin: "Stopped", moment.Out: "Out", moment.Burst: "Burst"}[f]
}
