package tournament

import (
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
)

// computerNames are for the entrants that the computer plays.
const computerNames = `Axle Bobbin Cog Dynamo Eddy Flywheel Gimbal Helix Idler Jink Keel Lathe Mandrel Nutator Orbit Pinion
	Quern Ratchet Spindle Torque Upright Vortex Whorl Xebec Yaw Zoetrope Arbor Bevel Capstan Dervish Escapement Ferrule`

// Enter adds an entrant to a draft, as its last seed. A name that is too long is cut, and one that is taken gets a
// number. With no name, a person is a numbered player and a computer gets one of its own.
func (t *Tournament) Enter(name string, player Player) error {
	if len(t.Entrants) == bracket.MaxSize {
		return fmt.Errorf("a tournament takes at most %d entrants", bracket.MaxSize)
	}
	if name == "" && player.Human() {
		name = fmt.Sprint("Player ", len(t.Entrants)+1)
	}
	for spare := range strings.FieldsSeq(computerNames) {
		if name == "" && !t.Taken(spare) {
			name = spare
		}
	}
	t.Entrants = append(slices.Clip(t.Entrants), Entrant{Name: blueprint.FreeName(name, t.Taken), Player: player})
	return nil
}
