package widgets

import (
	"slices"

	"gyre/internal/view/ui"
	"gyre/units"
)

// Choose is a chooser over a list of values, shown by their names.
func Choose[T comparable](u *ui.UI, r ui.Rect, label string, value *T, values []T, name func(T) string) (changed bool) {
	index := max(0, slices.Index(values, *value))
	changed = u.Chooser(r, label, name(*value), &index, len(values))
	if changed {
		*value = values[index]
	}
	return changed
}

// Enum is a chooser over the values from 0, with a name for each.
func Enum[T ~int | ~uint8](u *ui.UI, r ui.Rect, label string, value *T, names ...string) (changed bool) {
	index := int(*value)
	changed = u.Chooser(r, label, names[index], &index, len(names))
	*value = T(index)
	return changed
}

// Tabs is a row of pages, for the values from 0.
func Tabs[T ~int | ~uint8](u *ui.UI, r ui.Rect, page *T, names ...string) (changed bool) {
	was := *page
	index := int(was)
	u.Tabs(r, &index, names...)
	*page = T(index)
	return *page != was
}

// Either is a chooser over false and true, with a name for each.
func Either(u *ui.UI, r ui.Rect, label string, value *bool, ifFalse, ifTrue string) (changed bool) {
	return Choose(u, r, label, value, []bool{false, true}, func(set bool) string { return Pick(set, ifTrue, ifFalse) })
}

// Toggle is a chooser over off and on.
func Toggle(u *ui.UI, r ui.Rect, label string, on *bool) { Either(u, r, label, on, "Off", "On") }

// Pick returns one of two values, such as labels or colours, by a condition.
func Pick[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// Speed is a chooser of how fast a replay or the lab runs. It starts from 1.
func Speed(u *ui.UI, r ui.Rect, speed *units.Ratio) {
	speeds := []units.Ratio{0.05, 0.1, 0.25, 0.5, 1, 2, 4}
	names := []string{"1/20", "1/10", "1/4", "1/2", "×1", "×2", "×4"}
	Choose(u, r, "Speed", speed, speeds, func(s units.Ratio) string { return names[slices.Index(speeds, s)] })
}
