package route

// MapPad opens the screen that maps a gamepad, on the joystick in this port. Without it the screen asks for a press.
type MapPad int

// Payload implements engine.Payload.
func (MapPad) Payload() {}
