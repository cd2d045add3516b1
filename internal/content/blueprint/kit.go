package blueprint

import (
	"slices"

	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
)

// Starter returns a copy of a balance top, which is a fair place to start from.
func Starter(catalogue *parts.Catalogue) Top {
	i := slices.IndexFunc(catalogue.Tops, func(t *parts.Top) bool { return t.Type == "balance" })
	top := Copy(catalogue.Tops[i])
	top.Name = "My top"
	return top
}

// Use puts an imported model in the top. A whole top replaces all three parts, and a part replaces a whole top, whose
// other places then get the Starter's parts. A part that had the same model keeps its colours and typed values.
func (t *Top) Use(catalogue *parts.Catalogue, kind parts.Kind, model Model) {
	if whole := kind == parts.WholeTop; whole != t.OnePiece() {
		was := *t
		*t = Top{}
		if !whole {
			*t = Starter(catalogue)
		}
		t.Label = was.Label
		t.Clockwise = was.Clockwise
	}
	part := t.Part(kind)
	if part.Model.File != model.File {
		*part = Part{}
	}
	part.Model = model
}

// PrintKnobs returns the editable numbers of a print, each bound to its field of p.
func PrintKnobs(p *importer.Print) []Knob {
	return []Knob{
		{Field{Key: "walls", Label: "Walls", Min: 1, Max: importer.MaxWalls, Step: 1, Whole: true}, &p.Walls},
		{Field{Key: "infill_percent", Label: "Infill", Unit: "%", Min: 0, Max: 100, Step: 5}, &p.Infill},
	}
}

// WeightKnobs returns the editable numbers of a weight in a part of some radius and height, in millimetres.
func WeightKnobs(w *importer.Weight, radius, height float64) []Knob {
	return []Knob{
		{Field{Key: "count", Label: "Number", Min: 1, Max: importer.MaxCount, Step: 1, Whole: true}, &w.Count},
		{Field{Key: "radius_mm", Label: "Radius", Unit: "mm", Min: 0, Max: min(radius, importer.MaxWidth/2), Step: 0.5}, &w.Radius},
		{Field{Key: "bearing_deg", Label: "Bearing", Unit: "°", Min: 0, Max: 360, Step: 5}, &w.Bearing},
		{Field{Key: "height_mm", Label: "Height", Unit: "mm", Min: 0, Max: min(height, importer.MaxHeight), Step: 0.5}, &w.Height},
	}
}
