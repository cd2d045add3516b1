package main

import (
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/units"
)

// An inspection is the report on a model. For a plate, the figures are those of its first piece that is used, but for
// the triangles, the area and the mass, which are totals.
type inspection struct {
	Kind       string          `json:"kind"`
	Unit       string          `json:"unit"`
	Axis       string          `json:"axis"`
	UpsideDown bool            `json:"upside_down"`
	Centre     string          `json:"centre"`
	Triangles  int             `json:"triangles"`
	Density    units.Density   `json:"density_kg_m3"`
	Diameter   units.Length    `json:"diameter_m"`
	Height     units.Length    `json:"height_m"`
	Area       float64         `json:"area_m2"`
	Mass       units.Mass      `json:"mass_kg"`
	Axial      units.Inertia   `json:"axial_kg_m2"`
	Transverse units.Inertia   `json:"transverse_kg_m2"`
	Imbalance  units.Length    `json:"imbalance_m"`
	Bite       *units.Ratio    `json:"bite,omitempty"`
	Bodies     []inspectedBody `json:"bodies"`
	// Counterweight is the weight that would balance it, if it needs one and one fits.
	Counterweight *importer.Weight `json:"counterweight,omitempty"`
	Doubtful      bool             `json:"doubtful"` // some of the warnings are doubts about a guess
	Warnings      []string         `json:"warnings"`
	Written       string           `json:"written,omitempty"`
}

// An inspectedBody is a piece of a plate, or else a body of the only piece.
type inspectedBody struct {
	Name     string       `json:"name"`
	Role     string       `json:"role,omitempty"`
	Material string       `json:"material"`
	Mass     units.Mass   `json:"mass_kg"`
	Diameter units.Length `json:"diameter_m,omitzero"`
	Height   units.Length `json:"height_m,omitzero"`
}

func inspect(items []importer.Item, catalogue *parts.Catalogue, densities importer.Densities) *inspection {
	var all []*inspection
	for i := range items {
		all = append(all, inspectItem(&items[i], catalogue, densities))
	}
	if len(all) == 1 {
		return all[0]
	}
	plate := *all[slices.IndexFunc(items, func(item importer.Item) bool { return item.Role != importer.Unused })]
	plate.Kind = "plate"
	if items[0].Choices.IsCut() {
		plate.Kind = "cut"
	}
	plate.Triangles = 0
	plate.Area = 0
	plate.Mass = 0
	plate.Bodies = nil
	plate.Warnings = []string{}
	for i, piece := range all {
		plate.Triangles += piece.Triangles
		plate.Area += piece.Area
		plate.Mass += piece.Mass
		plate.Doubtful = plate.Doubtful || piece.Doubtful
		name := items[i].Piece.Name()
		plate.Bodies = append(plate.Bodies, inspectedBody{name, piece.Kind, items[i].Choices.MaterialOf(0), piece.Mass, piece.Diameter, piece.Height})
		for _, warning := range piece.Warnings {
			if slices.ContainsFunc(all, func(other *inspection) bool { return !slices.Contains(other.Warnings, warning) }) {
				warning = name + ": " + warning
			}
			if !slices.Contains(plate.Warnings, warning) {
				plate.Warnings = append(plate.Warnings, warning)
			}
		}
	}
	return &plate
}

func inspectItem(item *importer.Item, catalogue *parts.Catalogue, densities importer.Densities) *inspection {
	c := &item.Choices
	w := item.Fit().Weigh(densities)
	r := &inspection{
		Kind: item.Role.String(), Unit: c.Unit, Axis: c.Axis, UpsideDown: c.UpsideDown, Centre: c.Centre,
		Triangles: len(w.Mesh.Faces), Density: densities(c.Material), Diameter: w.Diameter, Height: w.Height, Area: w.Area,
		Mass: units.Mass(w.Inertial.Mass), Axial: units.Inertia(w.Inertial.Axial()), Transverse: units.Inertia(w.Inertial.Transverse()),
		Imbalance: units.Length(w.Inertial.Imbalance()), Doubtful: len(item.Doubts) > 0, Warnings: append([]string{}, item.Doubts...),
	}
	for i, mass := range w.BodyMasses(densities) {
		r.Bodies = append(r.Bodies, inspectedBody{Name: item.Piece.Bodies[i].Name, Material: c.MaterialOf(i), Mass: mass})
	}
	if len(r.Bodies) == 1 {
		r.Bodies[0].Mass = r.Mass
	}
	if item.Role > importer.Top { // it is not played, so its balance does not matter
		r.Warnings = append(r.Warnings, w.Fitted.Warnings...)
		return r
	}
	r.Warnings = append(r.Warnings, w.Warnings...)
	part, err := w.Part(catalogue, "")
	if err != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("It cannot be played: %v.", err))
		return r
	}
	if item.Role == importer.Layer || item.Role == importer.Top {
		r.Bite = new(part.Blades[0].Outline.Bite())
	}
	if weight, found := importer.Counterweight(part, nil, part.Inertial); found {
		r.Counterweight = &weight
	}
	return r
}

func (r *inspection) table() string {
	var text strings.Builder
	fmt.Fprintf(&text, "part\t%s\nunit\t%s\nspin axis\t%s\nupside down\t%t\ncentre\t%s\ntriangles\t%d\ndensity\t%g kg/m³\n",
		r.Kind, r.Unit, r.Axis, r.UpsideDown, r.Centre, r.Triangles, r.Density)
	fmt.Fprintf(&text, "diameter\t%v\nheight\t%v\narea\t%.1f cm²\nmass\t%v\naxial inertia\t%v\ntransverse inertia\t%v\nimbalance\t%v\n",
		r.Diameter, r.Height, 1e4*r.Area, r.Mass, r.Axial, r.Transverse, r.Imbalance)
	if r.Bite != nil {
		fmt.Fprintf(&text, "bite\t%.0f%%\n", 100**r.Bite)
	}
	if r.Counterweight != nil {
		fmt.Fprintf(&text, "counterweight\t%s\n", r.Counterweight.Describe())
	}
	if len(r.Bodies) > 1 {
		text.WriteString("\nBODY\tROLE\tMATERIAL\tMASS\n")
		for i, body := range r.Bodies {
			fmt.Fprintf(&text, "%d %s\t%s\t%s\t%v\n", i+1, body.Name, body.Role, body.Material, body.Mass)
		}
	}
	for _, warning := range r.Warnings {
		fmt.Fprintf(&text, "\n%s\n", warning)
	}
	if r.Written != "" {
		fmt.Fprintf(&text, "\nSaved %s\n", r.Written)
	}
	return text.String()
}
