package states

import (
	"strconv"

	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/ui"
)

// drawSmallCard is a top's card in a melee, where all must share the width of the screen.
func (b *board) drawSmallCard(u *ui.UI, r ui.Rect, now *moment.Moment, seat int) {
	top, colour := &now.Tops[seat], playerColour(seat)
	inner := b.drawName(u, r, now, seat)
	if b.beaten(now, seat) {
		u.Text(inner.Row(46, 22), ui.Label(), ui.Danger, ui.Left, finishWord(top.Finish))
		return
	}
	if b.flashes[seat].flash > costFlash/2 {
		colour = ui.White
	}
	u.Bar(inner.Row(50, 10), float64(top.Spin.Abs()/match.FullSpin), colour)
	drawLock(u, inner.Row(66, 6).Cell(0, 2, 8), top.Wear)
	if b.arcade {
		u.Bar(inner.Row(66, 6).Cell(1, 2, 8), float64(top.DashCharge), chargeColour(top.DashCharge))
	}
}

// drawName is a small card with its number, score and name. It returns the room inside.
func (b *board) drawName(u *ui.UI, r ui.Rect, now *moment.Moment, seat int) ui.Rect {
	u.Card(r, playerColour(seat))
	inner := r.Inset(12, 0)
	head := inner.Row(6, 22)
	u.Text(head, ui.Label(), playerColour(seat), ui.Left, strconv.Itoa(seat+1))
	u.Text(head.Column(16, head.W-36), ui.Small(), ui.Muted, ui.Left, b.who[seat])
	u.Text(head, ui.Strong(), ui.Highlight, ui.Right, strconv.Itoa(now.Tops[seat].Score))
	u.Text(inner.Row(26, 22), ui.Small(), ui.White, ui.Left, b.names[seat])
	return inner
}
