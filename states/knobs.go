package states

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gyre/internal/blueprint"
	"gyre/internal/geom"
	"gyre/internal/mesh"
	"gyre/internal/parts"
	"gyre/internal/ui"
)

// slide is a row for a field. limits may be narrower than the field, which spans the track.
func (w *workbench) slide(r ui.Rect, field, limits blueprint.Field, value *float64, ink ui.Colour) (changed bool) {
	u, was := w.ui, *value
	if field.Words != nil {
		index := int(was)
		changed = u.Chooser(r, field.Label, field.Format(was), &index, len(field.Words))
		*value = float64(index)
		return changed
	}
	a := u.Slider(r, field.Label, field.Format(was), ink, func(track ui.Rect, glow float64) {
		share, colour := geom.Clamp((was-field.Min)/(field.Max-field.Min), 0, 1), ui.Muted.Mix(ui.Highlight, glow)
		u.Slab(track.Centred(track.W, 6), ui.Ink)
		u.Slab(track.Centred(track.W, 6).Column(0, track.W*share), colour)
		u.Slab(track.Centred(track.W, 18).Column(track.W*share-3, 6), ui.White.Mix(ui.Highlight, glow))
	})
	switch {
	case a.Steps != 0:
		*value = limits.Nudge(was, a.Steps)
	case a.Dragged:
		*value = limits.Nudge(geom.Lerp(field.Min, field.Max, a.Share), 0)
	case a.Typed && a.Text != field.Format(was):
		if typed, err := limits.Parse(a.Text); !w.refused("Not changed", err) {
			*value = typed
		}
	}
	return *value != was
}

// knobs shows a row for each, and returns the name of the one that was changed, if any.
func (w *workbench) knobs(r *rows, knobs []blueprint.Knob) (changed string) {
	for _, k := range knobs {
		if w.slide(r.next(rowHeight), k.Field, k.Field, k.Value, ui.White) {
			changed = strings.ToLower(k.Label)
		}
	}
	return changed
}

// palette is the paints on offer, after a part's natural colour. Any other can be typed.
func palette() []parts.Paint {
	return []parts.Paint{"", "#E3242B", "#FF7A29", "#FFD23F", "#35C23A", "#4DFFC3", "#19C8FF", "#0A62F0", "#8A35D8", "#FF7AC8", "#F2F5FF", "#7B88B4", "#1C1F2A"}
}

// paint is a row for a colour.
func (w *workbench) paint(r ui.Rect, label string, paint *parts.Paint) (changed bool) {
	u, was, paints := w.ui, *paint, palette()
	at := slices.Index(paints, was)
	a := u.Slider(r, label, cmp.Or(string(was), "Natural"), ui.White, func(track ui.Rect, _ float64) {
		for i, p := range paints {
			height := 12.0
			if i == at {
				height = 26
			}
			u.Slab(track.Cell(i, len(paints), 2).Centred(track.W/float64(len(paints))-2, height), ui.From(p.Over(mesh.Hex(0x596280))))
		}
		u.Slab(ui.Rect{X: track.Right() + 16, Y: track.Y + 8, W: 20, H: track.H - 16}, ui.From(was.Over(mesh.Hex(0x596280))))
	})
	switch text := strings.ToUpper(strings.TrimSpace(a.Text)); {
	case a.Steps != 0:
		*paint = paints[(max(at, 0)+a.Steps+len(paints))%len(paints)]
	case a.Dragged:
		*paint = paints[min(int(a.Share*float64(len(paints))), len(paints)-1)]
	case a.Typed && (text == "" || text == "NATURAL"):
		*paint = ""
	case a.Typed:
		if w.refused("Not changed", paint.UnmarshalText([]byte("#"+strings.TrimPrefix(text, "#")))) {
			*paint = was
		}
	}
	return *paint != was
}

// choose is a chooser over a list of values, shown by their names.
func choose[T comparable](u *ui.UI, r ui.Rect, label string, value *T, values []T, name func(T) string) (changed bool) {
	index := max(0, slices.Index(values, *value))
	if changed = u.Chooser(r, label, name(*value), &index, len(values)); changed {
		*value = values[index]
	}
	return changed
}

func toggle(u *ui.UI, r ui.Rect, label string, on *bool) {
	choose(u, r, label, on, []bool{false, true}, func(on bool) string { return map[bool]string{false: "Off", true: "On"}[on] })
}

func (w *workbench) materialName(id string) string {
	name, _, _ := w.shelf.Material(id) // a blueprint's check admits only those that exist
	return name
}

// sentence starts an error's text with a capital, and ends it.
func sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}
