package states

import (
	"cmp"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/blueprint"
	"gyre/internal/modelfile"
	"gyre/internal/parts"
	"gyre/internal/stock"
	"gyre/internal/ui"
)

// The top editor's pages. Each changes the blueprint that it is given, and returns the name of what it changed.

func title(kind parts.Kind) string { return [...]string{"Layer", "Disc", "Driver"}[kind] }

func (e *topEditor) showParts(card *rows, top *blueprint.Top, own *stock.OwnTop, transition *engine.Transition) (changed string) {
	u := e.ui
	for kind := range parts.Kind(parts.Kinds) {
		part, list := top.Part(kind), e.shelf.Parts[kind]
		index, count := slices.IndexFunc(list, func(p *parts.Part) bool { return p.ID == part.Stock }), len(list)
		name, about, verb := "Your own", "Shape it on the Designer page.", "Import"
		if index >= 0 {
			name, about = list[index].Name, list[index].About
		} else {
			index, e.spare[kind] = count, *part
		}
		if part.Model.File != "" {
			about, verb = "Imported, in "+e.materialName(part.Model.Material)+".", "Adjust"
			if own != nil && own.Parts[kind].ID == parts.OwnID {
				name = own.Parts[kind].Name
			}
		}
		if spare := &e.spare[kind]; spare.Model.File != "" || spare.Design != (blueprint.Design{}) {
			count++
		}
		if u.Chooser(card.next(44), title(kind), name, &index, count) {
			if changed = kind.String(); index < len(list) {
				*part = blueprint.Part{Stock: list[index].ID, Colours: part.Colours}
			} else {
				*part = e.spare[kind]
			}
		}
		row := card.next(64)
		u.Paragraph(row.Column(8, row.W-128), ui.Small(), ui.Muted, about)
		if !u.Button(row.Row(0, rowHeight).Edge(true, 4, 104), verb, false) {
			continue
		}
		if part.Model.File != "" {
			*transition = engine.Push(engine.Import, importRequest{top: e.id, kind: kind, kindGiven: true, kept: part.Model})
		} else {
			e.kind, e.aiming, *transition = int(kind), true, engine.Push(engine.Browser, browseRequest{"Choose a " + kind.String(), modelfile.Is})
		}
	}
	if u.Chooser(card.next(44), "Spin", parts.DirectionOf(top.Clockwise).String(), new(0), 2) {
		top.Clockwise, changed = !top.Clockwise, "spin"
	}
	return changed
}

func (e *topEditor) showColours(card *rows, top *blueprint.Top) (changed string) {
	for kind := range parts.Kind(parts.Kinds) {
		part, labels := top.Part(kind), [...][]string{{"Body", "Trim"}, {"Metal", "Hub"}, {"Collar", "Stem"}}[kind]
		if part.Model.File != "" {
			labels = []string{"All over"}
		}
		e.ui.Text(card.next(24).Inset(8, 0), ui.Label(), ui.Muted, ui.Left, title(kind))
		for slot, label := range labels {
			if e.paint(card.next(rowHeight), label, &part.Colours[slot]) {
				changed = kind.String() + "'s colour"
			}
		}
		card.next(8)
	}
	return changed
}

func (e *topEditor) showDesigner(card *rows, layer *blueprint.Part) (changed string) {
	u := e.ui
	if layer.Design == (blueprint.Design{}) {
		u.Paragraph(card.next(104).Inset(8, 0), ui.Body(), ui.Muted, "Draw blades of your own in place of this layer. Their shape sets the weight and the bite.")
		if u.Button(card.next(48), "Design a layer", false) {
			*layer = blueprint.Part{Design: cmp.Or(e.spare[parts.Layer].Design, blueprint.NewDesign()), Colours: layer.Colours}
			return "layer"
		}
		return ""
	}
	changed = e.knobs(card, layer.Design.Knobs())
	if choose(u, card.next(rowHeight), "Material", &layer.Design.Material, blueprint.DesignMaterials(), e.materialName) {
		changed = "material"
	}
	note := "Deep blades bite harder, and strain their own lock. Many fine ones act as a round rim. Sweep turns the steep side forward or back."
	if len(layer.Manual) > 0 {
		note = "Values typed on the Manual page stand in place of those from this shape."
	}
	u.Paragraph(card.next(96).Inset(8, 8), ui.Small(), ui.Muted, note)
	return changed
}

func (e *topEditor) showManual(card *rows, top *blueprint.Top, own *stock.OwnTop) (changed string) {
	u := e.ui
	u.Tabs(card.next(rowHeight), &e.kind, parts.KindNames()...)
	kind := parts.Kind(e.kind)
	part := top.Part(kind)
	for _, m := range blueprint.Measures(kind) {
		value, typed := part.Manual[m.Key]
		ink, limits := ui.Highlight, m.Field
		if own != nil {
			limits = m.Within(&own.Top, kind)
		}
		if !typed && own == nil {
			continue
		} else if !typed {
			ink, value = ui.White, m.Round(m.Of(own.Parts[kind]))
		}
		if e.slide(card.next(rowHeight), m.Field, limits, &value, ink) {
			part.Type(m.Key, value)
			changed = kind.String() + "'s " + strings.ToLower(m.Label)
		}
	}
	if row := card.next(rowHeight); len(part.Manual) == 0 {
		u.Text(row.Inset(8, 0), ui.Small(), ui.Muted, ui.Left, "These are measured. Choose one to type your own.")
	} else if u.Button(row, "Back to the measured values", false) {
		part.Manual, changed = nil, kind.String()+"'s values"
	}
	return changed
}
