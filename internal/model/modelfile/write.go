package modelfile

import (
	"fmt"
	"math"

	"gyre/internal/model/mesh"
	"gyre/units"
)

// EncodeOBJ returns an OBJ file in millimetres, rounded to the micrometre, and the MTL file that it refers to as
// mtlName.
func EncodeOBJ(m *mesh.Mesh, mtlName string) (obj, mtl []byte) {
	micron := func(metres float64) float64 {
		return math.Round(1000*units.Length(metres).Millimetres())/1000 + 0 // adding 0 turns -0 into 0
	}
	obj = fmt.Appendf(obj, "# Millimetres, y up.\nmtllib %s\n", mtlName)
	for _, p := range m.Points {
		obj = fmt.Appendf(obj, "v %g %g %g\n", micron(p.X), micron(p.Y), micron(p.Z))
	}
	material := int32(-1)
	for _, f := range m.Faces {
		if f.Material != material {
			material = f.Material
			obj = fmt.Appendf(obj, "usemtl %s\n", m.Materials[material].Name)
		}
		obj = fmt.Appendf(obj, "f %d %d %d\n", f.Corners[0]+1, f.Corners[1]+1, f.Corners[2]+1)
	}
	for _, material := range m.Materials {
		c, glow := material.Colour, material.Emission
		mtl = fmt.Appendf(mtl, "newmtl %s\nKd %.3f %.3f %.3f\nKe %g %g %g\nPm %g\nPr %g\n",
			material.Name, c.R, c.G, c.B, glow, glow, glow, material.Metal, material.Roughness)
	}
	return obj, mtl
}
