package match

import (
	"errors"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/physics"
	"gyre/units"
)

// forms is the shapes that a top can take, for physics.Body.Reshape.
type forms struct {
	plain, deployed *physics.Body
	freewheeling    *physics.Body // a Leech's, while its clutch slips
}

// formsOf builds a top's forms as it spins, and reversed.
func formsOf(top *parts.Top) (*[2]forms, error) {
	var both [2]forms
	var errs []error
	build := func(spec physics.TopSpec) *physics.Body {
		body, err := physics.NewBody(spec)
		errs = append(errs, err)
		return body
	}
	for i, direction := range [...]parts.Direction{top.Direction, 1 - top.Direction} {
		spun := top.Spun(direction)
		plain := spun.Spec()
		deployed := deploy(top.Signature(), plain, direction)
		both[i] = forms{plain: build(plain), deployed: build(deployed)}
		if top.Signature() == parts.Leech {
			deployed.Blade.Friction = 0
			both[i].freewheeling = build(deployed)
		}
	}
	return &both, errors.Join(errs...)
}

// deploy is a top's spec with a signature's mechanism out. Its mass never changes.
func deploy(signature parts.Signature, spec physics.TopSpec, direction parts.Direction) physics.TopSpec {
	switch signature {
	case parts.Claws:
		spec.Blade.Radius += ClawReach
		spec.Blade.Outline = sawOutline(ClawCount, direction)
		spec.Blade.Surface = physics.Surface{Restitution: clawRestitution, Friction: clawFriction}
		spec.Lock.Preload += clawPreload
		spread(&spec.Solid, clawInertia)
	case parts.Sprint:
		spec.Tip = retipped(spec.Tip, physics.Tip{Radius: sprintRadius, Depth: sprintRadius / 10, Friction: sprintFriction, Patch: sprintPatch})
	case parts.Anchor:
		spec.Tip = retipped(spec.Tip, physics.Tip{Radius: anchorPivot, Depth: anchorPivot, Friction: anchorFriction, Patch: anchorPatch})
	case parts.Glide:
		spec.Tip.Friction = min(spec.Tip.Friction, glideFriction)
		spec.Tip.Patch = min(spec.Tip.Patch, glidePatch)
		spec.Tip.Rolling = 0
	case parts.Leech:
		spec.Blade.Radius += PadReach
		spec.Blade.Outline = nil
		spec.Blade.Surface = physics.Surface{Restitution: padRestitution, Friction: padFriction}
	case parts.Hammer:
		// The weight's side is +x, so that is where the centre of mass moves and the head stands out.
		spec.Imbalance.X += hammerOffset
		spec.Blade.Radius += HammerReach
		spec.Blade.Outline = lobeOutline()
		spec.Blade.Restitution = hammerRestitution
		spec.Lock.Preload += hammerPreload
	case parts.NoSignature:
	}
	return spec
}

// retipped is a new tip whose lowest point is where the old one's was, and which rolls as that did.
func retipped(old, tip physics.Tip) physics.Tip {
	tip.Offset = old.Offset + old.Depth - tip.Depth
	tip.Rolling = old.Rolling
	return tip
}

// spread moves mass outwards in the plane of the centre of mass, which adds a share to the axial inertia.
func spread(s *physics.Solid, share units.Ratio) {
	more := units.Inertia(float64(s.Axial) * float64(share))
	s.Axial += more
	s.Transverse += units.Inertia(float64(more / 2))
}

// outlineRays is how finely a mechanism's silhouette is drawn.
const outlineRays = 120

// sawOutline is that of claws whose steep faces lead as the top turns.
func sawOutline(claws int, direction parts.Direction) *physics.Outline {
	var silhouette [outlineRays]units.Length
	for ray := range silhouette {
		along := geom.Fraction(float64(direction.Sign() * (float64(ray) + 0.5) * float64(claws) / outlineRays))
		silhouette[ray] = units.Length(along * 2 * float64(ClawReach))
	}
	return physics.NewOutline(silhouette[:])
}

// lobeOutline is that of one blunt head on the +x side.
func lobeOutline() *physics.Outline {
	const headRays = outlineRays / 12 // to each side
	var silhouette [outlineRays]units.Length
	for ray := range headRays {
		silhouette[ray] = 2 * HammerReach
		silhouette[outlineRays-1-ray] = 2 * HammerReach
	}
	return physics.NewOutline(silhouette[:])
}
