package hud

import (
	"fmt"
	"math"

	"gyre/internal/sim/moment"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/widgets"
)

// drawSignature is a duel card's last row: the signature's name, and the meter that pays for it.
func (b *Board) drawSignature(r ui.Rect, top *moment.Top, seat int) {
	const nameWidth, barHeight = 72, 12
	u := b.UI
	ready := top.Meter == 1
	line := r.Line(layout.Gap)
	lit := ready || top.Stage != moment.Stowed
	u.Text(line.Next(nameWidth), ui.Label(), widgets.Pick(lit, ui.Highlight, ui.Muted), ui.Left, wording.Signature(top.Signature).Name)
	if key := b.SignatureKeys[seat]; ready && key != "" {
		u.KeyCap(line.Last(u.KeyWidth(key)+layout.Margin), ui.Highlight, key)
	}
	b.drawMeter(line.Rest().Middle(barHeight), top, seat)
}

// drawMeter shows the meter in two halves, since one half buys a rescue.
// While the signature is out, it shows the time that is left of that instead.
func (b *Board) drawMeter(r ui.Rect, top *moment.Top, seat int) {
	const seam = 4
	u := b.UI
	switch top.Stage {
	case moment.Deploying:
		u.Bar(r, 1, ui.White)
	case moment.Deployed:
		u.Bar(r, float64(1-top.StageProgress), ui.White)
	default:
		colour := widgets.Pick(top.Meter == 1, ui.Highlight, widgets.PlayerColour(seat))
		line := r.Line(seam)
		first := float64(top.Meter / moment.RescueMeter)
		second := float64((top.Meter - moment.RescueMeter) / (1 - moment.RescueMeter))
		u.Bar(line.Next(r.W*float64(moment.RescueMeter)), min(1, first), colour)
		u.Bar(line.Rest(), max(0, second), colour)
	}
}

// DrawSpinArrow draws a curved arrow that turns as a top does when it is seen from above.
func DrawSpinArrow(u *ui.UI, r ui.Rect, clockwise bool, colour ui.Colour) {
	const (
		points    = 14
		sweep     = 1.5 * math.Pi
		thickness = 2
		barb      = 0.55 // of the radius
	)
	radius := min(r.W, r.H) / 2
	mirror := widgets.Pick(clockwise, 1.0, -1.0)
	at := func(angle, distance float64) ui.Point {
		return ui.Point{X: r.X + r.W/2 + mirror*distance*math.Cos(angle), Y: r.Y + r.H/2 + distance*math.Sin(angle)}
	}
	var arc [points]ui.Point
	for i := range arc {
		arc[i] = at(sweep*float64(i)/(points-1), radius)
	}
	u.Stroke(arc[:], thickness, colour)
	u.Stroke([]ui.Point{at(sweep-0.15, radius*(1+barb)), at(sweep+0.3, radius), at(sweep-0.4, radius*(1-barb))}, thickness, colour)
}

// drawClock shows the time that is left in the round or, while the gates are shut, the time until they open.
func (b *Board) drawClock(now *moment.Moment, r ui.Rect) {
	const closing = 10 // s, from which the clock is red
	if now.Phase != moment.Battle {
		return
	}
	u := b.UI
	left := int(math.Ceil(float64(now.TimeLeft())))
	text := fmt.Sprintf("%d:%02d", left/60, left%60)
	colour := widgets.Pick(left <= closing, ui.Danger, ui.White)
	if now.Arcade && now.Clock < moment.GateTime {
		text = fmt.Sprintf("Gates open in %.0f", math.Ceil(float64(moment.GateTime-now.Clock)))
		colour = ui.Highlight
	}
	r = r.Centred(u.Width(ui.Label(), text)+2*layout.Space, r.H)
	u.Slab(r, ui.Ink)
	u.Text(r, ui.Label(), colour, ui.Centre, text)
}
