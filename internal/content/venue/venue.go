// Package venue names the places in which a stadium can stand. A venue decides the picture and the sound of a match,
// and nothing of its play.
package venue

import "fmt"

// An ID is a venue. Files store its text, so the numbers may change.
type ID uint8

// The venues.
const (
	Hall ID = iota
	Workbench
	Rooftop
	Foundry

	Count = iota
)

// All returns the venues, from the humblest to the grandest.
func All() []ID { return []ID{Workbench, Rooftop, Foundry, Hall} }

func (id ID) String() string { return [Count]string{"hall", "workbench", "rooftop", "foundry"}[id] }

// Name is what a player reads.
func (id ID) Name() string { return [Count]string{"Great Hall", "Workbench", "Rooftop", "Foundry"}[id] }

// MarshalText writes the venue's id.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads a venue's id.
func (id *ID) UnmarshalText(text []byte) error {
	for _, known := range All() {
		if known.String() == string(text) {
			*id = known
			return nil
		}
	}
	return fmt.Errorf("%q is not a venue: workbench, rooftop, foundry or hall", text)
}

// Usual returns the venue in which a stadium stands unless another is chosen. A player's own stadium stands on the
// workbench where it was made.
func Usual(stadiumID string) ID {
	switch stadiumID {
	case "crucible", "forum":
		return Hall
	case "saucer", "ripple":
		return Rooftop
	case "well":
		return Foundry
	default:
		return Workbench
	}
}

// A Choice is a venue as a player picks it. The zero value leaves each stadium in its usual one.
type Choice struct {
	id     ID
	chosen bool
}

// Choose returns the choice of one venue for every stadium.
func Choose(id ID) Choice { return Choice{id, true} }

// Choices returns all that a player can pick, starting with the zero value.
func Choices() []Choice {
	choices := []Choice{{}}
	for _, id := range All() {
		choices = append(choices, Choose(id))
	}
	return choices
}

// For returns the venue in which a stadium stands under this choice.
func (c Choice) For(stadiumID string) ID {
	if c.chosen {
		return c.id
	}
	return Usual(stadiumID)
}

// automatic is the text of the zero Choice.
const automatic = "auto"

// MarshalText writes a venue's id, or "auto".
func (c Choice) MarshalText() ([]byte, error) {
	if c.chosen {
		return c.id.MarshalText()
	}
	return []byte(automatic), nil
}

// UnmarshalText reads a venue's id, or "auto".
func (c *Choice) UnmarshalText(text []byte) error {
	var read Choice
	if string(text) != automatic {
		if err := read.id.UnmarshalText(text); err != nil {
			return err
		}
		read.chosen = true
	}
	*c = read
	return nil
}
