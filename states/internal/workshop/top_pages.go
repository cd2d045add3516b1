package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/model/modelfile"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// The top editor's pages. Each changes the blueprint that it is given, and returns the name of what it changed, for undo.

func (e *TopEditor) showParts(rows *ui.Stack, top *blueprint.Top, own *loader.OwnTop) (changed string, transition engine.Transition) {
	const buttonWidth, aboutHeight = 104, 48
	u := e.UI
	for _, kind := range top.Kinds() {
		part := top.Part(kind)
		name, about := e.describe(part, kind, own)
		if kind == parts.WholeTop {
			rows.Text(ui.Strong(), ui.White, "A whole top, in one piece")
			about += " It has no lock, so it cannot burst. Adjust can cut it into parts."
		} else if e.choosePart(rows.Row(), part, kind, name) {
			changed = kind.String()
		}
		textWidth := rows.Rest().W - buttonWidth - 3*layout.Gap
		line := rows.Next(max(aboutHeight, u.Height(ui.Small(), about, textWidth))).Inset(layout.Gap, 0).Line(layout.Gap)
		button := line.Last(buttonWidth).Head(ui.RowHeight)
		u.Paragraph(line.Rest(), ui.Small(), ui.Muted, about)
		if u.Button(button, widgets.Pick(part.Model.File != "", "Adjust", "Import"), false) {
			transition = e.importPart(part, kind)
		}
	}
	if lineup.ChooseClockwise(u, rows.Row(), &top.Clockwise) {
		changed = "spin"
	}
	var built *parts.Top
	if own != nil {
		built = &own.Top
	}
	if lineup.ChooseSignature(u, rows.Row(), built, &top.DriverSignature) {
		changed = "signature"
	}
	if own != nil {
		text := wording.Signature(own.Signature())
		rows.Note(fmt.Sprintf("%s. Good against: %s.", text.Does, strings.ToLower(text.GoodAgainst)))
	}
	return changed, transition
}

// stockIndex is a part's place in the catalogue, or -1 for one of the player's own.
func (e *TopEditor) stockIndex(part *blueprint.Part, kind parts.Kind) int {
	if part.Stock == "" {
		return -1
	}
	return slices.IndexFunc(e.Profile.Library.Parts[kind], func(p *parts.Part) bool { return p.ID == part.Stock })
}

func (e *TopEditor) describe(part *blueprint.Part, kind parts.Kind, own *loader.OwnTop) (name, about string) {
	if i := e.stockIndex(part, kind); i >= 0 {
		listed := e.Profile.Library.Parts[kind][i]
		return listed.Name, listed.About
	}
	if part.Model.File == "" {
		return "Your own", "Shape it on the Designer page."
	}
	name = "Your own"
	if own != nil && own.Part(kind).ID == parts.OwnID {
		name = own.Part(kind).Name
	}
	return name, fmt.Sprintf("Imported, in %s.", materialName(e.Profile)(part.Model.Material))
}

// choosePart steps through the catalogue's parts, and after them the player's own if the top has had one.
func (e *TopEditor) choosePart(r ui.Rect, part *blueprint.Part, kind parts.Kind, name string) (changed bool) {
	listed := e.Profile.Library.Parts[kind]
	spare := &e.spare[kind]
	index := e.stockIndex(part, kind)
	if index < 0 {
		index = len(listed)
		*spare = *part
	}
	count := len(listed)
	if spare.Model.File != "" || spare.Design != (blueprint.Design{}) {
		count++
	}
	if !e.UI.Chooser(r, wording.Kind(kind), name, &index, count) {
		return false
	}
	if index < len(listed) {
		*part = blueprint.Part{Stock: listed[index].ID, Colours: part.Colours}
	} else {
		*part = *spare
	}
	return true
}

// importPart opens a part's model again, or the browser if it has none.
func (e *TopEditor) importPart(part *blueprint.Part, kind parts.Kind) engine.Transition {
	request := route.Import{Top: e.ID, Kind: kind, KindGiven: true}
	if part.Model.File != "" {
		request.Kept = part.Model
		return engine.Push(engine.Import, request)
	}
	e.wanted = request
	title := [...]string{"Choose a layer", "Choose a disc", "Choose a driver"}[kind]
	return engine.Push(engine.Browser, route.Browse{Title: title, Accepts: modelfile.Is})
}

func (e *TopEditor) showColours(rows *ui.Stack, top *blueprint.Top) (changed string) {
	for _, kind := range top.Kinds() {
		part := top.Part(kind)
		labels := []string{"All over"}
		if part.Model.File == "" {
			labels = [...][]string{{"Body", "Trim"}, {"Metal", "Hub"}, {"Collar", "Stem"}}[kind]
		}
		rows.Caption(wording.Kind(kind))
		for slot, label := range labels {
			if widgets.Paint(e.UI, rows.Row(), label, &part.Colours[slot]) {
				changed = fmt.Sprintf("%v's colour", kind)
			}
		}
		rows.Skip(layout.Padding)
	}
	return changed
}

func (e *TopEditor) showDesigner(rows *ui.Stack, layer *blueprint.Part) (changed string) {
	if layer.Design == (blueprint.Design{}) {
		rows.Lines(4, ui.Body(), ui.Muted, "Draw blades of your own in place of this layer. Their shape sets the weight and the bite.")
		if !rows.Button("Design a layer", false) {
			return ""
		}
		*layer = blueprint.Part{Design: cmp.Or(e.spare[parts.Layer].Design, blueprint.NewDesign()), Colours: layer.Colours}
		return "layer"
	}
	changed = widgets.Knobs(e.UI, rows, layer.Design.Knobs())
	if widgets.Choose(e.UI, rows.Row(), "Material", &layer.Design.Material, blueprint.DesignMaterials(), materialName(e.Profile)) {
		changed = "material"
	}
	rows.Skip(layout.Gap)
	if len(layer.Manual) > 0 {
		rows.Note("Values typed on the Manual page stand in place of those from this shape.")
	} else {
		rows.Note("Deep blades bite harder, and strain their own lock. Many fine ones act as a round rim. Sweep turns the steep side forward or back.")
	}
	return changed
}

func (e *TopEditor) showManual(rows *ui.Stack, top *blueprint.Top, own *loader.OwnTop) (changed string) {
	u := e.UI
	kind := parts.WholeTop
	if !top.OnePiece() {
		widgets.Tabs(u, rows.Row(), &e.manualKind, parts.KindNames()...)
		kind = e.manualKind
	}
	part := top.Part(kind)
	for _, m := range blueprint.Measures(kind) {
		value, typed := part.Manual[m.Key]
		if !typed && own == nil { // it has yet to be measured
			continue
		}
		if !typed {
			value = m.Round(m.Of(own.Part(kind)))
		}
		limits := m.Field
		if own != nil {
			limits = m.Within(&own.Top, kind)
		}
		row := rows.Row()
		if widgets.Slider(u, row, m.Field, limits, &value, widgets.Pick(typed, ui.Highlight, ui.White)) {
			part.Type(m.Key, value)
			changed = fmt.Sprintf("%v's %s", kind, strings.ToLower(m.Label))
		}
		if typed { // underlined, since its colour alone may not be seen
			u.Box(row.Inset(layout.Gap+layout.Tight, layout.Tight).Foot(2).End(2*layout.Gutter), ui.Highlight)
		}
	}
	row := rows.Row()
	if len(part.Manual) == 0 {
		widgets.Remark(u, row.Inset(layout.Gap, 0), ui.Small(), ui.Muted, ui.Left, "These are measured. Choose one to type your own.")
	} else if u.Button(row, "Back to the measured values", false) {
		part.Manual = nil
		changed = fmt.Sprintf("%v's values", kind)
	}
	return changed
}
