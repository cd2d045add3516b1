package wording_test

import (
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/view/wording"
)

func TestABreachIsWordedWithItsFigures(t *testing.T) {
	for want, breach := range map[string]parts.Breach{
		"Its disc has typed values.":             {Of: parts.MeasuredOnly, Part: parts.Disc},
		"It weighs 61.3 g; the maximum is 48.":   {Of: parts.MassLimit, Value: 0.0613, Limit: 0.048},
		"It is 36.0 mm wide; the minimum is 44.": {Of: parts.WidthLimit, Value: 0.036, Limit: 0.044},
		"It is 40.5 mm tall; the maximum is 32.": {Of: parts.HeightLimit, Value: 0.0405, Limit: 0.032},
	} {
		check.Equal(t, "the sentence", wording.Breach(breach), want)
	}
}
