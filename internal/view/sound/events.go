package sound

import "gyre/internal/sim/moment"

// ripSound is the ripcord's teeth running out, the top spinning up, and the launcher letting go. A stronger launch
// rips faster and higher.
func ripSound(power, vary float64) layers {
	speed := (0.6 + 0.4*power) * vary
	return layers{
		hiss(1500*speed, 1.1, 0.3, 0.035).chopped(85 * speed).gliding(6).swelling(0.03).held(0.14),
		buzz(95*speed, 7, 0.16, 0.08).gliding(5).swelling(0.08).held(0.08),
		ring(plate(), 520*vary, 0.3, 0.02),
		ring(thud(), 88, 0.4*speed, 0.08).gliding(-2),
		hiss(5200, 0.7, 0.09*speed, 0.16).gliding(-3).swelling(0.05).after(0.14),
	}
}

// eventSound returns the sound of an event that is the same each time: a move, or what the rules announce.
func eventSound(kind moment.EventKind, top *moment.Top) layers {
	switch kind {
	case moment.Count:
		return layers{ring(reed(), 440, 0.2, 0.06).held(0.05), ring(thud(), 82, 0.3, 0.08).gliding(-1.5)}
	case moment.Go:
		return layers{ring(reed(), 880, 0.2, 0.16).held(0.12), buzz(220, 9, 0.12, 0.2).sweeping(-4), hiss(7000, 0.6, 0.06, 0.35)}
	case moment.WindUp:
		return layers{buzz(240, 6, 0.2, 0.05).gliding(3).swelling(0.25), hiss(1500, 3, 0.13, 0.04).gliding(4).swelling(0.3)}
	case moment.Dash:
		return layers{hiss(2400, 0.9, 0.2, 0.07).gliding(-7).swelling(0.02), ring(thud(), 330, 0.18, 0.06).gliding(-8).swelling(0.01)}
	case moment.Feint:
		return layers{ring(bell(), 620, 0.16, 0.05).gliding(-5)}
	case moment.Brace:
		return layers{ring(metal(0.9), 247, 0.28, 0.13), hiss(1200, 1.5, 0.12, 0.012)}
	case moment.Drained:
		return layers{buzz(330, 5, 0.17, 0.12).gliding(-4).sweeping(-4)}
	case moment.Blocked:
		return layers{ring(metal(0.8), 698, 0.3, 0.25), ring(thud(), 98, 0.3, 0.09)}
	case moment.Parried:
		return layers{ring(metal(0.8), 1046, 0.24, 0.3).at(-0.3), ring(metal(0.8), 1568, 0.2, 0.3).after(0.03).at(0.3)}
	case moment.Click:
		return layers{ring(bell(), 2600, 0.24, 0.008).after(0.05), ring(bell(), 2100, 0.24, 0.008).after(0.1)}
	case moment.Missed:
		return layers{hiss(800, 0.8, 0.09, 0.07).gliding(-4).swelling(0.03)}
	case moment.RailRun:
		return railRunSound()
	case moment.SignatureTell:
		return tellSound(top.Signature)
	case moment.SignatureOn:
		return deployedSound(top.Signature)
	case moment.SignatureOff:
		return layers{hiss(1800, 1.5, 0.08, 0.09).chopped(50).gliding(-3), ring(metal(0.3), 620, 0.1, 0.1).gliding(-3)}
	default:
		return ruleSound(kind)
	}
}

// railRunSound climbs two octaves in 0.6 s, as teeth, a motor's whine and a rush of air, and ends in a whip's crack.
func railRunSound() layers {
	const (
		climb  = 3.3 // octaves a second
		length = 0.6 // s
	)
	return layers{
		hiss(700, 4, 0.13, 0.05).chopped(48).gliding(climb).swelling(0.08).held(length - 0.08),
		buzz(220, 5, 0.15, 0.05).gliding(climb).swelling(0.05).held(length - 0.05),
		ring(flute(), 588, 0.07, 0.05).gliding(climb).swelling(length),
		ring(thud(), 120, 0.3, 0.07).gliding(-3),
		hiss(6000, 0.8, 0.13, 0.12).gliding(-4).after(length).echoing(0.7),
	}
}

// ruleSound returns the sound of an event that the rules or the stadium announce.
func ruleSound(kind moment.EventKind) layers {
	chime := func(hertz, delay float64) note { return ring(bell(), hertz, 0.13, 0.14).after(delay) }
	switch kind {
	case moment.SpinsShown: // a card turned over
		return layers{hiss(3800, 0.7, 0.08, 0.03).swelling(0.03)}
	case moment.GatesOpen: // bars that drop with a clang, and a horn
		return layers{
			ring(metal(0.8), 123, 0.3, 0.25),
			hiss(1700, 1, 0.12, 0.06).chopped(60),
			buzz(392, 3, 0.12, 0.06).swelling(0.02).held(0.06).after(0.04),
			buzz(587, 3, 0.13, 0.14).swelling(0.02).held(0.12).after(0.16),
		}
	case moment.Tick:
		return layers{ring(thud(), 1175, 0.2, 0.03)}
	case moment.TimeUp:
		return layers{buzz(220, 6, 0.17, 0.15).held(0.6), buzz(233, 6, 0.17, 0.15).held(0.6)}
	case moment.MeterFull:
		return layers{chime(1047, 0.1), chime(1319, 0.17), chime(1568, 0.24)}
	case moment.PlateCaught: // an alarm, as long as the time to brace
		alarm := ring(reed(), 1480, 0.2, 0.04)
		return layers{alarm, alarm.after(0.12), alarm.after(0.24)}
	case moment.PlateFired: // the spring
		return layers{ring(flute(), 140, 0.3, 0.16).gliding(5).wavering(3), ring(thud(), 90, 0.35, 0.05)}
	case moment.PlateDropped:
		return layers{ring(thud(), 300, 0.25, 0.1).gliding(-4)}
	case moment.PutOut:
		return layers{chime(880, 0.3), chime(1319, 0.38)}
	default:
		return layers{}
	}
}

// finishSound is a boom, the sound of the kind of finish, and a gong if it is announced.
func finishSound(finish moment.Finish, announced bool) layers {
	sound := layers{ring(timbre{{1, 1}, {2, 0.4}, {3.1, 0.15}}, 72, 0.4, 0.3).gliding(-0.9).swelling(0.004)}
	if announced {
		sound[1] = ring(metal(0.5), 330, 0.13, 0.55).after(0.12).echoing(0.7)
	}
	switch finish {
	case moment.Burst: // the lock snaps, and the parts fly
		sound[2] = hiss(3000, 0.5, 0.4, 0.035).echoing(0.7)
		sound[3] = ring(metal(1), 1100, 0.3, 0.25)
		sound[4] = hiss(4800, 1.2, 0.15, 0.25).chopped(45).gliding(-1.6).after(0.03)
	case moment.Out: // it drops into the pocket
		sound[2] = hiss(2600, 1.2, 0.15, 0.14).gliding(-6).swelling(0.01)
		sound[3] = ring(plate(), 210, 0.3, 0.07).after(0.06)
	default: // it runs down
		sound[2] = buzz(262, 4, 0.12, 0.2).gliding(-2.2).held(0.15).chopped(16)
	}
	return sound
}
