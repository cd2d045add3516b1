package app

import (
	"log/slog"
	"slices"
	"time"

	"gyre/internal/app/platform"
	"gyre/internal/drawlist"
	"gyre/internal/view/governor"
	"gyre/render"
)

// governed is the renderer under the quality setting. While that is automatic it times each frame, and draws the next
// at the step that the governor chooses.
type governed struct {
	*render.Renderer
	window *platform.Window
	log    *slog.Logger

	// live is set while frames run by the wall clock. A scripted game never steps, so that it is repeatable.
	live     bool
	ladder   []governor.Step
	governor *governor.Governor // nil unless the quality is automatic
	drawnAt  time.Time
}

// choose puts a quality setting into effect. If the driver refuses its shaders, nothing changes.
func (g *governed) choose(quality drawlist.Quality) error {
	if quality == drawlist.Automatic && g.governor != nil {
		return nil
	}
	if err := g.SetQuality(quality); err != nil {
		return err
	}
	g.SetDetail(drawlist.Detail{})
	g.governor = nil
	if quality == drawlist.Automatic { // it starts from the renderer's own guess
		g.ladder = governor.Ladder()
		guess := g.Stats().Quality
		g.governor = governor.New(governor.Costs(), slices.IndexFunc(g.ladder, func(s governor.Step) bool { return s.Quality == guess }))
	}
	return nil
}

// Upload implements engine.Renderer. A frame that loads says nothing of what the scene costs.
func (g *governed) Upload(u drawlist.Upload) {
	g.Renderer.Upload(u)
	if g.governor != nil {
		g.governor.Interrupt()
	}
}

// Draw implements engine.Renderer.
func (g *governed) Draw(f *drawlist.Frame) {
	if g.live && g.governor != nil {
		g.govern(f)
	}
	g.Renderer.Draw(f)
}

func (g *governed) govern(f *drawlist.Frame) {
	now := time.Now()
	last := governor.Frame{Interval: now.Sub(g.drawnAt), Work: g.Stats().SceneTime}
	g.drawnAt = now
	if len(f.Solids) == 0 {
		g.governor.Interrupt()
		return
	}
	if !g.governor.Observe(last, g.window.Period()) {
		return
	}
	step := g.ladder[g.governor.Step()]
	if err := g.SetQuality(step.Quality); err != nil {
		g.log.Warn("the automatic quality has stopped", "cause", err)
		g.governor = nil
		return
	}
	g.SetDetail(step.Detail)
	g.log.Info("automatic quality", "preset", step.Quality, "scale", step.Detail.Scale, "effects_off", int(step.Detail.Effects),
		"frame", last.Interval.Round(time.Millisecond/10), "scene", last.Work.Round(time.Millisecond/10))
}
