package shell

import (
	"fmt"
	"log/slog"
	"slices"
	"time"

	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/base/logging"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/model/mesh"
	"gyre/internal/view/layout"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/physics"
	"gyre/units"
)

// The debug overlay's stages, which F3 steps through.
const (
	debugOff = iota
	debugOutlines
	debugWireframe
	debugStages
)

// DebugOverlay shows what collides, the frame's figures and the log, over any screen.
type DebugOverlay struct {
	stage     int
	frameTime time.Duration // smoothed
}

// Update works the overlay's key, and reports whether it is on. Call it in every frame.
func (d *DebugOverlay) Update(tick engine.Tick) (on bool) {
	d.frameTime += (tick.Delta - d.frameTime) / 8
	if tick.Input.Pressed(input.Anyone, input.Debug) {
		d.stage = (d.stage + 1) % debugStages
	}
	return d.stage != debugOff
}

// Draw adds the overlay to a frame. The viewport is nil during loading.
func (d *DebugOverlay) Draw(f *drawlist.Frame, u *ui.UI, viewport *Viewport, stats drawlist.Stats, log []logging.Line) {
	f.Wireframe = d.stage == debugWireframe
	view := viewport.Shown()
	contacts := 0
	if view.World != nil {
		contacts = drawCollisions(viewport.Scene, f, view)
	}
	drawLog(u, append([]logging.Line{
		{Text: fmt.Sprintf("frame %.1f ms · %d steps · %d contacts", 1e3*d.frameTime.Seconds(), view.Steps, contacts)},
		{Text: fmt.Sprintf("%v quality · %d draw calls · %d GL objects", stats.Quality, stats.DrawCalls, stats.Objects)},
		{Text: fmt.Sprintf("scene %.1f ms on the GPU · %.0f%% size", 1e3*stats.SceneTime.Seconds(), 100*stats.Detail.Scale)},
		{Text: "F3: outlines, then wireframe, then off"},
		{},
	}, log...))
}

func drawLog(u *ui.UI, lines []logging.Line) {
	const (
		width       = 480
		pitch       = 20
		figureLines = 5 // before the log
	)
	u.Fade(1)
	top := u.Unenlarged(168)
	if room := max(figureLines, int((u.Page().H-top-2*layout.Gap)/pitch)); len(lines) > room { // the oldest of the log give way
		lines = slices.Delete(lines, figureLines, figureLines+len(lines)-room)
	}
	panel := ui.Rect{X: layout.Margin, Y: top, W: width, H: pitch*float64(len(lines)) + 2*layout.Gap}
	u.Box(panel, ui.Ink.Alpha(0.8))
	rows := panel.Inset(layout.Gap, layout.Gap).Stack(0)
	for _, line := range lines {
		colour := ui.White
		if line.Level >= slog.LevelError {
			colour = ui.Danger
		} else if line.Level >= slog.LevelWarn {
			colour = ui.Highlight
		}
		u.Text(rows.Next(pitch), ui.Small(), colour, ui.Left, line.Text)
	}
}

func drawCollisions(s *scene.Scene, f *drawlist.Frame, view *View) (contacts int) {
	for _, top := range view.World.Beyblades() {
		drawOutline(s, f, top.Body, view.World.Interpolation())
	}
	for _, e := range view.Now.Events {
		if e.Impulse > 0 {
			contacts++
			s.Line(f, e.Point, e.Point.Plus(0.01+float64(e.Impulse), e.Normal), mesh.Hex(0xFF3050))
		}
	}
	return contacts
}

// drawOutline shows what collides: the blade's outline at its true angle, the rim, and the axis down to the tip.
func drawOutline(s *scene.Scene, f *drawlist.Frame, body *physics.Body, t units.Ratio) {
	if body.Burst() {
		return
	}
	pose := body.Pose(t)
	spec := body.Spec()
	centre, axis := geom.Of(pose.Origin), geom.Of(pose.Axis)
	loop := func(ring physics.Ring, outline *physics.Outline, colour mesh.Colour) {
		const points = 96
		point := func(i int) geom.Vec {
			bearing := units.Angle(geom.Tau * float64(i) / points)
			out := geom.Of(pose.Reference).Turn(axis, float64(pose.Phase+bearing))
			return centre.Plus(float64(ring.Height), axis).Plus(float64(ring.Radius-outline.Inset(bearing)), out)
		}
		for i := range points {
			s.Line(f, point(i), point(i+1), colour)
		}
	}
	loop(spec.Blade.Ring, spec.Blade.Outline, mesh.Hex(0x40FF70))
	loop(spec.Rim, nil, mesh.Hex(0xFFD23F))
	s.Line(f, centre.Plus(-float64(spec.Tip.Offset+spec.Tip.Depth), axis), centre.Plus(0.03, axis), mesh.Hex(0xFFFFFF))
}
