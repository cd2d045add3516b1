package states

import (
	"fmt"
	"log/slog"
	"time"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/geom"
	"gyre/internal/input"
	"gyre/internal/logbook"
	"gyre/internal/mesh"
	"gyre/internal/scene"
	"gyre/internal/services"
	"gyre/internal/ui"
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

// debugOverlay shows what collides, the frame's figures and the log, over any screen.
type debugOverlay struct {
	stage     int
	frameTime time.Duration // smoothed
}

func (d *debugOverlay) update(tick engine.Tick, frame *draw.Frame, s *services.Services, t *theatre) {
	d.frameTime += (tick.Delta - d.frameTime) / 8
	if tick.Input.Pressed(input.Anyone, input.Debug) {
		d.stage = (d.stage + 1) % debugStages
	}
	if d.stage == debugOff {
		return
	}
	u, stats, steps, contacts := s.UI, s.Machine.Stats(), 0, 0
	frame.Wireframe = d.stage == debugWireframe
	if t != nil && t.match != nil {
		steps = t.steps
		for _, top := range t.match.World().Beyblades() {
			drawOutline(t.scene, frame, top.Body, t.match.World().Interpolation())
		}
		for _, e := range t.now.Events {
			if e.Impulse > 0 {
				contacts++
				t.scene.Line(frame, e.Point, e.Point.Plus(0.01+float64(e.Impulse), e.Normal), mesh.Hex(0xFF3050))
			}
		}
	}
	lines := append([]logbook.Line{
		{Text: fmt.Sprintf("frame %.1f ms · %d steps · %d contacts", 1e3*d.frameTime.Seconds(), steps, contacts)},
		{Text: fmt.Sprintf("%v quality · %d draw calls · %d GL objects", stats.Quality, stats.DrawCalls, stats.Objects)},
		{Text: "F3: outlines, then wireframe, then off"}, {},
	}, s.Recent()...)
	u.Fade(1)
	panel := ui.Rect{X: 24, Y: 168, W: 480, H: 20*float64(len(lines)) + 16}
	u.Box(panel, ui.Ink.Alpha(0.8))
	for i, line := range lines {
		colour := ui.White
		if line.Level >= slog.LevelError {
			colour = ui.Danger
		} else if line.Level >= slog.LevelWarn {
			colour = ui.Highlight
		}
		u.Text(panel.Inset(8, 8).Row(20*float64(i), 20), ui.Small(), colour, ui.Left, line.Text)
	}
}

// drawOutline shows what collides: the blade's outline at its true angle, the rim, and the axis down to the tip.
func drawOutline(s *scene.Scene, f *draw.Frame, body *physics.Body, t units.Ratio) {
	if body.Burst() {
		return
	}
	pose, spec := body.Pose(t), body.Spec()
	centre, axis := geom.Of(pose.Position), geom.Of(pose.Axis)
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
