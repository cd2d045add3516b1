// Package remesh makes one closed, connected solid of shells that touch, overlap or stand a little apart, less any
// shells that are cut from them. It samples them along the lines of a grid, so no arrangement of triangles can defeat it.
// It then contours the samples, and simplifies the result back to the planes of the original faces. Flat faces and
// sharp edges come back as they were; a detail smaller than a cell may be lost.
package remesh

import (
	"errors"

	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
)

// A Recipe says what the solid is made of. Both meshes are closed shells that are wound outward, or inward for a
// cavity. Lengths are in metres.
type Recipe struct {
	Add, Cut *mesh.Mesh
	Cell     float64 // the grid's spacing
	Gap      float64 // a narrower gap in Add is closed
	Strut    float64 // the thickness of the rods that tie loose pieces on
}

// A Solid is the result of a recipe.
type Solid struct {
	Mesh    *mesh.Mesh // watertight, with one outer shell and one blank material
	Tied    int        // loose pieces that were tied on with struts
	Dropped int        // loose pieces that could not be; specks do not count
}

// maxTyings bounds the passes that add struts. A strut can fail where Cut passes through it.
const maxTyings = 3

// Build makes the solid. Time and memory grow with the number of faces and with the number of cells.
func (r Recipe) Build(report jobs.Report) (Solid, error) {
	var solid Solid
	for pass := 0; ; pass++ {
		err := report(float64(pass) / (2 * maxTyings))
		if err != nil {
			return solid, err
		}
		g := sample(r)
		surface := g.contour()
		bodies, cavities := surface.shells(r.Cell)
		if len(bodies) == 0 {
			return solid, errors.New("it is too thin to print")
		}
		if pass == 0 {
			solid.Tied = len(bodies) - 1
		}
		if len(bodies) == 1 || pass == maxTyings {
			solid.Dropped = len(bodies) - 1
			solid.Tied = max(0, solid.Tied-solid.Dropped)
			surface.keep(bodies[0], cavities)
			err = surface.simplify(report.Stage(0.5, 1))
			solid.Mesh = surface.mesh().Moved(g.place)
			return solid, err
		}
		tied := new(mesh.Mesh)
		tied.Add(r.Add)
		tied.Add(surface.struts(bodies, g.place, r.Strut))
		r.Add = tied
	}
}
