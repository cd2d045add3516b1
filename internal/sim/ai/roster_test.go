package ai

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
)

func TestEachYardstickUsesOnlyItsOwnControls(t *testing.T) {
	type controls struct{ steers, dashes, braces bool }
	want := map[string]controls{
		"idle": {}, "masher": {true, true, true}, "dasher": {dashes: true}, "blocker": {braces: true},
		"camper": {steers: true, braces: true}, "runner": {steers: true},
	}
	for _, name := range Yardsticks() {
		maker, err := Find(name)
		check.OK(t, err)
		var used controls
		players := [2]match.Player{maker(1, 0, nil), NewScript(1, 1, Tactics{Reach: 1, Dawdle: 400})}
		results := bout{players: players, rounds: 2, watch: func(m *match.Match) {
			command := m.Command(0)
			if m.Phase() == moment.Battle && m.Clock() > 0 {
				used = controls{used.steers || command.Steer.Len() > 0, used.dashes || command.Action, used.braces || m.Sight(0).Move == moment.Bracing}
			}
		}}.play(t)
		check.Equal(t, name+"'s controls", used, want[name])
		if power := results[0].Tops[0].Power; name != "masher" && power < match.Power(0.11) {
			t.Errorf("%s launched at %v", name, power)
		}
	}
}

func TestTheCamperTakesTheSpinThatItsRivalLastHad(t *testing.T) {
	maker, err := Find("camper")
	check.OK(t, err)
	rival := NewScript(1, 1, Tactics{})
	rival.reverse = true
	for round, r := range (bout{players: [2]match.Player{maker(1, 0, nil), rival}, rounds: 3}).play(t) {
		check.Equal(t, "it reversed", r.Tops[0].Reversed, round > 0)
	}
}

func TestAnUnknownPlayerIsRefused(t *testing.T) {
	_, err := Find("zzz")
	check.Says(t, err, `"zzz"`, "champion", "runner")
}
