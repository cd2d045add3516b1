package route

// Print opens the print screen on the top with this id.
type Print string

// Payload implements engine.Payload.
func (Print) Payload() {}

// ImportStadium opens StadiumImport on the model at this path.
type ImportStadium string

// Payload implements engine.Payload.
func (ImportStadium) Payload() {}
