package repair

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A Solid is some of a model's shells, wound outward, with its cavities wound inward. It is still in its file's unit,
// and is moved so that the centre of its bounding box is at the origin.
type Solid struct {
	Mesh    *mesh.Mesh   // each face's Group indexes Shells
	Shells  []Shell      // the largest first; a cavity is part of the shell that it lies in
	Origin  geom.Vec     // where the file's origin now is
	Moments mesh.Moments // at a density of 1
	Area    float64

	Flipped int     // faces that were wound against their neighbours
	Holes   int     // that were patched
	Patched float64 // the patches' share of the area
	Overlap float64 // the share of the volume that lies in several bodies; Moments counts it once
}

// Solid makes one solid of some of the shells.
func (s *Shells) Solid(chosen []int32) (*Solid, error) { return s.solid(chosen, true) }

// AsReleased makes a solid of every shell, as release 0.1.0 did, so that the tops that it saved keep their mass. It
// differs from Solid in that a second skin round a cavity fills that cavity.
func (s *Shells) AsReleased() (*Solid, error) { return s.solid(s.All(), false) }

func (s *Shells) solid(chosen []int32, dropRepeats bool) (*Solid, error) {
	solid := s.extract(chosen)
	if len(solid.Mesh.Faces) == 0 {
		return nil, ErrHollow
	}
	nests, err := findNesting(solid.Mesh, solid.Shells)
	if err != nil {
		return nil, err
	}
	if dropRepeats {
		dropRepeatedSkins(nests, solid.Shells)
	}
	solid.orient(nests)
	if solid.Moments, solid.Overlap, err = Weigh(solid.Mesh, nil); err != nil {
		return nil, err
	}
	low, high := solid.Mesh.Bounds()
	size := high.Sub(low).Len()
	if !(solid.Moments.Mass > 1e-6*size*size*size) {
		return nil, ErrHollow
	}
	if !solid.Moments.Possible() {
		return nil, errors.New("the model's surface crosses itself so badly that it has no clear inside")
	}
	return solid, nil
}

// extract copies some shells, and numbers them from the largest down.
func (s *Shells) extract(chosen []int32) *Solid {
	chosen = slices.SortedFunc(slices.Values(chosen), func(a, b int32) int {
		return cmp.Or(cmp.Compare(math.Abs(s.List[b].Volume), math.Abs(s.List[a].Volume)), int(a-b))
	})
	solid := &Solid{Mesh: new(*s.mesh), Origin: s.origin}
	numbers := slices.Repeat([]int32{-1}, len(s.List))
	for number, shell := range chosen {
		numbers[shell] = int32(number)
		solid.Shells = append(solid.Shells, s.List[shell])
	}
	if len(chosen) < len(s.List) {
		solid.Mesh = s.mesh.Select(func(f mesh.Face) bool { return numbers[f.Group] >= 0 })
	} else {
		solid.Mesh.Faces = slices.Clone(s.mesh.Faces)
	}
	if len(chosen) < len(s.List) && len(chosen) > 0 {
		solid.Origin = s.origin.Add(centre(solid.Mesh))
	}
	for i := range solid.Mesh.Faces {
		f := &solid.Mesh.Faces[i]
		f.Group = numbers[f.Group]
	}
	return solid
}

// A nest is how a shell lies among the larger ones.
type nest struct {
	parent   int32 // the smallest that it lies in
	enclosed bool  // it lies wholly inside larger ones
	cavity   bool
	repeat   bool // it is its parent's skin over again
}

// findNesting takes shells that are numbered from the largest down. A shell is a cavity if it lies wholly inside a
// solid one and is wound the opposite way. Any other shell is solid, however it is wound.
func findNesting(m *mesh.Mesh, shells []Shell) ([]nest, error) {
	nests := make([]nest, len(shells))
	if len(shells) == 1 {
		return nests, nil
	}
	rays, err := newRayGrid(m)
	if err != nil {
		return nil, err
	}
	// A shell that is too small for any ray to hit is taken to lie inside the largest.
	lengths := make([]struct{ seen, enclosed float64 }, len(shells))
	err = rays.eachSegment(func(from, to *crossing, inside []winding) {
		for i, w := range inside {
			lengths[w.shell].seen += to.y - from.y
			if i > 0 {
				lengths[w.shell].enclosed += to.y - from.y
				nests[w.shell].parent = inside[i-1].shell
			}
		}
	})
	for i := 1; i < len(nests); i++ {
		n := &nests[i]
		n.enclosed = lengths[i].enclosed >= 0.98*lengths[i].seen
		n.cavity = n.enclosed && shells[i].Volume*shells[n.parent].Volume < 0 && !nests[n.parent].cavity
	}
	return nests, err
}

// dropRepeatedSkins marks each skin round a cavity that only repeats the one outside it, and gives the cavity to
// that. The outer skin would otherwise count as solid all through.
func dropRepeatedSkins(nests []nest, shells []Shell) {
	const alike = 0.9 // the least ratio of their volumes
	for i := range nests {
		cavity := &nests[i]
		for cavity.cavity {
			skin := &nests[cavity.parent]
			if !skin.enclosed || nests[skin.parent].cavity || shells[cavity.parent].Volume/shells[skin.parent].Volume < alike {
				break
			}
			skin.repeat = true
			cavity.parent = skin.parent
		}
	}
}

// orient winds solid shells outward and cavities inward, makes each cavity part of its parent, and adds up what was
// repaired.
func (s *Solid) orient(nests []nest) {
	all := s.Shells
	s.Shells = nil
	numbers := make([]int32, len(all))
	for i, shell := range all {
		switch {
		case nests[i].repeat:
			continue
		case nests[i].cavity:
			numbers[i] = numbers[nests[i].parent]
			s.Shells[numbers[i]].Volume -= math.Abs(shell.Volume)
		default:
			numbers[i] = int32(len(s.Shells))
			shell.Volume = math.Abs(shell.Volume)
			s.Shells = append(s.Shells, shell)
		}
		s.Area += shell.Area
		s.Flipped += shell.flipped
		s.Holes += shell.holes
		s.Patched += shell.patched
	}
	s.Patched /= s.Area
	m := s.Mesh
	m.Faces = slices.DeleteFunc(m.Faces, func(f mesh.Face) bool { return nests[f.Group].repeat })
	for i := range m.Faces {
		f := &m.Faces[i]
		if (all[f.Group].Volume < 0) != nests[f.Group].cavity {
			f.Flip()
		}
		f.Group = numbers[f.Group]
	}
}
