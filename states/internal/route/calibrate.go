package route

// Calibrate opens the screen that measures a lag.
type Calibrate uint8

// What it measures.
const (
	CalibratePicture Calibrate = iota
	CalibrateSound
)

// Payload implements engine.Payload.
func (Calibrate) Payload() {}
