// Package gauntlet is a run of nine fights with one top, which is tuned and worn on the way. A seed deals a Course,
// and a Run is a player's way through one.
package gauntlet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/ai"
)

const fileName = "catalogue/gauntlet.json"

// The size of a run.
const (
	Stages = save.GauntletStages
	Lanes  = save.GauntletLanes
	Lives  = save.GauntletLives
)

// Gauntlet is what every run is dealt from. It is never changed once it is loaded.
type Gauntlet struct {
	Starter    string         `json:"starter"` // the formula of the plain top
	Colours    [2]parts.Paint `json:"colours"`
	Target     int            `json:"target"`
	Stages     [Stages]Stage  `json:"stages"`
	Conditions []*Condition   `json:"conditions"`
	Reserved   []string       `json:"reserved"` // tune-ups that only a condition fits

	catalogue *parts.Catalogue
	starter   blueprint.Top
	tuneUps   []*parts.TuneUp // that can be offered
}

// A Stage is how strong the rivals are at one step of a run.
type Stage struct {
	Level   string `json:"level"`
	TuneUps int    `json:"tune_ups"` // on each rival's top

	level ai.Level
}

// A Condition is what makes one fight unlike a plain duel. All of it is physics, or a rule of the usual game.
type Condition struct {
	parts.Entry
	Short   string               `json:"short"`            // its name on the map
	Design  *parts.StadiumDesign `json:"design,omitzero"`  // a stadium of its own; or else
	Stadium string               `json:"stadium,omitzero"` // one from the catalogue
	TuneUp  string               `json:"tune_up,omitzero"` // the rival's only one
	Pair    bool                 `json:"pair,omitzero"`    // there are two rivals
	Pure    bool                 `json:"pure,omitzero"`    // there are no moves
	Easier  int                  `json:"easier,omitzero"`  // levels by which the rivals play below the stage's

	stadium *parts.Stadium
}

// Ground returns the stadium of a fight under the condition.
func (c *Condition) Ground() *parts.Stadium { return c.stadium }

// Load reads the gauntlet from the assets.
func Load(files fs.FS, catalogue *parts.Catalogue) (*Gauntlet, error) {
	data, err := fs.ReadFile(files, fileName)
	if err != nil {
		return nil, err
	}
	g, err := datafile.ReadJSON[*Gauntlet](fileName, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	g.catalogue = catalogue
	if err := g.resolve(); err != nil {
		return nil, fmt.Errorf("%s: %w", fileName, err)
	}
	return g, nil
}

func (g *Gauntlet) resolve() error {
	starter, _, err := g.catalogue.Top(g.Starter)
	if err != nil {
		return err
	}
	starter.Name = "Gauntlet top"
	starter.Colours[parts.Layer] = g.Colours
	starter.Colours[parts.Driver] = g.Colours
	starter.Tuning = &parts.Tuning{}
	g.starter = blueprint.Copy(&starter)
	g.tuneUps = slices.DeleteFunc(slices.Clone(g.catalogue.TuneUps()), func(u *parts.TuneUp) bool { return slices.Contains(g.Reserved, u.ID) })

	for i := range g.Stages {
		character, nameErr := ai.Named(g.Stages[i].Level, ai.AllRounder.String())
		g.Stages[i].level = character.Level
		err = errors.Join(err, nameErr)
	}
	for _, c := range g.Conditions {
		err = errors.Join(err, c.resolve(g.catalogue))
	}
	return err
}

func (c *Condition) resolve(catalogue *parts.Catalogue) (err error) {
	if c.Design != nil {
		c.Design.Entry = c.Entry
		c.stadium, err = c.Design.Build()
		return cmp.Or(err, c.Design.Check())
	}
	c.stadium, err = catalogue.Stadium(c.Stadium)
	return err
}
