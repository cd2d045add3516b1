package printing

import (
	"gyre/internal/base/geom"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
)

// Printed returns the top that the pieces make in a plastic, which is one of importer.Plastics. It is weighed from the
// very meshes that are exported, which are already turned and mirrored, so it has no seat or direction of its own.
func (k *Kit) Printed(catalogue *parts.Catalogue, plastic string, fill importer.Print) (parts.Top, error) {
	top := parts.Top{Entry: k.source.Entry}
	for i, piece := range k.Pieces {
		kind := parts.Kind(i)
		if k.source.OnePiece() {
			kind = parts.WholeTop
		}
		shape := parts.Shape{Mesh: new(*piece.Mesh), Inertial: fill.Weigh(piece.Mesh)}
		part, err := catalogue.Import(kind, piece.Name, shape, plastic)
		if err != nil {
			return top, err
		}
		if kind == parts.WholeTop {
			top.Fill(part)
			break
		}
		part.Height = k.source.Parts[kind].Height // the next part rests on its seat, and not on the end of the post
		top.Parts[kind] = part
	}
	// A tip has its shape in any plastic, and the source's is known more exactly than a mesh would tell.
	if source := k.source.Parts[parts.Driver]; !source.Typed {
		driver := top.Parts[parts.Driver]
		driver.Tip.Radius = source.Tip.Radius
		driver.Tip.Depth = source.Tip.Depth
		driver.Patch = source.Patch
		driver.Rolling = source.Rolling
	}
	return top, nil
}

// Assembled returns the pieces put together in their colours, with the tip at the origin and a face group for each.
func (k *Kit) Assembled() *mesh.Mesh {
	assembly := new(mesh.Mesh)
	for group, piece := range k.Pieces {
		painted := *piece.Mesh.Reduce(parts.MaxDrawn)
		painted.Materials = []mesh.Material{{Name: piece.Name, Colour: piece.Colour, Roughness: 0.5}}
		assembly.Append(&painted, geom.V(0, piece.Base, 0), group)
	}
	return assembly
}
