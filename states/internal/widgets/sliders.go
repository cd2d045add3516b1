package widgets

import (
	"cmp"
	"slices"
	"strings"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
)

// Slider is a row for a field, whose range spans the track. limits may be narrower than the field.
func Slider(u *ui.UI, r ui.Rect, field, limits blueprint.Field, value *float64, ink ui.Colour) (changed bool) {
	was := *value
	if field.Words != nil {
		index := int(was)
		changed = u.Chooser(r, field.Label, field.Format(was), &index, len(field.Words))
		*value = float64(index)
		return changed
	}
	a := u.Slider(r, field.Label, field.Format(was), ink, func(track ui.Rect, glow float64) {
		const thickness, handleHeight = 6, 18
		filled := track.W * geom.Clamp((was-field.Min)/(field.Max-field.Min), 0, 1)
		u.Slab(track.Middle(thickness), ui.Ink)
		u.Slab(track.Middle(thickness).Start(filled), ui.Muted.Mix(ui.Highlight, glow))
		u.Slab(track.Middle(handleHeight).Column(filled-thickness/2, thickness), ui.White.Mix(ui.Highlight, glow))
	})
	switch {
	case a.Steps != 0:
		*value = limits.Nudge(was, a.Steps)
	case a.Dragged:
		*value = limits.Nudge(geom.Lerp(field.Min, field.Max, a.Share), 0)
	case a.Typed && a.Text != field.Format(was):
		if typed, err := limits.Parse(a.Text); !u.Failed("Not changed", err) {
			*value = typed
		}
	}
	return *value != was
}

// Knob is a slider over a knob's whole range.
func Knob(u *ui.UI, r ui.Rect, k blueprint.Knob) (changed bool) {
	return Slider(u, r, k.Field, k.Field, k.Value, ui.White)
}

// Knobs adds a row for each, and returns the name of the one that was changed, if any.
func Knobs(u *ui.UI, stack *ui.Stack, knobs []blueprint.Knob) (changed string) {
	for _, k := range knobs {
		if Knob(u, stack.Row(), k) {
			changed = strings.ToLower(k.Label)
		}
	}
	return changed
}

// palette is the paints on offer, after a part's natural colour. Any other can be typed.
func palette() []parts.Paint {
	return []parts.Paint{"", "#E3242B", "#FF7A29", "#FFD23F", "#35C23A", "#4DFFC3", "#19C8FF", "#0A62F0", "#8A35D8", "#FF7AC8", "#F2F5FF", "#7B88B4", "#1C1F2A"}
}

// naturalPaint is shown for no paint, and may be typed for it.
const naturalPaint = "Natural"

// Paint is a row for a colour.
func Paint(u *ui.UI, r ui.Rect, label string, paint *parts.Paint) (changed bool) {
	was := *paint
	paints := palette()
	at := slices.Index(paints, was)
	a := u.Slider(r, label, cmp.Or(string(was), naturalPaint), ui.White, func(track ui.Rect, _ float64) { drawSwatches(u, track, was) })
	typed := strings.ToUpper(strings.TrimSpace(a.Text))
	switch {
	case a.Steps != 0:
		*paint = paints[(max(at, 0)+a.Steps+len(paints))%len(paints)]
	case a.Dragged:
		*paint = paints[min(int(a.Share*float64(len(paints))), len(paints)-1)]
	case a.Typed && (typed == "" || strings.EqualFold(typed, naturalPaint)):
		*paint = ""
	case a.Typed:
		if u.Failed("Not changed", paint.UnmarshalText([]byte("#"+strings.TrimPrefix(typed, "#")))) {
			*paint = was
		}
	}
	return *paint != was
}

// drawSwatches lays the palette along a track, with the chosen paint standing out and repeated after it.
func drawSwatches(u *ui.UI, track ui.Rect, chosen parts.Paint) {
	const (
		height       = 12
		chosenHeight = 26
		sampleSize   = 20
		seam         = 2
	)
	colour := func(p parts.Paint) ui.Colour { return ui.From(p.Over(mesh.Hex(0x596280))) }
	paints := palette()
	for i, p := range paints {
		swatch := track.Cell(i, len(paints), seam).Middle(height)
		if p == chosen {
			swatch = swatch.Middle(chosenHeight)
		}
		u.Slab(swatch, colour(p))
	}
	u.Slab(track.Column(track.W+layout.Space, sampleSize).Middle(sampleSize), colour(chosen))
}
