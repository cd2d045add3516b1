package sound

// The club's: a small jazz combo.

func electricPiano(hertz, seconds float64) layers {
	tine := timbre{{1, 1}, {2, 0.35}, {3, 0.1}, {7.1, 0.05}}
	return layers{ring(tine, hertz, 0.026, 0.1+seconds/3).swelling(0.004).held(seconds / 3).at(-0.3)}
}

func vibraphone(hertz, seconds float64) layers {
	return layers{ring(timbre{{1, 1}, {4, 0.3}, {10, 0.06}}, hertz, 0.075, 0.2+seconds/3).swelling(0.002).at(0.25).echoing(0.5)}
}

func clarinet(hertz, seconds float64) layers {
	odd := timbre{{1, 1}, {3, 0.45}, {5, 0.18}, {7, 0.06}}
	return layers{ring(odd, hertz, 0.05, 0.06).swelling(0.035).held(0.8 * seconds).wavering(0.12).at(0.15).echoing(0.5)}
}

func uprightBass(hertz, seconds float64) layers {
	return layers{ring(timbre{{1, 1}, {2, 0.6}, {3, 0.3}, {4, 0.12}}, hertz, 0.075, 0.11).swelling(0.006).held(seconds / 2).echoing(0)}
}

func guitar(hertz, _ float64) layers { return layers{buzz(hertz, 6, 0.03, 0.09).sweeping(-9).at(0.5)} }

func brush(_, _ float64) layers { return layers{hiss(3800, 0.6, 0.02, 0.06).swelling(0.008).at(0.15)} }

func ride(_, _ float64) layers {
	return layers{hiss(8200, 2, 0.01, 0.13).at(0.4), ring(metal(0.5), 3300, 0.004, 0.12).at(0.4)}
}

func rimShot(_, _ float64) layers { return layers{ring(plate(), 950, 0.05, 0.012).at(-0.15)} }

func softKick(_, _ float64) layers {
	return layers{ring(pure(), 92, 0.12, 0.06).gliding(-7).swelling(0.002).echoing(0)}
}

// The rooftop's: analogue synthesisers and a drum machine.

func pad(hertz, seconds float64) layers {
	voice := buzz(hertz, 2.2, 0.014, 0.3).sweeping(0.45).swelling(0.35).held(seconds - 0.4).echoing(0.8)
	wide := voice.at(0.7)
	wide.pitch *= 1.005
	return layers{voice.at(-0.7), wide}
}

func synthLead(hertz, seconds float64) layers {
	return layers{buzz(hertz, 4, 0.052, 0.09).sweeping(-0.7).swelling(0.015).held(0.8 * seconds).wavering(0.2).echoing(0.8)}
}

// glassKeys has a slapback echo on the other side.
func glassKeys(hertz, seconds float64) layers {
	struck := ring(timbre{{1, 1}, {2, 0.5}, {5, 0.15}}, hertz, 0.062, 0.16+seconds/4).swelling(0.002).echoing(0.7)
	echo := struck.after(60 / rooftopTempo * 0.75).at(0.6)
	echo.level /= 3
	return layers{struck.at(-0.2), echo}
}

func pluck(hertz, _ float64) layers {
	return layers{buzz(hertz, 7, 0.03, 0.075).sweeping(-14).at(0.5 * sine(hertz/97)).echoing(0.7)} // each pitch has its place
}

func synthBass(hertz, seconds float64) layers {
	return layers{
		buzz(hertz, 8, 0.045, 0.04).sweeping(-6).held(0.6 * seconds).echoing(0),
		ring(pure(), hertz, 0.04, 0.04).swelling(0.004).held(0.6 * seconds).echoing(0),
	}
}

func kick(_, _ float64) layers {
	return layers{ring(pure(), 118, 0.17, 0.06).gliding(-10).swelling(0.001).echoing(0), hiss(2200, 1, 0.025, 0.004).echoing(0)}
}

func gatedSnare(_, _ float64) layers {
	return layers{hiss(2400, 0.5, 0.038, 0.035).held(0.06).echoing(0.7), ring(thud(), 200, 0.06, 0.04).gliding(-3)}
}

func hiHat(_, _ float64) layers { return layers{hiss(10000, 1.6, 0.018, 0.016).at(0.3).echoing(0.1)} }

func openHat(_, _ float64) layers { return layers{hiss(9000, 1.6, 0.015, 0.08).at(-0.3).echoing(0.1)} }

func tom(hertz, _ float64) layers {
	return layers{ring(thud(), hertz, 0.085, 0.09).gliding(-2.5).echoing(0.5)}
}

func crash(_, _ float64) layers {
	return layers{hiss(6500, 0.7, 0.02, 0.55).at(-0.5), hiss(9000, 0.7, 0.018, 0.45).at(0.5)}
}

// The foundry's: power chords and scrap metal.

func powerChord(hertz, seconds float64) layers {
	chug := func(ratio, place float64) note {
		return buzz(hertz*ratio, 14/ratio, 0.032, 0.035).sweeping(-1 / seconds).held(0.6 * seconds).at(place).echoing(0.1)
	}
	return layers{chug(1, -0.6), chug(1.4983, 0.6)} // the root and its fifth
}

func growlBass(hertz, seconds float64) layers {
	return layers{buzz(hertz, 5, 0.075, 0.05).sweeping(-0.5).swelling(0.006).held(0.75 * seconds).echoing(0)}
}

func siren(hertz, seconds float64) layers {
	return layers{buzz(hertz, 7, 0.046, 0.05).sweeping(-1).swelling(0.008).held(0.75 * seconds).wavering(0.35).echoing(0.5)}
}

func steelPipe(hertz, seconds float64) layers {
	tube := timbre{{1, 1}, {2.005, 0.6}, {3.01, 0.35}, {4.2, 0.25}, {5.43, 0.15}}
	return layers{ring(tube, hertz, 0.06, 0.16+seconds/4).swelling(0.001).at(-0.2).echoing(0.7)}
}

func organDrone(hertz, seconds float64) layers {
	return layers{buzz(hertz, 1.8, 0.018, 0.25).swelling(0.25).held(seconds - 0.3).chopped(foundryTempo / 30).echoing(0.7)}
}

// oilDrum is kept low and dull, so that it is never taken for a hit.
func oilDrum(_, _ float64) layers {
	return layers{ring(plate(), 165, 0.065, 0.07).echoing(0.6), hiss(1500, 0.6, 0.04, 0.06).echoing(0.6)}
}

func piston(_, _ float64) layers { return layers{hiss(5500, 1.5, 0.017, 0.025).gliding(-6).at(-0.4)} }

// The great hall's: an orchestra.

func horn(hertz, seconds float64) layers {
	return layers{buzz(hertz, 2.2, 0.066, 0.09).sweeping(0.3).swelling(0.045).held(0.75 * seconds).at(-0.2).echoing(0.9)}
}

func trumpet(hertz, seconds float64) layers {
	return layers{buzz(hertz, 5, 0.05, 0.07).sweeping(-0.4).swelling(0.022).held(0.75 * seconds).wavering(0.12).at(0.2).echoing(0.8)}
}

func violins(hertz, seconds float64) layers {
	return layers{buzz(hertz, 3.5, 0.02, 0.2).swelling(min(0.25, seconds/2)).held(seconds / 2).wavering(0.14).at(0.6 * sine(hertz/61)).echoing(1)}
}

func spiccato(hertz, _ float64) layers {
	return layers{buzz(hertz, 6, 0.04, 0.05).sweeping(-5).swelling(0.01).at(0.45).echoing(0.6)}
}

func basses(hertz, seconds float64) layers {
	return layers{buzz(hertz, 4, 0.065, 0.1).swelling(0.025).held(0.7 * seconds).at(0.1)}
}

func harp(hertz, _ float64) layers {
	return layers{ring(reed(), hertz, 0.03, 0.25).swelling(0.003).at(-0.5).echoing(0.8)}
}

// kettle has the modes of a kettledrum, which the air pulls close to a harmonic series.
func kettle() timbre { return timbre{{1, 1}, {1.5, 0.6}, {1.98, 0.35}, {2.44, 0.2}} }

func timpani(hertz, _ float64) layers {
	return layers{ring(kettle(), hertz, 0.085, 0.17).swelling(0.002).echoing(0.5), hiss(400, 0.8, 0.025, 0.015)}
}

func sideDrum(_, _ float64) layers {
	return layers{hiss(3400, 0.6, 0.036, 0.04).at(-0.25).echoing(0.6)}
}

func glockenspiel(hertz, _ float64) layers {
	return layers{ring(timbre{{1, 1}, {2.76, 0.25}, {5.4, 0.1}}, hertz, 0.03, 0.25).at(0.4).echoing(0.8)}
}
