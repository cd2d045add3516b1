package options

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/drawlist"
	"gyre/internal/player/settings"
	"gyre/internal/sim/match"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// explained reserves a row for a setting, and writes a note beside it.
func (s *Settings) explained(rows *ui.Stack, note string) ui.Rect {
	const controlWidth = 560
	u := s.UI
	if u.Enlarged() { // the note goes under its row
		control := rows.Row()
		rows.Skip(-layout.Tight)
		rows.Indent = layout.Space
		rows.Note(note)
		return control
	}
	line := rows.Next(ui.TallHeight).Line(layout.Margin)
	control := line.Next(controlWidth)
	beside := line.Rest()
	u.Paragraph(beside.Middle(u.Height(ui.Small(), note, beside.W)), ui.Small(), ui.Muted, note)
	return control
}

// including adds the current value to a list that lacks it, as when it came from a flag or was typed into the file.
func including[T comparable](offered []T, value T, compare func(a, b T) int) []T {
	if !slices.Contains(offered, value) {
		offered = append(offered, value)
	}
	return slices.SortedFunc(slices.Values(offered), compare)
}

func (s *Settings) showPicture(rows *ui.Stack, now *settings.Settings) {
	u := s.UI
	s.showDisplay(rows, now)
	widgets.Toggle(u, s.explained(rows, "Frames wait for the monitor, so the picture does not tear."), "Vertical sync", &now.VSync)

	caps := including([]int{0, 30, 60, 75, 120, 144, 165, 240, 360}, now.FrameCap, cmp.Compare)
	widgets.Choose(u, s.explained(rows, "Fewer frames spare a battery. The physics stays the same."), "Frame cap", &now.FrameCap, caps, func(rate int) string {
		return widgets.Pick(rate == 0, "None", fmt.Sprintf("%d a second", rate))
	})

	qualities := []drawlist.Quality{drawlist.Automatic, drawlist.Low, drawlist.Medium, drawlist.High}
	stats := s.Machine.Stats()
	note := "Medium adds shadows and glow; high smooths edges."
	if now.Quality == drawlist.Automatic {
		note = fmt.Sprintf("It steps up and down to keep frames smooth. The scene is now drawn at %.0f%% of the window's size.", 100*stats.Detail.Scale)
	}
	widgets.Choose(u, s.explained(rows, note), "Quality", &now.Quality, qualities, func(q drawlist.Quality) string {
		return widgets.Pick(q == drawlist.Automatic, fmt.Sprintf("Automatic: %v", stats.Quality), q.String())
	})

	scales := including([]settings.Percent{settings.SmallestScale, 80, 90, 100, 110, 125, settings.LargestScale}, now.Scale, cmp.Compare)
	widgets.Choose(u, s.explained(rows, "Above 100%, screens are rearranged and scroll."), "Interface scale", &now.Scale, scales, settings.Percent.String)
}

func (s *Settings) showDisplay(rows *ui.Stack, now *settings.Settings) {
	u := s.UI
	monitor := settings.Monitor{Name: "None found", Room: now.Size}
	if len(s.monitors) > 0 {
		monitor = s.monitors[max(0, slices.IndexFunc(s.monitors, func(m settings.Monitor) bool { return m.Name == now.Monitor }))]
	}
	widgets.Toggle(u, s.explained(rows, "It uses the desktop's resolution."), "Full screen", &now.Fullscreen)
	if now.Fullscreen {
		u.Fact(s.explained(rows, "It applies when full screen is off."), "Window size", now.Size.String())
	} else {
		sizes := windowSizes(monitor.Room, now.Size)
		widgets.Choose(u, s.explained(rows, "Dragging the window's edge sets it too."), "Window size", &now.Size, sizes, settings.Size.String)
	}
	if len(s.monitors) < 2 {
		u.Fact(s.explained(rows, "Only one monitor is connected."), "Monitor", monitor.Name)
	} else if widgets.Choose(u, s.explained(rows, "The game moves to it."), "Monitor", &monitor, s.monitors, func(m settings.Monitor) string { return m.Name }) {
		now.Monitor = monitor.Name
	}
}

// windowSizes returns the common window sizes that fit the monitor, and the current size.
func windowSizes(room, present settings.Size) []settings.Size {
	var sizes []settings.Size
	for _, height := range [...]int{360, 540, 720, 900, 1080, 1440, 2160} {
		size := settings.Size{Width: height * 16 / 9, Height: height}
		if size.Width <= room.Width && size.Height <= room.Height {
			sizes = append(sizes, size)
		}
	}
	return including(sizes, present, func(a, b settings.Size) int { return cmp.Or(a.Width-b.Width, a.Height-b.Height) })
}

func (s *Settings) showSound(rows *ui.Stack, now *settings.Settings) {
	u := s.UI
	slide := func(label, note string, percent *settings.Percent) {
		field := blueprint.Field{Label: label, Unit: "%", Max: 100, Step: 5, Whole: true}
		value := float64(*percent)
		widgets.Knob(u, s.explained(rows, note), blueprint.Knob{Field: field, Value: &value})
		*percent = settings.Percent(math.Round(value))
	}
	slide("Volume", widgets.Pick(s.Machine.Silent(), "There is no sound device. The game looks for one again when it next starts.", "Of everything."), &now.Volume)
	slide("Effects", "The hum of the tops, the hits and the menus.", &now.Effects)
	slide("Music", "Each venue has its own, which builds with the score.", &now.Music)
	slide("Crowd", "The people watching, and the sounds of the place.", &now.Crowd)
	widgets.Toggle(u, s.explained(rows, "Silence, with the volumes kept as they are."), "Mute", &now.Mute)
	assist := fmt.Sprintf("Every person launches at a steady %.0f%%, with no timing.", 100*match.AssistPull)
	widgets.Toggle(u, s.explained(rows, assist), "Launch assist", &now.Assist)
	slide("Camera shake", "How hard a hit jolts the picture, and how long the biggest hold it.", &now.Shake)
	slide("Flashes", "How brightly a hit or a burst flares. Sparks and rings stay.", &now.Flashes)
}
