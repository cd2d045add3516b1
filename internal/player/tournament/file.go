package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/sim/match"
)

// version is that of the format. A later one must still read every fixture in testdata.
const version = 1

// Decode reads and checks a tournament's file. Errors begin with the name.
func Decode(name string, data []byte) (Tournament, error) {
	return datafile.ReadVersioned(name, data, version, (*Tournament).check)
}

// Encode writes the tournament's file.
func (t Tournament) Encode() ([]byte, error) {
	t.Version = version
	return datafile.EncodeJSON(t, " ")
}

// check also normalises every name.
func (t *Tournament) check() error {
	if len(t.Entrants) > bracket.MaxSize {
		return fmt.Errorf("there are %d entrants; the limit is %d", len(t.Entrants), bracket.MaxSize)
	}
	if err := cmp.Or(normalise(&t.Name), normalise(&t.Date), t.Rules.Check(), t.Record.Format.Check()); err != nil {
		return err
	}
	for i := range t.Entrants {
		if err := t.checkEntrant(&t.Entrants[i]); err != nil {
			return fmt.Errorf("entrant %d: %w", i+1, err)
		}
	}
	if !t.Started {
		return nil
	}
	if t.Record.Size != len(t.Entrants) {
		return fmt.Errorf("the bracket is for %d entrants, but %d are listed", t.Record.Size, len(t.Entrants))
	}
	_, err := bracket.New(t.Record)
	return err
}

func normalise(name *string) (err error) {
	*name, err = blueprint.Name(*name)
	return err
}

func (t *Tournament) checkEntrant(e *Entrant) error {
	tops := 0
	if t.Started && !t.Online {
		tops = t.Rules.DeckSize()
	}
	switch {
	case len(e.Tops) != tops:
		return fmt.Errorf("%d tops are registered, where there should be %d", len(e.Tops), tops)
	case max(len(e.Choices), len(e.TopNames)) > match.DeckSize:
		return fmt.Errorf("more than %d tops are listed", match.DeckSize)
	case !slices.Contains(Players(), e.Player):
		return fmt.Errorf("the player is %.32q; it must be one of %v", e.Player, Players())
	}
	err := normalise(&e.Name)
	for i := range e.Tops {
		err = cmp.Or(err, e.Tops[i].Check())
	}
	for i := range e.TopNames {
		err = cmp.Or(err, normalise(&e.TopNames[i]))
	}
	return err
}
