package sound

import "gyre/internal/content/parts"

// tellNotes is the sound of a signature's mechanism moving, which lasts as long as its tell.
func tellNotes(signature parts.Signature) [3]note {
	return [...][3]note{
		parts.NoSignature: {},
		parts.Claws: { // blades drawn over steel
			{pitch: 1500, glide: 1.6, timbre: metal(1), level: 0.25, attack: 0.3, decay: 0.22, noise: 1.5, colour: 0.9},
		},
		parts.Sprint: { // an engine revving
			{pitch: 90, glide: 3.2, timbre: reed(), level: 0.55, attack: 0.35, decay: 0.2, noise: 1, colour: 0.2, rattlePitch: 38},
		},
		parts.Anchor: { // a chain running out
			{pitch: 240, glide: -1.5, timbre: metal(0.5), level: 0.2, attack: 0.1, decay: 0.22, noise: 3, colour: 0.45, rattlePitch: 24},
		},
		parts.Glide: { // a rising chord
			{pitch: 784, timbre: flute(), level: 0.12, attack: 0.04, decay: 0.25},
			{pitch: 988, timbre: flute(), level: 0.12, attack: 0.04, decay: 0.25, delay: 0.16},
			{pitch: 1319, timbre: flute(), level: 0.12, attack: 0.04, decay: 0.25, delay: 0.32},
		},
		parts.Leech: { // rubber squeezing out, in gulps
			{pitch: 520, glide: -9, timbre: bell(), level: 0.25, attack: 0.03, decay: 0.06},
			{pitch: 440, glide: -9, timbre: bell(), level: 0.25, attack: 0.03, decay: 0.06, delay: 0.16},
			{pitch: 370, glide: -9, timbre: bell(), level: 0.25, attack: 0.03, decay: 0.06, delay: 0.32},
		},
		parts.Hammer: { // a weight grinding down its slide
			{pitch: 130, glide: -0.8, timbre: reed(), level: 0.45, attack: 0.3, decay: 0.2, noise: 2, colour: 0.08, rattlePitch: 11},
		},
	}[signature]
}

// deployedNotes is the sound of a signature's mechanism reaching its stop.
func deployedNotes(signature parts.Signature) [3]note {
	return [...][3]note{
		parts.NoSignature: {},
		parts.Claws:       {{pitch: 2350, timbre: metal(1), level: 0.28, decay: 0.3, noise: 1, noiseDecay: 0.01, colour: 0.8}},
		parts.Sprint:      {{pitch: 1400, glide: -0.8, timbre: flute(), level: 0.14, attack: 0.02, decay: 0.16, noise: 1.5, colour: 0.6}},
		parts.Anchor:      {{pitch: 70, timbre: thud(), level: 0.55, decay: 0.2}, {pitch: 147, timbre: metal(0.7), level: 0.25, decay: 0.3}},
		parts.Glide:       {{pitch: 1976, timbre: flute(), level: 0.1, attack: 0.05, decay: 0.5, noise: 0.6, colour: 0.95}},
		parts.Leech:       {{pitch: 160, glide: 7, timbre: bell(), level: 0.35, attack: 0.01, decay: 0.08}},
		parts.Hammer:      {{pitch: 392, timbre: metal(0.9), level: 0.35, decay: 0.3}, {pitch: 98, timbre: thud(), level: 0.4, decay: 0.08}},
	}[signature]
}

// rub is the level of the scraping that a signature adds to a top's hum while it is deployed.
func rub(signature parts.Signature) float64 {
	switch signature {
	case parts.Sprint:
		return 0.12
	case parts.Anchor:
		return 0.08
	default:
		return 0
	}
}
