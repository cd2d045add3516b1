package workshop

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
)

// A draft is all that the player has chosen on the import screen.
type draft struct {
	items    []importer.Item
	selected int
	cuts     [2]float64 // through a whole top, in mm; zero to leave it in one piece
	overview bool       // every part that is used is on show, and not only the selected item
}

func (d *draft) item() *importer.Item { return &d.items[d.selected] }

func (d *draft) clone() draft {
	c := *d
	c.items = slices.Clone(d.items)
	return c
}

func (d *draft) equal(other *draft) bool {
	return d.selected == other.selected && d.cuts == other.cuts && d.overview == other.overview && slices.EqualFunc(d.items, other.items, sameItem)
}

func sameItem(a, b importer.Item) bool {
	return a.Piece == b.Piece && a.Role == b.Role && a.Choices.Equal(&b.Choices)
}

// measured is an item that has been fitted and weighed.
type measured struct {
	importer.Item
	weighed *importer.Weighed
	part    *parts.Part // nil if it is not played, or has a shape that cannot be
	fault   error       // why it cannot be played
	drawn   *mesh.Mesh
}

// A preview is a draft, measured and ready to show. It is not changed once it is on show.
type preview struct {
	of    draft
	items []*measured // for each of the draft's
	used  []*measured // what the top would be made of, from the bottom up
	fault error       // why that cannot be done

	outline   []float64 // of the selected item, as Mesh.Silhouette gives it
	usualCuts [2]float64

	look    *scene.TopLook
	uploads []drawlist.Upload
}

// newPreview measures a draft. It takes what has not changed from the last preview, which may be nil.
func newPreview(d draft, last *preview, catalogue *parts.Catalogue) *preview {
	const outlineRays = 90
	p := &preview{of: d, fault: importer.CheckKit(d.items)}
	for _, item := range d.items {
		m := last.measure(item, catalogue)
		p.items = append(p.items, m)
		if item.Role == importer.Top && d.cuts != [2]float64{} {
			p.fault = cmp.Or(p.fault, m.fault)
			for _, slice := range item.Cut(d.cuts, importer.DensitiesOf(catalogue)) {
				p.used = append(p.used, last.measure(slice, catalogue))
			}
		} else if item.Role != importer.Unused {
			p.used = append(p.used, m)
		}
	}
	slices.SortStableFunc(p.used, func(a, b *measured) int { return int(b.Role - a.Role) })
	for _, m := range p.used {
		if m.fault != nil && len(p.used) > 1 {
			p.fault = cmp.Or(p.fault, fmt.Errorf("the %v: %w", m.Role, m.fault))
		}
		p.fault = cmp.Or(p.fault, m.fault)
	}
	selected := p.selected()
	p.outline, _ = selected.weighed.Mesh.Silhouette(outlineRays)
	p.usualCuts = selected.weighed.UsualCuts()
	p.stage()
	return p
}

func (p *preview) selected() *measured { return p.items[p.of.selected] }

// onShow returns what stands on the floor, from the bottom up.
func (p *preview) onShow() []*measured {
	if p.of.overview && len(p.used) > 0 {
		return p.used
	}
	return []*measured{p.selected()}
}

func (p *preview) stage() {
	var meshes []*mesh.Mesh
	for _, m := range p.onShow() {
		meshes = append(meshes, m.drawn)
		if m.part != nil {
			p.uploads = append(p.uploads, loader.Pictures(m.part)...)
		}
	}
	look, uploads := scene.NewPartLook(onFloor(meshes))
	p.look = look
	p.uploads = append(p.uploads, uploads...)
}

// measure returns the preview's own measurements of an item if it has them. An item that cannot be played is drawn too,
// in red, so that the player can see why.
func (p *preview) measure(item importer.Item, catalogue *parts.Catalogue) *measured {
	if p != nil {
		known := slices.Concat(p.items, p.used)
		if i := slices.IndexFunc(known, func(m *measured) bool { return sameItem(m.Item, item) }); i >= 0 {
			return known[i]
		}
	}
	m := &measured{Item: item, weighed: item.Fit().Weigh(importer.DensitiesOf(catalogue))}
	colour := mesh.Hex(0x8D97B5)
	if item.Role <= importer.Top {
		m.part, m.fault = m.weighed.Part(catalogue, fmt.Sprintf("import/%p/", item.Piece.Model))
		colour = mesh.Hex(0xFF4D5E)
	}
	if m.part != nil {
		m.drawn = m.part.Mesh
		return m
	}
	m.drawn = new(*m.weighed.Mesh.Reduce(parts.MaxDrawn))
	m.drawn.Materials = slices.Repeat([]mesh.Material{{Colour: colour, Roughness: 0.5}}, len(m.drawn.Materials))
	return m
}
