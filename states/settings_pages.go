package states

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gyre/internal/blueprint"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/settings"
	"gyre/internal/ui"
)

// explained hands out a setting's row, with a note beside it.
func (s *settingsScreen) explained(card *rows, note string) ui.Rect {
	row := card.next(52)
	beside := row.Column(584, row.W-584)
	s.ui.Paragraph(beside.Centred(beside.W, s.ui.Height(ui.Small(), note, beside.W)), ui.Small(), ui.Muted, note)
	return row.Column(0, 560).Inset(0, 3)
}

// including adds a value that is not on offer, such as one from a flag or typed into the file.
func including[T comparable](offered []T, value T, compare func(a, b T) int) []T {
	if !slices.Contains(offered, value) {
		offered = append(offered, value)
	}
	return slices.SortedFunc(slices.Values(offered), compare)
}

func (s *settingsScreen) showPicture(card *rows, now *settings.Settings) {
	u, monitor := s.ui, settings.Monitor{Name: "None found", Room: now.Size}
	if len(s.monitors) > 0 {
		monitor = s.monitors[max(0, slices.IndexFunc(s.monitors, func(m settings.Monitor) bool { return m.Name == now.Monitor }))]
	}
	toggle(u, s.explained(card, "It uses the desktop's resolution."), "Full screen", &now.Fullscreen)
	if now.Fullscreen {
		u.Fact(s.explained(card, "It applies when full screen is off."), "Window size", now.Size.String())
	} else {
		choose(u, s.explained(card, "Dragging the window's edge sets it too."), "Window size", &now.Size, windowSizes(monitor.Room, now.Size), settings.Size.String)
	}
	if row := s.explained(card, map[bool]string{false: "Only one monitor is connected.", true: "The game moves to it."}[len(s.monitors) > 1]); len(s.monitors) < 2 {
		u.Fact(row, "Monitor", monitor.Name)
	} else if choose(u, row, "Monitor", &monitor, s.monitors, func(m settings.Monitor) string { return m.Name }) {
		now.Monitor = monitor.Name
	}
	toggle(u, s.explained(card, "Frames wait for the monitor, so the picture does not tear."), "Vertical sync", &now.VSync)
	caps := including([]int{0, 30, 60, 75, 120, 144, 165, 240, 360}, now.FrameCap, cmp.Compare)
	choose(u, s.explained(card, "Fewer frames spare a battery. The physics stays the same."), "Frame cap", &now.FrameCap, caps, func(rate int) string {
		if rate == 0 {
			return "None"
		}
		return fmt.Sprint(rate, " a second")
	})
	choose(u, s.explained(card, "Medium adds shadows and glow; high smooths edges."), "Quality", &now.Quality,
		[]draw.Quality{draw.Automatic, draw.Low, draw.Medium, draw.High}, func(q draw.Quality) string {
			if q == draw.Automatic {
				return "Automatic: " + s.preferences.machine.Stats().Quality.String()
			}
			return q.String()
		})
	scales := including([]settings.Percent{settings.SmallestScale, 80, 90, 100}, now.Scale, cmp.Compare)
	choose(u, s.explained(card, "At 100% it is as large as the window holds."), "Interface scale", &now.Scale, scales, settings.Percent.String)
}

// windowSizes is the usual ones that fit, with the present one.
func windowSizes(room, present settings.Size) []settings.Size {
	var sizes []settings.Size
	for _, height := range [...]int{360, 540, 720, 900, 1080, 1440, 2160} {
		if size := (settings.Size{Width: height * 16 / 9, Height: height}); size.Width <= room.Width && size.Height <= room.Height {
			sizes = append(sizes, size)
		}
	}
	return including(sizes, present, func(a, b settings.Size) int { return cmp.Or(a.Width-b.Width, a.Height-b.Height) })
}

func (s *settingsScreen) showSound(card *rows, now *settings.Settings) {
	slide := func(label, note string, percent *settings.Percent) {
		field, value := blueprint.Field{Label: label, Unit: "%", Max: 100, Step: 5, Whole: true}, float64(*percent)
		s.slide(s.explained(card, note), field, field, &value, ui.White)
		*percent = settings.Percent(math.Round(value))
	}
	overall := "Of everything."
	if s.preferences.machine.Silent() {
		overall = "There is no sound device. The game looks for one again when it next starts."
	}
	slide("Volume", overall, &now.Volume)
	slide("Effects", "The hum of the tops, the hits and the menus.", &now.Effects)
	slide("Music", "The loop behind the menus and the battles.", &now.Music)
	toggle(s.ui, s.explained(card, "Silence, with the volumes kept as they are."), "Mute", &now.Mute)
	toggle(s.ui, s.explained(card, fmt.Sprintf("Every person launches at a steady %.0f%%, with no timing.", 100*match.AssistPull)), "Launch assist", &now.Assist)
	slide("Camera shake", "How hard a hit jolts the picture.", &now.Shake)
	slide("Flashes", "How brightly a hit or a burst flares. Sparks and rings stay.", &now.Flashes)
}
