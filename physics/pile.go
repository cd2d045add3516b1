package physics

// Fallen tops gather in the middle of the bowl. Impacts alone would have them
// jostle there for ever, so once two are slow each takes the other as a fixed
// obstacle, solved together with the floor.

const (
	maxObstacles = 6    // as many as can surround a top
	creepSpeed   = 0.04 // m/s
)

// obstacle is a contact with another fallen top.
type obstacle struct {
	arm, normal vec
	gap         float64
}

func (b *Body) creeping() bool {
	return b.mode == lying && 2*b.kinetic()*b.invMass < creepSpeed*creepSpeed
}

func (b *Body) leanOn(other *Body) {
	if b.obstacleCount == maxObstacles {
		return
	}
	away := b.position.Add(b.bladeArm()).Sub(other.position.Add(other.bladeArm()))
	normal := away.Unit()
	radius := float64(b.spec.Blade.Radius)
	if normal != (vec{}) {
		b.obstacles[b.obstacleCount] = obstacle{b.bladeArm().Plus(-radius, normal), normal, away.Len() - radius - float64(other.spec.Blade.Radius)}
		b.obstacleCount++
	}
}

func (t *hullBody) addObstacles(contacts []hullContact) []hullContact {
	for _, p := range t.obstacles[:t.obstacleCount] {
		along := jacobianAt(p.arm, p.normal)
		contacts = append(contacts, hullContact{arm: p.arm, normal: along, gap: p.gap, gain: 1 / t.inverseMass(along)})
	}
	return contacts
}
