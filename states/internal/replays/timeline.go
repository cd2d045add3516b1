package replays

import (
	"fmt"

	"gyre/internal/sim/replay"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// controlsHeight is that of the band at the foot of the viewer. It leaves a line under the controls for the free camera's advice.
const controlsHeight = 100

// How far a press on the timeline goes.
const (
	pausedSeek  units.Time = 0.1
	playingSeek units.Time = 2
)

// showControls reports whether they moved the replay to another place.
func (v *Viewer) showControls() (jumped bool) {
	const (
		buttonWidth = 144
		gap         = layout.Gap + layout.Tight
	)
	u := v.UI
	p := v.playback
	band := u.Page().Foot(controlsHeight)
	u.Box(band, ui.Ink.Alpha(0.7))
	line := band.Inset(layout.Margin, gap).Head(ui.ButtonHeight).Line(gap)
	if u.Button(line.Next(buttonWidth), widgets.Pick(v.paused, "Play", "Pause"), true) {
		v.paused = !v.paused
		if p.Time >= p.Length() {
			p.Seek(0)
			v.paused = false
			jumped = true
		}
	}
	speed := line.Last(widgets.ButtonWidth)
	a := u.Scrubber(line.Rest(), "Timeline", fmt.Sprintf("%s / %s", clock(p.Time), clock(p.Length())), v.drawTimeline)
	switch {
	case a.Dragged:
		p.Seek(p.Length() * units.Time(a.Share))
	case a.Steps != 0 && v.paused:
		p.Seek(p.Time + pausedSeek*units.Time(a.Steps))
	case a.Steps != 0:
		p.Seek(p.Time + playingSeek*units.Time(a.Steps))
	}
	widgets.Speed(u, speed, &v.speed)
	return jumped || a.Dragged || a.Steps != 0
}

// drawTimeline marks each big hit in gold, and each finish in its winner's colour.
func (v *Viewer) drawTimeline(track ui.Rect, glow float64) {
	const (
		thickness    = 4
		hitHeight    = 12
		finishSize   = 14
		handleHeight = 38
	)
	u := v.UI
	p := v.playback
	played := track.W * float64(p.Time/p.Length())
	u.Box(track.Middle(thickness), ui.Ink)
	u.Box(track.Middle(thickness).Start(played), ui.Muted)

	perSample := track.W / float64(p.Length()*replay.SampleRate)
	start := 0      // the round's first sample
	freeFrom := 0.0 // hits that are closer than a mark's width share it
	for _, round := range p.Rounds {
		for _, hit := range round.Hits {
			if x := perSample * float64(start+hit); x >= freeFrom {
				u.Box(track.Middle(hitHeight).Column(x, 1), ui.Highlight)
				freeFrom = x + 2
			}
		}
		colour := ui.White
		if round.Winner >= 0 {
			colour = widgets.PlayerColour(round.Winner)
		}
		u.Slab(track.Middle(finishSize).Column(perSample*float64(start+round.Decided)-finishSize/2, finishSize), colour)
		start += round.Samples
	}
	u.Slab(track.Middle(handleHeight).Column(played-thickness/2, thickness), ui.White.Mix(ui.Highlight, glow))
}
