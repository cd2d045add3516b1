package physics

// Fallen tops gather in the middle of the bowl. Impacts alone would have them
// jostle there for ever, so once two are slow each takes the other as a fixed
// prop, solved together with the floor.

const (
	maxProps   = 6    // as many as can surround a top
	creepSpeed = 0.04 // m/s
)

// prop is a contact with another fallen top.
type prop struct {
	arm, normal vec
	gap         float64
}

func (b *Body) creeping() bool {
	return b.mode == lying && 2*b.kinetic()*b.invMass < creepSpeed*creepSpeed
}

func (b *Body) leanOn(other *Body) {
	if b.propCount == maxProps {
		return
	}
	away := b.position.Add(b.bladeArm()).Sub(other.position.Add(other.bladeArm()))
	if normal, radius := away.Unit(), float64(b.spec.Blade.Radius); normal != (vec{}) {
		b.props[b.propCount] = prop{b.bladeArm().Plus(-radius, normal), normal, away.Len() - radius - float64(other.spec.Blade.Radius)}
		b.propCount++
	}
}

func (t *tumbler) addProps(feet []foot) []foot {
	for _, p := range t.props[:t.propCount] {
		along := rowAt(p.arm, p.normal)
		feet = append(feet, foot{arm: p.arm, normal: along, gap: p.gap, gain: 1 / t.softness(along)})
	}
	return feet
}
