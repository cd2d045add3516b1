package workshop

import (
	"fmt"
	"slices"

	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// editorWidth is that of the card of an editor's controls.
const editorWidth = 480

// showUndo is the undo and redo buttons, and their keys.
func showUndo(u *ui.UI, r ui.Rect, profile *shell.Profile) {
	tell := func(change, format, ifNone string) {
		if change == "" {
			u.Tell(ifNone)
		} else {
			u.Tell(fmt.Sprintf(format, change))
		}
	}
	if u.Button(r.Cell(0, 2, layout.Gap), "Undo", false) || u.Asked(input.Undo) {
		tell(profile.Undo(), "Undid %s.", "There is nothing to undo.")
	}
	if u.Button(r.Cell(1, 2, layout.Gap), "Redo", false) || u.Asked(input.Redo) {
		tell(profile.Redo(), "Redid %s.", "There is nothing to redo.")
	}
}

// showTabs is a row of tabs for some of a screen's pages, whose names are indexed by page. A page that is not among
// them gives way to the first.
func showTabs[Page ~int](u *ui.UI, r ui.Rect, page *Page, pages []Page, names []string) (changed bool) {
	var labels []string
	for _, p := range pages {
		labels = append(labels, names[p])
	}
	index := max(0, slices.Index(pages, *page))
	changed = widgets.Tabs(u, r, &index, labels...)
	*page = pages[index]
	return changed
}

// showName is the field for an item's name. It returns "name" if that was changed.
func showName(u *ui.UI, card *ui.Stack, name *string) (changed string) {
	typed, entered := u.Field(card.Next(u.Size(ui.TallHeight, ui.RowHeight)), "Name", *name)
	if !entered {
		return ""
	}
	*name = typed
	return "name"
}

func materialName(profile *shell.Profile) func(id string) string {
	return func(id string) string {
		name, _, _ := profile.Library.Material(id) // a blueprint's check admits only those that exist
		return name
	}
}
