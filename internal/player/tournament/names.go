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

// ReadNames finds the names in pasted text: one to a line, or else a single line of them between commas or tabs. It
// drops a list's numbers and bullets, and of a spreadsheet's rows takes the first cell that is not a number.
func ReadNames(text string) (names []string, err error) {
	const maxBytes = 64 << 10
	if len(text) > maxBytes {
		return nil, fmt.Errorf("the text is over the limit of %d KB", maxBytes>>10)
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	separators := "\r\n"
	if !strings.ContainsAny(text, separators) {
		separators = ",;\t"
	}
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if name := nameIn(item); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

func nameIn(row string) string {
	const digits = "0123456789"
	cells := strings.Split(row, "\t")
	for len(cells) > 1 && strings.Trim(cells[0], digits+". ") == "" {
		cells = cells[1:]
	}
	words := strings.Fields(cells[0])
	if len(words) > 1 {
		switch mark := strings.TrimLeft(words[0], digits); mark {
		case ".", ")", "-", "*", "•":
			words = words[1:]
		}
	}
	return strings.Join(words, " ")
}
