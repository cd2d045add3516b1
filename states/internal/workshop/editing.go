package workshop

import (
	"fmt"

	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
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

// showName is the field for an item's name. It returns "name" if that was changed.
func showName(u *ui.UI, card *ui.Stack, name *string) (changed string) {
	typed, entered := u.Field(card.Next(ui.TallHeight), "Name", *name)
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
