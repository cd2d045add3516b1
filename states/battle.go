package states

import (
	"fmt"
	"slices"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/moment"
	"gyre/internal/pilot"
	"gyre/internal/save"
	"gyre/internal/session"
	"gyre/internal/ui"
	"gyre/internal/wording"
	"gyre/units"
)

// What follows a finish, in seconds at normal speed.
const (
	slowMotionEnds = 1.9
	skippableAfter = 0.9 // so that a player who is still pressing skips nothing
	cardAfter      = 2.7
	demoCardEnds   = 6
)

const (
	slowMotion = 0.16
)

// battle is a round from the launch to the card that sums it up.
type battle struct {
	matchScreen
	decided float64 // s since the finish
	hurried bool
	hint    float64 // s for which the advice on dashing stays up
	card    *roundCard
}

func (b *battle) Update(tick engine.Tick) engine.Transition {
	if transition := b.strip(tick, b.prompts); transition != engine.Stay() {
		return transition
	}
	elapsed := frameSeconds(tick)
	if b.now.Phase != moment.Decided {
		b.fight(tick, elapsed)
		return engine.Stay()
	}
	if b.decided == 0 {
		r := b.game.LastResult()
		b.bench.log.Info("round", "number", b.now.Round, "finish", r.Finish, "winner", r.Winner+1, "points", r.Points(), "time", r.Duration)
		b.count()
	}
	b.decided += max(elapsed*float64(b.speed), 1e-9)
	b.play(tick, units.Ratio(geom.Lerp(slowMotion, 1, geom.Smoothstep(0.6*slowMotionEnds, slowMotionEnds, b.decided))), true)

	skipped := b.decided > skippableAfter && !b.ui.Pointing() && tick.Input.Pressed(input.Anyone, input.Confirm)
	switch {
	case b.card != nil:
		if b.card.show(b.ui, elapsed) || b.demo != nil && b.decided > demoCardEnds {
			b.goesOn = !b.run.Over()
			return b.afterRound()
		}
	case b.decided > cardAfter || skipped:
		b.card = newRoundCard(b.playing)
		b.ui.Refresh()
		b.bench.log.Info("round card")
	}
	return engine.Stay()
}

func (b *battle) fight(tick engine.Tick, elapsed float64) {
	pace := units.Ratio(1)
	if b.hurried = b.run.Hurried(); b.hurried {
		pace = session.FastForward
	}
	b.play(tick, pace, b.ui.Pointing())

	b.hint -= elapsed
	for _, e := range b.now.Events {
		switch {
		case e.Top < 0 || b.pilots[e.Top] == nil || b.lesson != nil:
		case e.Kind == moment.Dash:
			if b.hint = 0; !b.bench.editor.File.Progress.Dashed {
				b.bench.editor.Change(func(p *save.Profile) { p.Progress.Dashed = true })
			}
		// Most likely it was a tap that was meant as a dash. A guest may be new, whatever the profile says.
		case e.Kind == moment.Feint && (!b.bench.editor.File.Progress.Dashed || b.people() > 1 && b.now.Round == 1):
			b.hint = 3
		}
	}
}

func (b *battle) prompts(strip *ui.Strip, p *pilot.Pilot, colour ui.Colour) {
	if b.run.Spectating(slices.Index(b.pilots, p)) {
		strip.Add(p.Source, input.Confirm, "Hold: fast-forward", colour)
		return
	}
	strip.Add(p.Source, input.Up, "Steer", colour)
	strip.Add(p.Source, input.Confirm, "Hold: dash", colour)
	strip.Add(p.Source, input.Brace, "Brace", colour)
}

// Init leaves the pilots armed, since the launch has just been made.
func (b *battle) Init() error { return nil }

func (b *battle) Draw(f *draw.Frame) {
	b.drawMatch(f)
	b.board.drawCards(b.ui, &b.now)
	if b.now.Phase != moment.Decided {
		b.drawLesson(0)
	}
	u := b.ui
	low := u.Screen.H - ui.StripHeight - 56
	switch {
	case b.card != nil:
	case b.now.Phase == moment.Decided:
		r, margin := b.game.LastResult(), ""
		if r.Photo {
			margin = fmt.Sprintf("  ·  by %.1f rpm", r.Margin.RPM())
		}
		drawBanner(u, 0, geom.Smoothstep(0, 0.2, b.decided), wording.Ending(r.Ending()), r.Winner, r.Points(), b.names(), margin)
	case b.now.Clock < 0.4:
		u.Fade(5 * float64(0.4-b.now.Clock))
		shout(u, callRow(u), ui.Highlight, "Go!")
	case b.hurried:
		u.Notice(low, "Fast-forward ×4")
	case b.hint > 0:
		u.Notice(low, "That was a feint. To dash, keep holding until the ring closes on your top.")
	}
	u.Fade(1)
}

// drawBanner slides a finish in, so far above the foot of the screen and clear of the slow motion.
func drawBanner(u *ui.UI, above, arrived float64, title string, winner, points int, names []string, margin string) {
	colour, detail := ui.White, "No points; the round is played again"
	if winner >= 0 {
		colour, detail = playerColour(winner), fmt.Sprintf("%s  +%d%s", names[winner], points, margin)
	}
	band := u.Screen.Row(u.Screen.H-ui.StripHeight-164-above, 104).Centred(u.Width(ui.Banner(), title)+128, 104)
	band.X -= 200 * (1 - arrived)
	u.Fade(arrived)
	u.Slab(band, ui.Ink.Alpha(0.88))
	u.Slab(band.Column(0, 16), colour)
	u.Slab(band.Edge(true, 0, 16), colour)
	u.Text(band, ui.Banner(), ui.White, ui.Centre, title)
	line := band.Row(band.H+4, 40).Centred(u.Width(ui.Strong(), detail)+64, 40)
	u.Slab(line, colour)
	u.Text(line, ui.Strong(), ui.Ink, ui.Centre, detail)
}
