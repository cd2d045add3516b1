package challenge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gyre/internal/base/datafile"
	"gyre/internal/content/parts"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// The files among the assets.
const (
	bookFile = "catalogue/challenges.json"
	// SolutionsFile maps each challenge's id to its Solution. tools/solve writes it.
	SolutionsFile = "catalogue/solutions.json"
)

// A Book is all the challenges, from the easiest. It is never changed once it is loaded.
type Book struct{ Challenges []*Challenge }

// Load reads the challenges and their solutions from the assets.
func Load(files fs.FS, catalogue *parts.Catalogue) (*Book, error) {
	list, err := read[[]*Challenge](files, bookFile)
	if err != nil {
		return nil, err
	}
	solutions, err := read[map[string]Solution](files, SolutionsFile)
	if err != nil {
		return nil, err
	}
	b := &Book{list}
	for i, c := range list {
		if c == nil || c.ID == "" || b.Find(c.ID) != c {
			return nil, fmt.Errorf("%s: challenge %d has no id of its own", bookFile, i+1)
		}
		c.Number = i + 1
		c.Solution = solutions[c.ID]
		if err := cmp.Or(c.resolve(catalogue), c.check()); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", bookFile, c.ID, err)
		}
	}
	return b, nil
}

func read[T any](files fs.FS, name string) (value T, err error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return value, err
	}
	return datafile.ReadJSON[T](name, bytes.NewReader(data))
}

// Find returns the challenge with an id, or nil.
func (b *Book) Find(id string) *Challenge {
	if i := slices.IndexFunc(b.Challenges, func(c *Challenge) bool { return c != nil && c.ID == id }); i >= 0 {
		return b.Challenges[i]
	}
	return nil
}

// After returns the challenge that follows one, or nil if that is the last.
func (b *Book) After(c *Challenge) *Challenge {
	if c.Number == len(b.Challenges) {
		return nil
	}
	return b.Challenges[c.Number]
}

// resolve looks up what the challenge names, and fills in its defaults.
func (c *Challenge) resolve(catalogue *parts.Catalogue) (err error) {
	c.Power = cmp.Or(c.Power, match.AssistPull)
	c.Pace = cmp.Or(c.Pace, 1)
	if c.Stadium, err = c.stadium(catalogue); err != nil {
		return err
	}
	if c.Top, err = findTop(catalogue, c.TopID); err != nil {
		return err
	}
	for i := range c.Rivals {
		r := &c.Rivals[i]
		r.Power = cmp.Or(r.Power, match.AssistPull)
		if r.Top, err = findTop(catalogue, r.TopID); err != nil {
			return err
		}
		if r.player, err = findPlayer(r.Plays); err != nil {
			return err
		}
	}
	if c.Build != nil {
		return c.Build.resolve(catalogue)
	}
	return nil
}

// findTop is Catalogue.Top, but a mix of parts takes its layer's name, and the colours of the stock top with that layer.
func findTop(catalogue *parts.Catalogue, name string) (parts.Top, error) {
	top, _, err := catalogue.Top(name)
	if err != nil || top.Type != "" {
		return top, err
	}
	layer := top.Parts[parts.Layer]
	top.Name = layer.Name
	if i := slices.IndexFunc(catalogue.Tops, func(stock *parts.Top) bool { return stock.Parts[parts.Layer] == layer }); i >= 0 {
		top.Colours = catalogue.Tops[i].Colours
	}
	return top, nil
}

func (c *Challenge) stadium(catalogue *parts.Catalogue) (*parts.Stadium, error) {
	stadium, err := catalogue.Stadium(c.StadiumID)
	if err != nil || c.Floor == nil {
		return stadium, err
	}
	design := *stadium.StadiumDesign
	design.Curvature = c.Floor.Curvature
	design.Grip = c.Floor.Grip
	design.Floor = c.Floor.Colour
	if c.Floor.Bare {
		design.Rail = parts.StadiumDesign{}.Rail
		design.Pockets = nil
	}
	return design.Build()
}

// check refuses a challenge that could not be played or scored.
func (c *Challenge) check() error {
	for _, move := range c.Moves {
		if err := datafile.Among("move", string(move), []string{string(Steer), string(Dash), string(Brace), string(Signature), string(Reverse)}); err != nil {
			return err
		}
	}
	used := []Measure{c.Goal, c.Foul, c.Score}
	switch {
	case c.Score == NoMeasure || c.Limit <= 0:
		return errors.New("it needs a score and a limit")
	case (c.Goal == NoMeasure) != (c.Target == 0):
		return errors.New("a goal and a target go together")
	case !c.Better(c.Mark(Gold), c.Mark(Silver)) || !c.Better(c.Mark(Silver), c.Mark(Bronze)):
		return errors.New("its medals are not in order")
	case len(c.Rivals) >= moment.MaxTops:
		return fmt.Errorf("it has %d rivals; the limit is %d", len(c.Rivals), moment.MaxTops-1)
	case c.Zone == nil && (slices.Contains(used, ZoneTime) || slices.Contains(used, Distance)):
		return errors.New("it is measured by a zone, and has none")
	case c.Zone != nil && c.Zone.ForRival && len(c.Rivals) == 0:
		return errors.New("its zone is for a rival, and it has none")
	}
	return nil
}
