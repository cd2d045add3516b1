package parts

import (
	"cmp"
	"slices"

	"gyre/internal/model/mesh"
	"gyre/units"
)

// OwnID is the id of every part that is not in the catalogue.
const OwnID = "own"

// DefaultDesign returns a design with default values for the properties that cannot be measured from a mesh, such as
// the lock. A layer's is that of a round one; see strengthenLock.
func DefaultDesign(kind Kind, name string) *Design {
	d := &Design{Entry: Entry{ID: OwnID, Name: name}, Kind: kind}
	switch kind {
	case Layer:
		d.Preload, d.Lock = 0.0069, 0.2
	case Driver:
		d.Preload = 0.016
		d.Lock = 0.3
		d.Rolling = 0.4
	case WholeTop:
		d.Rolling = 0.4
	case Disc:
	}
	return d
}

// Material returns the display name and the density of the material with an id.
func (c *Catalogue) Material(id string) (name string, density units.Density, err error) {
	m, err := find("material", id, c.index.materials)
	if err != nil {
		return "", 0, err
	}
	return m.Name, m.Density, nil
}

// Draw makes a part from a design that is not in the catalogue.
func (c *Catalogue) Draw(d *Design) (*Part, error) {
	m, err := c.index.Draw(d)
	if err != nil {
		return nil, err
	}
	p, err := c.index.weigh(d, m)
	if err != nil {
		return nil, err
	}
	p.strengthenLock()
	return p, nil
}

// strengthenLock gives a player's own layer a lock to suit its blades, as the catalogue's layers have. A deep blade
// twists its own lock as hard as its rival's, and a round layer with as strong a lock could never be burst.
func (p *Part) strengthenLock() {
	const lockPerBite, preloadPerBite = 0.9, 0.018 // mN·m·s
	if p.Kind != Layer {
		return
	}
	bite := float64(p.Blades[Anticlockwise].Outline.Bite())
	p.Design = new(*p.Design)
	p.Lock += float64(lockPerBite * bite)
	p.Preload += float64(preloadPerBite * bite)
}

// Copy returns a copy of the part whose design and measured values can be modified. The meshes are shared.
func (p *Part) Copy() *Part {
	own := *p
	own.Design = new(*p.Design)
	return &own
}

// Radius returns the part's greatest distance from the spin axis.
func (p *Part) Radius() units.Length {
	return units.Length(slices.MaxFunc(p.profile, func(a, b mesh.Point2) int { return cmp.Compare(a.X, b.X) }).X)
}

// Widen scales a layer horizontally to a new radius, keeping its mass. Call it only on the result of Copy.
func (p *Part) Widen(radius units.Length) {
	stretch := mesh.Widening(float64(radius / p.Radius()))
	p.Mesh = p.Mesh.Moved(stretch)
	p.Whole = p.Whole.Moved(stretch)
	p.Inertial = p.Inertial.Mapped(stretch)
	p.profile = p.Whole.Profile()
	p.measureBlade(slices.Repeat([]*material{{Restitution: p.Blades[0].Restitution, BladeFriction: p.Blades[0].Friction}}, len(p.Whole.Materials)))
	p.measureDrag()
}
