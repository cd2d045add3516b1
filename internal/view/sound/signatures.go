package sound

import "gyre/internal/content/parts"

// A signature has three sounds: its tell, its lock, and a drone while it is deployed. Each signature keeps to a register
// and a rhythm of its own in all three, so that it can be told from the others without a look.

// tellSound is the sound of a signature's mechanism moving, which lasts as long as its tell.
func tellSound(signature parts.Signature) layers {
	switch signature {
	case parts.Claws: // two blades drawn over steel: the highest
		draw := hiss(5200, 7, 0.2, 0.04).gliding(3.5).swelling(0.15)
		return layers{draw.at(-0.2), draw.after(0.22).at(0.2), ring(metal(0.7), 4400, 0.08, 0.1).gliding(1).swelling(0.4)}
	case parts.Sprint: // an engine revving
		return layers{buzz(140, 5, 0.3, 0.06).gliding(5.5).chopped(30).swelling(0.08).held(0.4), hiss(500, 1.5, 0.06, 0.05).gliding(4).swelling(0.45)}
	case parts.Anchor: // a chain running out, link by link
		return layers{
			ring(metal(0.3), 3100, 0.2, 0.08).chopped(24).gliding(-0.7).held(0.42),
			hiss(3100, 4, 0.12, 0.05).chopped(24).gliding(-0.7).held(0.42),
			ring(thud(), 330, 0.13, 0.05).chopped(24).gliding(-0.7).held(0.42),
		}
	case parts.Glide: // a rising chord on glass
		glass := func(hertz, delay float64) note {
			return ring(flute(), hertz, 0.15, 0.22).swelling(0.02).after(delay).echoing(0.8)
		}
		return layers{glass(988, 0), glass(1319, 0.11), glass(1661, 0.22), glass(1976, 0.33)}
	case parts.Leech: // rubber squeezing out, in three gulps
		gulp := func(hertz, delay float64) note {
			return ring(bell(), hertz, 0.4, 0.045).gliding(-10).swelling(0.015).after(delay)
		}
		return layers{gulp(760, 0), gulp(640, 0.16), gulp(540, 0.32)}
	case parts.Hammer: // a weight hauled up its slide: the lowest
		return layers{
			buzz(62, 3.5, 0.42, 0.06).chopped(9).swelling(0.05).held(0.42),
			hiss(170, 1.5, 0.16, 0.06).chopped(9).swelling(0.05).held(0.42),
		}
	default:
		return layers{}
	}
}

// deployedSound is the sound of a signature's mechanism reaching its stop.
func deployedSound(signature parts.Signature) layers {
	switch signature {
	case parts.Claws: // a sword's ring
		return layers{hiss(7000, 1, 0.22, 0.012), ring(metal(0.6), 4400, 0.2, 0.25).echoing(0.6)}
	case parts.Sprint: // a backfire, and tyres that bite
		return layers{
			hiss(500, 0.8, 0.25, 0.02),
			buzz(880, 2, 0.15, 0.1).gliding(0.8).swelling(0.12).held(0.2),
			hiss(1250, 12, 0.16, 0.1).wavering(2).gliding(0.4).swelling(0.06).held(0.25),
		}
	case parts.Anchor: // it hits the bottom, and a ship's horn answers
		horn := buzz(147, 3, 0.2, 0.12).swelling(0.05).held(0.25).after(0.1).echoing(0.7)
		return layers{ring(thud(), 92, 0.42, 0.1).gliding(-2), ring(metal(0.7), 233, 0.22, 0.2), horn}
	case parts.Glide: // a long breath of air over the chord's top
		return layers{
			ring(flute(), 2637, 0.13, 0.45).swelling(0.05).echoing(0.9),
			ring(flute(), 1976, 0.12, 0.45).swelling(0.09).echoing(0.9),
			hiss(9000, 1.5, 0.04, 0.3).swelling(0.15),
		}
	case parts.Leech: // a sucker pops, and draws
		return layers{ring(bell(), 180, 0.45, 0.04).gliding(14).swelling(0.004), hiss(260, 6, 0.22, 0.07).gliding(3).chopped(13).swelling(0.15).held(0.1).after(0.08)}
	case parts.Hammer: // an anvil, struck and rebounding
		anvil := ring(timbre{{1, 0.8}, {1.51, 0.6}, {2.74, 0.6}, {4.07, 0.4}}, 698, 0.3, 0.16)
		rebound := anvil.after(0.17)
		rebound.level /= 2
		return layers{hiss(2500, 0.6, 0.25, 0.008), anvil, rebound, ring(thud(), 60, 0.5, 0.12).gliding(-1)}
	default:
		return layers{}
	}
}

// A drone is the sound of a signature for as long as it is deployed.
type drone struct {
	signature parts.Signature
	voice     voice
}

func droneNote(signature parts.Signature) note {
	switch signature {
	case parts.Claws: // blades through the air
		return hiss(5200, 6, 0.035, 1).chopped(19)
	case parts.Sprint:
		return buzz(880, 2, 0.04, 1).chopped(58).wavering(0.8)
	case parts.Anchor: // a grindstone
		return hiss(190, 3, 0.07, 1).chopped(24)
	case parts.Glide:
		return ring(timbre{{1, 1}, {1.003, 0.7}}, 2637, 0.014, 1).wavering(0.15)
	case parts.Leech:
		return hiss(440, 12, 0.06, 1).chopped(6).wavering(4)
	default: // the weight going round
		return buzz(62, 1.8, 0.1, 1).chopped(4.5)
	}
}

func (d *drone) set(signature parts.Signature) {
	const forever = 1e9 // s
	if signature != d.signature {
		d.signature = signature
		d.voice.start(new(droneNote(signature).swelling(0.05).held(forever)), uint64(signature))
	}
}

func (d *drone) addTo(out *block, level float64) {
	var own block
	if d.voice.render(&own) {
		for i, x := range &own {
			out[i] += level * x
		}
	}
}
