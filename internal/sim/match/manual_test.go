package match

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
)

// handlingText is a signature's cells in the manual's table: its effects on the moves, and its length.
func handlingText(h handling) string {
	var effects []string
	for _, factor := range []struct {
		what  string
		value float64
	}{
		{"steering", h.steer}, {"dash speed", h.dashSpeed}, {"dash recharge", h.recharge},
		{"its dash drains", float64(h.drainGiven)}, {"in the same spin its dash drains", float64(h.sameSpinDrain)},
		{"dashes drain it", float64(h.drainTaken)},
	} {
		if factor.value != 1 {
			effects = append(effects, fmt.Sprintf("%s ×%g", factor.what, factor.value))
		}
	}
	if h.mass > 1 {
		effects = append(effects, "it blocks as a brace does")
	}
	if h.unblockable {
		effects = append(effects, "its dash cannot be blocked")
	}
	text := strings.Join(effects, "; ")
	return fmt.Sprintf("| %s%s | %s |", strings.ToUpper(text[:1]), text[1:], lasting(h.steps))
}

func lasting(steps int) string { return fmt.Sprintf("%.3g s", float64(seconds(steps))) }

func TestTheManualQuotesTheTuning(t *testing.T) {
	data, err := os.ReadFile("../../../docs/playing.md")
	check.OK(t, err)
	manual := strings.Join(strings.Fields(string(data)), " ")
	for _, phrase := range []string{
		fmt.Sprintf("A top above %v", MoveFloor),
		fmt.Sprintf("| %v m/s² along the floor | %v a second", steering, SteerCost),
		fmt.Sprintf("| %v m/s along its arrow. A solid hit drains %v", DashSpeed, DashDrain),
		fmt.Sprintf("| %v | Hold for %s; recharges in %s; none in the first %s |", DashCost, lasting(WindUpSteps), lasting(dashRecharge), lasting(openingSteps)),
		fmt.Sprintf("| %v | Not in the last %s; recharges in %s |", FeintCost, lasting(CommitSteps), lasting(feintRecharge)),
		fmt.Sprintf("takes up to %.0f%% of their lock", 100*float64(dashWear)),
		fmt.Sprintf("strikes with %v times the mass", dashMass),
		fmt.Sprintf("| %v times the mass", braceMass),
		fmt.Sprintf("loses %v more | %v | Lasts %s; recharges in %s |", BlockDrain, BraceCost, lasting(BraceSteps), lasting(braceRecharge)),
		fmt.Sprintf("It gains %d%% for a dash that lands", moveMeter),
		fmt.Sprintf("Brace within %s, and it throws you back for the whole meter and %.0f%% of your spin", lasting(RescueSteps), 100*float64(rescueShare)),
		fmt.Sprintf("| Falls to ×%v against a top that is %.0f%% lighter than yours |", lightestDrain, 100*(1-lightestDrain)/weightSlope),
		fmt.Sprintf("| Adds up to %v if your blades bite", edgeDrain),
		fmt.Sprintf("and %.0f%% of the wear |", 100*springShare),
		"a tell of " + lasting(TellSteps),
	} {
		if !strings.Contains(manual, phrase) {
			t.Errorf("docs/playing.md should say %q", phrase)
		}
	}
	for _, signature := range parts.Signatures() {
		want := handlingText(handlingOf(signature))
		isRow := func(line string) bool {
			return strings.HasPrefix(strings.ToLower(line), "| "+signature.String()) && strings.Contains(line, want)
		}
		if !slices.ContainsFunc(strings.Split(string(data), "\n"), isRow) {
			t.Errorf("the row of %v in docs/playing.md should have %q", signature, want)
		}
	}
}
