package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"gyre/internal/base/geom"
	"gyre/internal/model/repair"
)

// The values of Choices.Piece that are not a piece's number, which counts from 1.
const (
	// Together is all the model's pieces as one.
	Together = -1
	// asReleased is all that is in the file, strays too, measured as release 0.1.0 did. That release wrote no piece.
	asReleased = 0
)

// MaxBodies is the maximum number of bodies in a piece. Any further ones are part of the last.
const MaxBodies = 12

// A Piece is one thing in a model, which can become a part or a whole top. It is immutable.
type Piece struct {
	Model  *Model
	Number int    // see Choices.Piece
	Bodies []Body // the largest first

	solid  *repair.Solid
	bodyOf []int // for each of the solid's shells
	form   func() form
	// Searches that take a while, and that each guess and each fit would repeat.
	middles memo[geom.Vec]
	hubs    memo[foundHub]
}

// A memo remembers a result for each spin axis. It is safe for concurrent use.
type memo[T any] struct {
	mutex sync.Mutex
	known map[geom.Vec]T
}

func (m *memo[T]) get(axis geom.Vec, find func(axis geom.Vec) T) T {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.known == nil {
		m.known = map[geom.Vec]T{}
	}
	if _, found := m.known[axis]; !found {
		m.known[axis] = find(axis)
	}
	return m.known[axis]
}

// A Body is a part of a piece that is all of one material.
type Body struct {
	Name     string // from the file; it may be empty
	material string // the id that its names suggest, if any
}

// newPiece makes a body of each set of shells that the file names alike. If it names them all alike, each shell is
// one. Saved tops list materials by body, so this order is part of the save format.
func (m *Model) newPiece(solid *repair.Solid, number int) *Piece {
	p := &Piece{Model: m, Number: number, solid: solid}
	type names struct{ object, material string }
	var all, distinct []names
	for _, shell := range solid.Shells {
		all = append(all, names{m.objects[shell.Object], solid.Mesh.Materials[shell.Material].Name})
	}
	named := slices.ContainsFunc(all, func(n names) bool { return n != all[0] })
	for _, n := range all {
		body := slices.Index(distinct, n)
		if (body < 0 || !named) && len(distinct) < MaxBodies {
			body = len(distinct)
			distinct = append(distinct, n)
			p.Bodies = append(p.Bodies, Body{cmp.Or(n.object, n.material), cmp.Or(materialOfBody(n.object), materialOfBody(n.material))})
		} else if body < 0 || !named {
			body = MaxBodies - 1
		}
		p.bodyOf = append(p.bodyOf, body)
	}
	p.form = sync.OnceValue(func() form { return p.formAbout(p.decideAxis()) })
	return p
}

// Name returns what to call the piece: its file's title, or on a plate its own name or number.
func (p *Piece) Name() string {
	if !p.onPlate() {
		return p.Model.Title()
	}
	return cmp.Or(p.objectName(), fmt.Sprint(p.Model.Title(), " ", p.Number))
}

func (p *Piece) onPlate() bool { return p.Number > 0 && len(p.Model.Pieces) > 1 }

// objectName returns the name that all of the piece has in its file, if that tells it from the file's other pieces.
func (p *Piece) objectName() string {
	nameOf := func(piece *Piece) string { return p.Model.objects[piece.solid.Shells[0].Object] }
	name := nameOf(p)
	if p.onPlate() && !slices.ContainsFunc(p.Model.Pieces, func(other *Piece) bool { return nameOf(other) != name }) ||
		slices.ContainsFunc(p.solid.Shells, func(s repair.Shell) bool { return p.Model.objects[s.Object] != name }) && !p.onPlate() {
		return ""
	}
	for _, extension := range [...]string{".stl", ".STL", ".obj", ".step"} { // a slicer names an object after its file
		name = strings.TrimSuffix(name, extension)
	}
	return name
}

// warnings says what was wrong with the piece, and what that does to its figures.
func (p *Piece) warnings() []string {
	s := p.solid
	warnings := slices.Clone(p.Model.warnings)
	if p.Number != asReleased {
		warnings = append(warnings, p.Model.strays...)
	}
	if s.Flipped > 0 {
		warnings = append(warnings, fmt.Sprintf("%s pointed inward, and got turned. The figures are not affected.", count(s.Flipped, "face")))
	}
	if s.Holes > 0 {
		warnings = append(warnings, fmt.Sprintf(
			"It is not watertight: %s (%.2g%% of the surface) got a flat patch. If the surface was not flat there, the mass and inertia are off.",
			count(s.Holes, "hole"), 100*s.Patched))
	}
	if s.Overlap > 0 {
		warnings = append(warnings, fmt.Sprintf(
			"Bodies overlap by %.1f%% of the volume. That is weighed once, as it would print, to about 1%%; the area counts the hidden faces too.",
			100*s.Overlap))
	}
	return warnings
}
