package states

import (
	"gyre/internal/blueprint"
	"gyre/internal/input"
	"gyre/internal/jobs"
	"gyre/internal/mend"
	"gyre/internal/modelfile"
	"gyre/internal/parts"
	"gyre/internal/ui"
)

// showSharing is the workshop's rows for giving a top to a friend or to a printer.
func (w *workshop) showSharing(card *rows, top blueprint.Top) {
	u := w.ui
	card.next(4)
	u.Text(card.next(20), ui.Label(), ui.Muted, ui.Left, "Share")
	label := "Copy its share code"
	if len(top.Files()) > 0 {
		label = "Save it as one file"
	}
	if u.Button(card.next(rowHeight), label, false) || u.Asked(input.Copy) {
		w.share(top)
	}
	card.next(4)
	u.Text(card.next(20), ui.Label(), ui.Muted, ui.Left, "3D print")
	names := append([]string{"whole top"}, parts.KindNames()...)
	u.Chooser(card.next(rowHeight), "Part", names[w.exported], &w.exported, len(names))
	if !u.Button(card.next(rowHeight), "Export as STL", false) {
		return
	}
	kinds, stem := []parts.Kind{parts.Layer, parts.Disc, parts.Driver}, "top"
	if w.exported > 0 {
		kinds, stem = kinds[w.exported-1:w.exported], names[w.exported]
	}
	w.export("exports", stem, ".stl", func() ([]byte, error) {
		built, err := w.shelf.Builder.Top(&top, jobs.Silent)
		if err != nil {
			return nil, err
		}
		return modelfile.EncodeSTL(mend.Separate(built.Solid(kinds...))), nil
	})
}

func (w *workshop) share(top blueprint.Top) {
	if file := w.editor.File; len(top.Files()) > 0 {
		w.export("exports", "top", blueprint.FileEnding, func() ([]byte, error) { return top.Pack(file.Read) })
	} else if code, err := top.Code(); !w.refused("Nothing was copied", err) {
		w.ui.Clipboard.SetClipboard(code)
		w.ui.Tell("The code of " + top.Name + " is on the clipboard. A friend can paste it into their workshop.")
	}
}
