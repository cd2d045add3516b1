package controller

// tapSteps is how long a press waits for its wind-up to begin: 0.2 s. That covers the input delay of an online match,
// and a press just before the dash has recharged.
const tapSteps = 48

// tapDash holds the dash button for a person who only presses it. One press winds up and dashes, and a second in the
// wind-up lets go, which is a feint. The match sees the same commands as from a person who holds.
type tapDash struct {
	waiting  int  // steps for which the last press is still offered to the match
	feinting bool // until that wind-up is over and the button is up
}

// step returns whether the match is to have the button down for a step.
func (d *tapDash) step(pressed, held, windingUp bool) (down bool) {
	d.waiting = max(0, d.waiting-1)
	switch {
	case windingUp:
		d.waiting = 0
		d.feinting = d.feinting || pressed
		return !d.feinting
	case pressed:
		d.waiting = tapSteps
	}
	d.feinting = d.feinting && held && !pressed
	return d.waiting > 0 || held && !d.feinting
}
