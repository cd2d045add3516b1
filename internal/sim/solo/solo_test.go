package solo

import (
	"fmt"
	"slices"
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
	"gyre/units"
)

func run(t *testing.T, name string, rpm float64, seed uint64) Result {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top(name)
	check.OK(t, err)
	result, err := Run(&top, catalogue.Stadiums[0], units.Spin(rpm)*units.RPM, seed)
	check.OK(t, err)
	return result
}

func stockTops(t *testing.T, style string) (ids []string) {
	t.Helper()
	for _, top := range partstest.Catalogue(t).Tops {
		if top.Type == style {
			ids = append(ids, top.ID)
		}
	}
	check.Equal(t, "there are "+style+" tops", len(ids) > 0, true)
	return ids
}

// lawRatio returns a run's spin at a whole second over the measured law's, or 0 if the top has finished by then.
func lawRatio(r Result, second int) float64 {
	if second >= len(r.Spins) {
		return 0
	}
	return float64(r.Spins[second] / MeasuredSpin(r.Spins[0], units.Time(second)))
}

// The wanted values are from an independent integration of the law.
func TestTheLawIsIntegratedCorrectly(t *testing.T) {
	for after, want := range map[units.Time]float64{0: 6910, 10: 4728, 30: 2804, 60: 1629, 90: 1060, 1000: 0} {
		check.Near(t, fmt.Sprint("rpm after ", after), MeasuredSpin(6910*units.RPM, after).RPM(), want, 1)
	}
}

// The speeds run from well below the game's weakest launch, 6,016 rpm, to well above its strongest, 8,594.
func TestStaminaTopsFollowTheMeasuredLawAndWobbleBeforeTheyFall(t *testing.T) {
	for seed, rpm := range []float64{4500, 6910, 8594, 11000} {
		var results []Result
		for i, id := range stockTops(t, "stamina") {
			result := run(t, id+[...]string{":ccw", ":cw"}[(seed+i)%2], rpm, uint64(seed))
			if result.Wobble < 1.5 {
				t.Errorf("from %g rpm, %s's last wobble lasts %v", rpm, id, result.Wobble)
			}
			results = append(results, result)
		}
		for _, second := range []int{10, 30, 60, 90} {
			var ratios []float64
			for _, result := range results {
				ratios = append(ratios, lawRatio(result, second))
			}
			slices.Sort(ratios)
			check.Near(t, fmt.Sprintf("from %g rpm, the median over the law at %d s", rpm, second), ratios[len(ratios)/2], 1, 0.1)
		}
	}
}

// The measured launches seem to have been on ball tips, and lasted 136 s on average.
func TestAHardBallUnderStaminaPartsFollowsTheLawToo(t *testing.T) {
	result := run(t, "halcyon+hoop+marble", 6910, 1)
	check.Near(t, "its duration", result.Duration, 136, 13.6)
	for _, second := range []int{10, 30, 60, 90} {
		check.Near(t, fmt.Sprintf("its spin over the law at %d s", second), lawRatio(result, second), 1, 0.1)
	}
}

// One real flat-tipped top ran for 43 s from this speed.
func TestAttackTopsRunAboutAsLongAsARealFlatTip(t *testing.T) {
	for _, id := range stockTops(t, "attack") {
		check.Near(t, id+"'s duration", run(t, id, 7766, 1).Duration, 44, 10)
	}
}

func TestWithTheSamePartsMoreImbalanceStopsATopSooner(t *testing.T) {
	for _, formula := range []string{"fiddler+crescent@%d+quill", "narwhal+ballast@%d+thorn", "fiddler+crescent@%d+acorn"} {
		last := TimeLimit
		for _, seat := range []int{0, 60, 120, 180} {
			name := fmt.Sprintf(formula, seat)
			duration := run(t, name, 8594, 1).Duration
			if duration > 0.97*last {
				t.Errorf("%s runs for %v, and better balanced it runs for %v", name, duration, last)
			}
			last = duration
		}
	}
}

func TestARunIsSampledEachSecondAndEndsAtTheLimit(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top("ember-halcyon")
	check.OK(t, err)
	for kind, part := range top.Parts {
		top.Parts[kind] = part.Copy()
	}
	top.Parts[parts.Layer].Drag = physics.Drag{}
	top.Parts[parts.Driver].Tip.Friction = 0
	result, err := Run(&top, catalogue.Stadiums[0], 300, 1)
	check.OK(t, err)
	check.Equal(t, "duration", result.Duration, TimeLimit)
	check.Equal(t, "samples", len(result.Spins), int(TimeLimit)+1)
	check.Near(t, "the first sample", result.Spins[0], 300, 1e-9)
	check.Equal(t, "the wobble of a top that ends upright", result.Wobble, 0)
}
