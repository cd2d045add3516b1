package workshop

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/printing"
	"gyre/internal/input"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// showSharing is the rows for giving a top to a friend or to a printer.
func (w *Workshop) showSharing(rows *ui.Stack, top blueprint.Top) engine.Transition {
	u := w.UI
	rows.Skip(layout.Gap)
	rows.Caption("Share")
	hasModels := len(top.Files()) > 0 // which a code cannot hold
	shared := u.Button(rows.Row(), widgets.Pick(hasModels, "Save it as one file", "Copy its share code"), false) || u.Asked(input.Copy)
	switch {
	case shared && hasModels:
		file := w.Profile.File
		w.Tasks.Export("exports", printing.FileStem(top.Name), blueprint.FileExtension, func() ([]byte, error) { return top.Pack(file.Read) })
	case shared:
		w.copyCode(top)
	}

	rows.Skip(layout.Gap)
	rows.Caption("3D print")
	if u.Button(rows.Row(), "Print", false) && !u.Failed("It cannot be printed", w.Profile.Library.Problem(top.ID)) {
		return engine.Push(engine.Print, route.Print(top.ID))
	}
	return engine.Stay()
}

func (w *Workshop) copyCode(top blueprint.Top) {
	if code, err := top.Code(); !w.UI.Failed("Nothing was copied", err) {
		w.UI.Clipboard.SetClipboard(code)
		w.UI.Tell(fmt.Sprintf("The code of %s is on the clipboard. A friend can paste it into their workshop.", top.Name))
	}
}
