package parts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
	"gyre/internal/model/shape"
	"gyre/units"
)

// A TuneUp is a change to one part of a catalogue top, from tuneups.json: a piece that is fixed to it and weighed
// with it, and whatever that does to its shape and its surfaces.
type TuneUp struct {
	Entry           // About is what it gains
	Drawback string `json:"drawback"`
	Slot     string `json:"slot"` // a top has one tune-up in each
	Part     string `json:"part"` // the name of a Kind

	// Piece rests on the highest material beyond the radius Over. If that is 0, its heights are the part's own.
	Piece shape.Drawing `json:"piece"`
	Over  float64       `json:"over_mm"`
	Times Factors       `json:"times"`
}

// Factors multiply a part's properties. One that is left out is 1.
type Factors struct {
	Size  float64 `json:"size"`  // of every part of the top
	Width float64 `json:"width"` // across the axis
	Stem  float64 `json:"stem"`  // a driver's height above its gear
	Teeth float64 `json:"teeth"` // the depth of a layer's blades
	Mass  float64 `json:"mass"`  // of the part without the piece

	Drag     float64 `json:"drag"`
	Bounce   float64 `json:"bounce"`
	Friction float64 `json:"friction"` // of a layer's edge, or a driver's tip
	Patch    float64 `json:"patch"`
	Rolling  float64 `json:"rolling"`
	Lock     float64 `json:"lock"` // the whole top's, as is Preload
	Preload  float64 `json:"preload"`
	Launch   float64 `json:"launch"` // the spin that the launcher gives
}

// times multiplies a value by a factor, unless that was left out.
func times[T ~float64](value *T, factor float64) { *value = T(float64(*value) * cmp.Or(factor, 1)) }

// Tuning is what has been done to a top of catalogue parts, and what play has done to it.
type Tuning struct {
	TuneUps  []string    `json:"tune_ups,omitempty"` // by id
	TipWear  units.Ratio `json:"tip_wear,omitzero"`  // from 0 to 1, as is LockWear
	LockWear units.Ratio `json:"lock_wear,omitzero"`
}

// What full wear does. A worn tip is flattened, and a worn lock's teeth are rounded.
const (
	wornPatch = 0.25 * units.Millimetre // added
	wornLock  = 0.6                     // the share of its strength that is lost
)

const maxTuneUps = 16

// Check bounds a tuning from a file. Catalogue.Tune looks up its ids.
func (t *Tuning) Check() error {
	if len(t.TuneUps) > maxTuneUps {
		return fmt.Errorf("it has %d tune-ups, and the limit is %d", len(t.TuneUps), maxTuneUps)
	}
	wear := units.Range[units.Ratio]{Name: "wear", Max: 1}
	return cmp.Or(wear.Check(t.TipWear), wear.Check(t.LockWear))
}

// TuneUps is every tune-up, in the order of their file.
func (c *Catalogue) TuneUps() []*TuneUp { return c.index.tuneUps }

// TuneUp finds one by its id.
func (c *Catalogue) TuneUp(id string) (*TuneUp, error) { return find("tune-up", id, c.index.tuneUps) }

// Kind is that of the part which it changes.
func (u *TuneUp) Kind() Kind { return Kind(slices.Index(KindNames(), u.Part)) }

// Tune returns a top with a tuning applied. Its parts are weighed and measured afresh, and it is of the open class.
func (c *Catalogue) Tune(top Top, tuning Tuning) (Top, error) {
	var fitted []*TuneUp
	for _, id := range tuning.TuneUps {
		u, err := c.TuneUp(id)
		if err != nil {
			return top, err
		}
		if slices.ContainsFunc(fitted, func(other *TuneUp) bool { return other.Slot == u.Slot }) {
			return top, fmt.Errorf("it has two tune-ups for the %s", u.Slot)
		}
		fitted = append(fitted, u)
	}
	for kind, part := range top.Parts {
		if part.ID == OwnID || part.Typed {
			return top, errors.New("only unchanged catalogue parts can be tuned")
		}
		tuned, err := c.index.tune(part, fitted)
		if err != nil {
			return top, err
		}
		tuned.Typed = true
		times(&tuned.Lock, 1-float64(wornLock*float64(tuning.LockWear)))
		top.Parts[kind] = tuned
	}
	top.Parts[Driver].Patch += float64(wornPatch.Millimetres() * float64(tuning.TipWear))
	top.Tuning = &tuning
	return top, nil
}

// tune returns a changed copy of a part.
func (x *Index) tune(original *Part, fitted []*TuneUp) (p *Part, err error) {
	p = original.Copy()
	for _, u := range fitted {
		if move := u.reshaping(p); move != nil {
			if p, err = x.weigh(p.Design, p.Whole.Moved(move)); err != nil {
				return nil, err
			}
		}
	}
	for _, u := range fitted {
		times(&p.Lock, u.Times.Lock)
		times(&p.Preload, u.Times.Preload)
		if u.Kind() == p.Kind {
			u.Times.changeSurfaces(p)
		}
	}
	for _, u := range fitted {
		if u.Kind() == p.Kind {
			if err := x.attach(p, u); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// reshaping returns the map of a part's points to their new places, or nil if the tune-up leaves its shape alone.
func (u *TuneUp) reshaping(p *Part) func(geom.Vec) geom.Vec {
	const (
		gearTop = 0.0046 // m: where a driver's stem begins
		hubEdge = 0.012  // m: the radius within which a layer is not touched
	)
	f := u.Times
	switch {
	case f.Size != 0:
		return func(v geom.Vec) geom.Vec { return v.Scale(f.Size) }
	case u.Kind() != p.Kind:
	case f.Width != 0:
		return mesh.Widening(f.Width)
	case f.Stem != 0:
		return func(v geom.Vec) geom.Vec {
			v.Y += float64((f.Stem - 1) * max(0, v.Y-gearTop))
			return v
		}
	case f.Teeth != 0: // the blades' tips and the hub stay, and their roots move in or out
		tip := float64(p.Radius())
		root := min(float64(slices.Min(p.silhouette)), 0.98*tip)
		moved := max(geom.Lerp(tip, root, f.Teeth), geom.Lerp(hubEdge, root, 0.4))
		return func(v geom.Vec) geom.Vec {
			radius := v.Flat().Len()
			shift := float64((moved - root) * min(geom.Ramp(hubEdge, root, radius), geom.Ramp(tip, root, radius)))
			return v.Plus(shift, v.Flat().Unit())
		}
	}
	return nil
}

func (f *Factors) changeSurfaces(p *Part) {
	p.Inertial = p.Inertial.Scaled(cmp.Or(f.Mass, 1))
	times(&p.Drag.Quadratic, f.Drag)
	times(&p.Tip.Friction, f.Friction)
	times(&p.Patch, f.Patch)
	times(&p.Rolling, f.Rolling)
	p.Gearing += units.Ratio(cmp.Or(f.Launch, 1) - 1)
	for i := range p.Blades {
		blade := &p.Blades[i]
		times(&blade.Friction, f.Friction)
		times(&blade.Restitution, f.Bounce)
		blade.Restitution = min(blade.Restitution, units.Sane().Restitution.Max)
	}
}

// attach adds a tune-up's piece to a part's mass and to the mesh that is drawn. Pieces keep inside the blades, so the
// outline that hits is unchanged.
func (x *Index) attach(p *Part, u *TuneUp) error {
	if len(u.Piece.Solids) == 0 {
		return nil
	}
	design := &Design{Entry: u.Entry, Kind: p.Kind, Drawing: u.Piece}
	piece, err := x.Draw(design)
	if err != nil {
		return err
	}
	var rest geom.Vec
	if u.Over > 0 {
		_, rest.Y = p.Whole.HeightsBeyond(u.Over * float64(units.Millimetre))
	}
	drawn := new(mesh.Mesh)
	drawn.Append(p.Mesh, geom.Vec{}, 0)
	drawn.Append(piece, rest, 0)
	materials, err := x.materialsOf(drawn)
	if err != nil {
		return err
	}
	own, _ := x.materialsOf(piece) // they are among those that were just found
	p.Mesh = drawn
	p.paints = paintsOf(materials, p.Kind)
	p.Inertial = p.Inertial.Join(piece.Weigh(densitiesOf(own)).Shifted(rest))
	return nil
}
