package wording

import (
	"fmt"
	"strings"

	"gyre/internal/content/parts"
	"gyre/units"
)

// Breach says in one sentence why a top is of the open class.
func Breach(b parts.Breach) string {
	bound := "maximum"
	if b.Value < b.Limit {
		bound = "minimum"
	}
	value := units.Length(b.Value).Millimetres()
	limit := units.Length(b.Limit).Millimetres()
	switch b.Of {
	case parts.MassLimit:
		return fmt.Sprintf("It weighs %.1f g; the %s is %.0f.", units.Mass(b.Value).Grams(), bound, units.Mass(b.Limit).Grams())
	case parts.OnePieceMassLimit:
		return fmt.Sprintf("It weighs %.1f g; with no lock, the %s is %.0f.", units.Mass(b.Value).Grams(), bound, units.Mass(b.Limit).Grams())
	case parts.WidthLimit:
		return fmt.Sprintf("It is %.1f mm wide; the %s is %.0f.", value, bound, limit)
	case parts.HeightLimit:
		return fmt.Sprintf("It is %.1f mm tall; the %s is %.0f.", value, bound, limit)
	default:
		if b.Part == parts.WholeTop {
			return "It has typed values."
		}
		return fmt.Sprintf("Its %v has typed values.", b.Part)
	}
}

// Breaches gives every reason why a top is of the open class, each on its own line. It is empty for a regulation top.
func Breaches(top *parts.Top) string {
	var sentences []string
	for _, b := range top.Breaches() {
		sentences = append(sentences, Breach(b))
	}
	return strings.Join(sentences, "\n")
}
