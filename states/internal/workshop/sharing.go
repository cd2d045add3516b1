package workshop

import (
	"fmt"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/input"
	"gyre/internal/model/modelfile"
	"gyre/internal/model/repair"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
)

// showSharing is the rows for giving a top to a friend or to a printer.
func (w *Workshop) showSharing(rows *ui.Stack, top blueprint.Top) {
	u := w.UI
	rows.Skip(layout.Gap)
	rows.Caption("Share")
	hasModels := len(top.Files()) > 0 // which a code cannot hold
	shared := u.Button(rows.Row(), widgets.Pick(hasModels, "Save it as one file", "Copy its share code"), false) || u.Asked(input.Copy)
	switch {
	case shared && hasModels:
		file := w.Profile.File
		w.Tasks.Export("exports", "top", blueprint.FileExtension, func() ([]byte, error) { return top.Pack(file.Read) })
	case shared:
		w.copyCode(top)
	}

	rows.Skip(layout.Gap)
	rows.Caption("3D print")
	widgets.Enum(u, rows.Row(), "Part", &w.printed, append([]string{"whole top"}, parts.KindNames()...)...)
	if u.Button(rows.Row(), "Export as STL", false) {
		w.exportSTL(top)
	}
}

func (w *Workshop) copyCode(top blueprint.Top) {
	if code, err := top.Code(); !w.UI.Failed("Nothing was copied", err) {
		w.UI.Clipboard.SetClipboard(code)
		w.UI.Tell(fmt.Sprintf("The code of %s is on the clipboard. A friend can paste it into their workshop.", top.Name))
	}
}

func (w *Workshop) exportSTL(top blueprint.Top) {
	kinds := []parts.Kind{parts.Layer, parts.Disc, parts.Driver}
	stem := "top"
	if w.printed > 0 {
		kinds = kinds[w.printed-1 : w.printed]
		stem = kinds[0].String()
	}
	builder := w.Profile.Library.Builder
	w.Tasks.Export("exports", stem, ".stl", func() ([]byte, error) {
		built, err := builder.Top(&top, jobs.Silent)
		if err != nil {
			return nil, err
		}
		return modelfile.EncodeSTL(repair.Separate(built.Solid(kinds...))), nil
	})
}
