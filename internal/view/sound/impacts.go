package sound

import (
	"math"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
)

// Material is what a top's edge is made of, as far as the ear can tell.
type Material uint8

// The materials, from the hardest.
const (
	Metal Material = iota
	Plastic
	Rubber
)

// MaterialOf returns the material of a top's outermost face, which is the one that hits. It goes by the surface's
// look, so a part that a player has imported sounds as it appears.
func MaterialOf(top *mesh.Mesh) Material {
	const rubbery = 0.65 // the roughness from which a surface is taken to be soft
	var edge mesh.Material
	reach := 0.0
	for _, face := range top.Faces {
		p := top.Points[face.Corners[0]]
		if squared := p.X*p.X + p.Z*p.Z; squared > reach {
			reach = squared
			edge = top.Materials[face.Material]
		}
	}
	switch {
	case edge.Metal >= 0.5:
		return Metal
	case edge.Roughness >= rubbery:
		return Rubber
	}
	return Plastic
}

// edgeOf returns the material with which a seat's top hits now, since some signatures put out another.
func edgeOf(seat int, now *moment.Moment, l *Listener) Material {
	if seat >= len(now.Tops) || now.Tops[seat].Stage != moment.Deployed {
		return l.Materials[seat]
	}
	switch now.Tops[seat].Signature {
	case parts.Claws, parts.Hammer:
		return Metal
	case parts.Leech:
		return Rubber
	default:
		return l.Materials[seat]
	}
}

// struckBy returns the seat of the other top in a hit, which is the one nearest to it.
func struckBy(e *moment.Event, now *moment.Moment) (seat int) {
	nearest := math.Inf(1)
	for i := range now.Tops[:min(len(now.Tops), moment.MaxTops)] {
		if distance := now.Tops[i].Position.Sub(e.Point).Len(); i != e.Top && distance < nearest {
			nearest = distance
			seat = i
		}
	}
	return seat
}

// forceOf is 1 for a blow that sends a top across the stadium, and at most 1.2.
func forceOf(e *moment.Event) float64 { return min(math.Sqrt(max(0, float64(e.Impulse))/0.05), 1.2) }

// hitSound is a crack, the ring of each top, and the knock of their bodies. A big blow adds a boom and a spray of sparks.
// The softer of the two materials spreads the blow out in time, which dulls the crack and the other's ring.
func hitSound(force, vary float64, own, other Material) layers {
	hardness := [...]float64{Metal: 1, Plastic: 0.6, Rubber: 0.15}[max(own, other)]
	big := geom.Ramp(0.55, 1.1, force)
	return layers{
		hiss((700+3800*hardness)*(0.6+0.4*force), 0.7, 0.3*force, 0.004+0.008*(1-hardness)),
		edgeSound(own, force, hardness, vary),
		edgeSound(other, force, hardness, 1.31/vary),
		ring(thud(), 190*vary, 0.3*force*force, 0.03).gliding(-7),
		ring(timbre{{1, 1}, {2, 0.35}}, 78, 0.42*big, 0.06+0.08*big).gliding(-2.2).swelling(0.004),
		hiss(6500, 1.2, 0.07*big*hardness, 0.11).chopped(70 * vary).gliding(-1.5).after(0.015),
	}
}

func edgeSound(m Material, force, hardness, vary float64) note {
	level := 0.26 * force * math.Sqrt(force)
	switch m {
	case Metal:
		return ring(metal(min(force, 1)*hardness), 1650*vary, level*(0.6+0.4*hardness), (0.02+0.11*force)*(0.5+0.5*hardness))
	case Plastic:
		return ring(plate(), 660*vary, level, 0.01+0.016*force)
	default:
		return ring(thud(), 300*vary, 1.2*level, 0.025).gliding(-9)
	}
}

// wallSound is the hollow knock of the stadium's shell.
func wallSound(force, vary float64) layers {
	return layers{
		hiss(1500, 0.8, 0.16*force, 0.008),
		ring(plate(), 290*vary, 0.26*force, 0.035),
		ring(pure(), 105, 0.3*force*force, 0.07).gliding(-2),
	}
}

// railSound is a gear on the rail's teeth. heat counts the top's recent touches, and each takes the pitch a step higher.
func railSound(force, vary, heat float64) layers {
	const maxClimb = 18 // semitones
	climb := min(2*heat, maxClimb)
	return layers{
		hiss(transpose(1900, climb), 2, 0.04+0.13*force, 0.04).chopped(transpose(300*vary, climb)),
		ring(reed(), transpose(520, climb), 0.02+0.06*force, 0.035).gliding(3),
	}
}

// bounceSound is a fallen top or a loose part on the floor.
func bounceSound(force, vary float64, m Material) layers {
	return layers{
		hiss(2600, 0.8, 0.12*force, 0.004),
		ring(plate(), 620*vary*vary, 0.2*force, 0.018),
		edgeSound(m, 0.6*force, 0.6, 1.2*vary),
	}
}
