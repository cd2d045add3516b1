package physics

// AtRest reports whether the top, or every piece of it, has come to a stop.
func (b *Body) AtRest() bool {
	if b.mode != burst {
		return b.asleep()
	}
	for i := range b.pieces {
		if !b.pieces[i].asleep() {
			return false
		}
	}
	return true
}
