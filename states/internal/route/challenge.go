package route

// Challenge opens the screen on which the challenge with this id is played. That screen's result is the one that was
// played last.
type Challenge string

// Payload implements engine.Payload.
func (Challenge) Payload() {}
