package repair

import (
	"math"
	"testing"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/model/mesh"
	"gyre/internal/testing/check"
)

// box returns the axis-aligned box between two corners, wound outward.
func box(low, high geom.Vec) *mesh.Mesh {
	square := mesh.Sweep(mesh.Pairs(0, 0, math.Sqrt2, 0, math.Sqrt2, 1, 0, 1), math.Pi/4, math.Pi/4+geom.Tau+1e-12, 4, mesh.Material{})
	return square.Moved(func(p geom.Vec) geom.Vec {
		return geom.V(geom.Lerp(low.X, high.X, (math.Round(p.X)+1)/2), geom.Lerp(low.Y, high.Y, p.Y), geom.Lerp(low.Z, high.Z, (math.Round(p.Z)+1)/2))
	})
}

func cube(from, to float64) *mesh.Mesh { return box(geom.V(from, from, from), geom.V(to, to, to)) }

func inverted(m *mesh.Mesh) *mesh.Mesh {
	m.Flip()
	return m
}

func together(meshes ...*mesh.Mesh) *mesh.Mesh {
	all := new(mesh.Mesh)
	for _, m := range meshes {
		all.Add(m)
	}
	return all
}

// soup gives each face its own three points, as STL does, each moved at random by up to jitter.
func soup(m *mesh.Mesh, jitter float64) *mesh.Mesh {
	loose := new(mesh.Mesh)
	r := geom.NewRandom(1, 0)
	for i, f := range m.Faces {
		a, b, c := m.Triangle(f)
		loose.Points = append(loose.Points, a.Add(r.InCube(jitter)), b.Add(r.InCube(jitter)), c.Add(r.InCube(jitter)))
		loose.AddFace(int32(3*i), int32(3*i+1), int32(3*i+2))
	}
	return loose
}

func changed(m *mesh.Mesh, change func(*mesh.Mesh)) *mesh.Mesh {
	change(m)
	return m
}

func TestEachKindOfFaultIsMended(t *testing.T) {
	for name, c := range map[string]struct {
		mesh            *mesh.Mesh
		volume, overlap float64
		flipped, holes  int
	}{
		"clean":             {mesh: cube(0, 2), volume: 8},
		"far away":          {mesh: cube(1e6, 1e6+2), volume: 8},
		"inside out":        {mesh: inverted(cube(0, 2)), volume: 8},
		"rounded unevenly":  {mesh: soup(cube(0, 2), 1e-6), volume: 8},
		"some faces turned": {mesh: changed(cube(0, 2), func(m *mesh.Mesh) { m.Faces[0].Flip(); m.Faces[7].Flip() }), volume: 8, flipped: 2},
		"no lid or floor":   {mesh: changed(cube(0, 2), func(m *mesh.Mesh) { m.Faces = m.Faces[4:12] }), volume: 8, holes: 2},
		"a face twice":      {mesh: changed(cube(0, 2), func(m *mesh.Mesh) { m.Faces = append(m.Faces, m.Faces[3]) }), volume: 8},
		"a body twice":      {mesh: together(cube(0, 2), cube(0, 2)), volume: 8},
		"double-sided":      {mesh: together(cube(0, 2), inverted(cube(0, 2))), volume: 8},
		"a T-junction": {mesh: changed(cube(0, 2), func(m *mesh.Mesh) {
			c := m.Faces[5].Corners
			m.Points = append(m.Points, m.Points[c[0]].Lerp(m.Points[c[1]], 0.5))
			m.Faces[5].Corners[1] = int32(len(m.Points) - 1)
			m.AddFace(int32(len(m.Points)-1), c[1], c[2])
		}), volume: 8},
		"one body of two turned": {mesh: together(cube(0, 2), inverted(cube(3, 4))), volume: 9},
		"touching at a face":     {mesh: together(cube(0, 2), box(geom.V(2, 0, 0), geom.V(3, 2, 2))), volume: 12},
		"touching at an edge":    {mesh: together(cube(0, 2), box(geom.V(2, 2, 0), geom.V(3, 3, 2))), volume: 10},
		"a cavity":               {mesh: together(cube(0, 4), inverted(cube(1, 3))), volume: 56},
		"a mirrored cavity":      {mesh: inverted(together(cube(0, 4), inverted(cube(1, 3)))), volume: 56},
		"a body in a cavity":     {mesh: together(cube(0, 4), inverted(cube(1, 3)), inverted(cube(1.5, 2.5))), volume: 57},
		"a body in a body":       {mesh: together(cube(0, 4), cube(1, 3)), volume: 64, overlap: 8},
		"overlapping":            {mesh: together(cube(0, 2), inverted(cube(1, 3))), volume: 15, overlap: 1},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := Repair(soup(c.mesh, 0), jobs.Silent)
			check.OK(t, err)
			check.Near(t, "volume", s.Moments.Mass, c.volume, 1e-4+0.02*c.overlap)
			check.Near(t, "overlap", s.Overlap*c.volume, c.overlap, 0.02*c.overlap)
			check.Equal(t, "flipped and holes", [...]int{s.Flipped, s.Holes}, [...]int{c.flipped, c.holes})
			check.Equal(t, "watertight once its shells are apart", Separate(s.Mesh).Watertight(), true)
		})
	}
}

func TestAnOverlapCountsOnceInTheInertiaToo(t *testing.T) {
	s, err := Repair(together(box(geom.Vec{}, geom.V(3, 1, 1)), box(geom.V(2, 0, 0), geom.V(8, 1, 1))), jobs.Silent)
	check.OK(t, err)
	check.Near(t, "inertia", s.Moments.Inertial().Axial(), 8*(64+1)/12.0, 0.2)
}

func TestWhatHasNoInsideIsRefused(t *testing.T) {
	sheet, bent := cube(0, 1), cube(0, 1)
	sheet.Faces = sheet.Faces[:4]
	bent.Faces = bent.Faces[5:6]
	for _, m := range []*mesh.Mesh{sheet, bent, cube(1, 1)} {
		_, err := Repair(m, jobs.Silent)
		check.Equal(t, "error", err, ErrHollow)
	}
}

func TestAFaceWithNoSizeLeavesNoPointBehind(t *testing.T) {
	for _, speck := range []float64{0, 1e-7} {
		m := cube(100, 102)
		first := int32(len(m.Points))
		m.Points = append(m.Points, geom.Vec{}, geom.V(speck, 0, 0), geom.V(0, speck, 0))
		m.AddFace(first, first+1, first+2)
		s, err := Repair(m, jobs.Silent)
		check.OK(t, err)
		low, high := s.Mesh.Bounds()
		check.Near(t, "the width", high.X-low.X, 2, 1e-9)
	}
}

// split returns a mesh with each face cut in three, so that it has the same shape and no face in common.
func split(m *mesh.Mesh) *mesh.Mesh {
	finer := &mesh.Mesh{Points: m.Points, Materials: m.Materials}
	for _, f := range m.Faces {
		a, b, c := m.Triangle(f)
		finer.Points = append(finer.Points, a.Add(b).Add(c).Scale(1.0/3))
		for i, corner := range f.Corners {
			finer.AddFace(corner, f.Corners[(i+1)%3], int32(len(finer.Points)-1))
		}
	}
	return finer
}

func TestARepeatedSkinLeavesItsCavityEmpty(t *testing.T) {
	for _, skins := range []*mesh.Mesh{together(cube(0, 4), split(cube(0, 4))), together(cube(0, 4), cube(0.01, 3.99), cube(0.02, 3.98))} {
		s, err := Repair(together(skins, inverted(cube(1, 3))), jobs.Silent)
		check.OK(t, err)
		check.Near(t, "volume", s.Moments.Mass, 56, 1e-9)
	}
}

func TestAnyNumberOfStackedCopiesIsWeighedOnceOrRefused(t *testing.T) {
	disc := mesh.Sweep(mesh.Pairs(0, 0, 24, 0, 24, 7, 0, 7), 0, geom.Tau, 24, mesh.Material{})
	for _, copies := range []int{5, 100, 300} {
		stack := new(mesh.Mesh)
		for i := range copies {
			stack.Append(disc, geom.V(0, 1e-4*float64(i), 0), 0)
		}
		s, err := Repair(stack, jobs.Silent)
		if copies > maxNesting {
			check.Equal(t, "error", err, ErrTangled)
			continue
		}
		check.OK(t, err)
		check.Near(t, "the volume over one copy's", s.Moments.Mass/disc.Moments(nil).Mass, 1, 0.01)
	}
}

func TestTheDenserOfTwoOverlappingBodiesCounts(t *testing.T) {
	m := cube(0, 4)
	m.Append(cube(1, 3), geom.Vec{}, 1)
	moments, _, err := Weigh(m, []float64{1, 8})
	check.OK(t, err)
	check.Near(t, "mass", moments.Mass, 56+8*8, 0.2)
}

func TestShellsFallIntoPiecesWithoutTheirStrays(t *testing.T) {
	sheet := changed(box(geom.V(-50, 0, -50), geom.V(50, 1, 50)), func(m *mesh.Mesh) { m.Faces = m.Faces[:4] })
	round := func(radius float64, at geom.Vec) *mesh.Mesh {
		return mesh.Sweep(mesh.Pairs(0, 0, radius, 0, radius, 7, 0, 7), 0, geom.Tau, 48, mesh.Material{}).Moved(at.Add)
	}
	for name, c := range map[string]struct {
		mesh                    *mesh.Mesh
		pieces, specks, grounds int
	}{
		"side by side":              {mesh: together(cube(0, 4), cube(5, 6)), pieces: 2},
		"packed closely":            {mesh: together(round(24, geom.Vec{}), round(10, geom.Polar(36, 0, 0.4))), pieces: 2},
		"copies in a square":        {mesh: together(cube(0, 1), cube(0, 1).Moved(geom.V(5, 0, 0).Add), cube(0, 1).Moved(geom.V(0, 0, 5).Add)), pieces: 3},
		"stacked with a clearance":  {mesh: together(round(24, geom.Vec{}), round(10, geom.V(0, 7.2, 0))), pieces: 1},
		"a cavity":                  {mesh: together(cube(0, 4), inverted(cube(1, 3))), pieces: 1},
		"a small detail on it":      {mesh: together(cube(0, 4), cube(4, 4.1)), pieces: 1},
		"a speck in its box":        {mesh: together(round(24, geom.Vec{}), box(geom.V(22, 1, 22), geom.V(22.2, 1.2, 22.2))), pieces: 1, specks: 1},
		"a speck a long way off":    {mesh: together(cube(0, 4), inverted(cube(1, 3)), cube(9000, 9000.1)), pieces: 1, specks: 1},
		"on a sheet":                {mesh: together(cube(0, 4), cube(0, 4).Moved(geom.V(9, 0, 0).Add), sheet), pieces: 2, grounds: 1},
		"on a slab heavier than it": {mesh: together(cube(0, 4), box(geom.V(-50, -1, -50), geom.V(50, 0, 50))), pieces: 1, grounds: 1},
	} {
		shells, err := Close(c.mesh, jobs.Silent)
		check.OK(t, err)
		l := shells.Layout()
		check.Equal(t, "pieces, specks and grounds "+name, [...]int{len(l.Pieces), l.Specks, l.Grounds}, [...]int{c.pieces, c.specks, c.grounds})
		_, err = shells.Solid(l.Pieces[0])
		check.OK(t, err)
	}
}
