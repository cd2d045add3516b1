package parts

import (
	"slices"

	"gyre/internal/model/mesh"
	"gyre/physics"
	"gyre/units"
)

// Spec returns the top's description for the physics. The pieces that it bursts into are its parts, indexed by Kind.
func (t *Top) Spec() physics.TopSpec {
	const milliNewtonMetreSecond = 1e-3
	if t.OnePiece() {
		return t.wholeSpec()
	}
	layer, driver := t.Parts[Layer], t.Parts[Driver]
	bases := t.bases()
	placed, whole := t.weigh()
	centre := whole.Centre.Y
	spec := physics.TopSpec{
		Solid: RigidBody(whole, t.profile()),
		Tip:   t.tip(centre),
		Gear:  driver.Gear,
		Blade: layer.Blades[t.Direction],
		Disc:  t.Parts[Disc].seatedBlade(t.Seat, t.Direction),
		Drag:  layer.Drag,
		Lock: physics.Lock{
			Preload:  units.AngularImpulse((layer.Preload + driver.Preload) * milliNewtonMetreSecond),
			Capacity: units.AngularImpulse((layer.Lock + driver.Lock) * milliNewtonMetreSecond),
		},
	}
	// Parts measure heights from their own bases, and the physics from the centre of mass.
	spec.Gear.Height -= units.Length(centre)
	spec.Blade.Height += units.Length(bases[Layer] - centre)
	spec.Disc.Height += units.Length(bases[Disc] - centre)
	for kind, part := range t.Parts {
		inertial := placed[kind]
		height := units.Length(inertial.Centre.Y - centre)
		inertial.Centre.Y = part.Inertial.Centre.Y // its profile is measured from its own base
		spec.Lock.Pieces = append(spec.Lock.Pieces, physics.Piece{Solid: RigidBody(inertial, part.profile), Height: height})
	}
	spec.Rim = rimOf(&spec)
	return spec
}

// rimOf returns the ring that scrapes first. The hull is convex, so that is the first wide one above the tip.
func rimOf(spec *physics.TopSpec) physics.Ring {
	if i := slices.IndexFunc(spec.Hull, func(r physics.Ring) bool { return r.Radius > spec.Blade.Radius/3 }); i >= 0 {
		return spec.Hull[i]
	}
	return physics.Ring{}
}

// tip returns the driver's tip, for a top whose centre of mass is at the given height in metres.
func (t *Top) tip(centre float64) physics.Tip {
	driver := t.Parts[Driver]
	tip := driver.Tip
	tip.Offset = units.Length(centre) - tip.Depth
	tip.Patch = units.Length(driver.Patch) * units.Millimetre
	tip.Rolling = units.Length(driver.Rolling) * units.Millimetre
	return tip
}

// profile returns the convex outline that the whole top sweeps as it spins, with heights from its tip.
func (t *Top) profile() []mesh.Point2 {
	var outline []mesh.Point2
	for kind, base := range t.bases() {
		for _, p := range t.Parts[kind].profile {
			outline = append(outline, mesh.Point2{X: p.X, Y: p.Y + base})
		}
	}
	return mesh.OuterHull(outline)
}

// hullRings is how many rings stand for a body's profile when it lies on the floor.
const hullRings = 6

// RigidBody converts mass properties and a profile, in one frame, to a rigid body.
func RigidBody(inertial mesh.Inertial, profile []mesh.Point2) physics.Solid {
	centre := inertial.Centre
	s := physics.Solid{
		Mass:      units.Mass(inertial.Mass),
		Imbalance: physics.Imbalance{X: units.Length(centre.X), Z: units.Length(centre.Z)},
	}
	var tensor physics.Tensor
	for i, row := range inertial.Tensor() {
		tensor[i] = [3]units.Inertia{units.Inertia(row.X), units.Inertia(row.Y), units.Inertia(row.Z)}
	}
	s.SetInertia(tensor)
	for _, p := range mesh.Simplify(profile, hullRings) {
		s.Hull = append(s.Hull, physics.Ring{Radius: units.Length(p.X), Height: units.Length(p.Y - centre.Y)})
	}
	return s
}
