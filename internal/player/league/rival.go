package league

import (
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/content/venue"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
)

// Rival is an opponent. Beating one unlocks their prizes and their colours.
type Rival struct {
	ID        string                 `json:"id"`
	Name      string                 `json:"name"`
	Level     string                 `json:"level"`
	Style     string                 `json:"style"`
	Stadium   string                 `json:"stadium"`
	Venue     venue.ID               `json:"venue"`
	Ground    string                 `json:"ground"` // the name of that stadium in their colours
	Colours   [2]parts.Paint         `json:"colours"`
	Signature parts.Signature        `json:"signature"` // used by each of their tops that has it
	Clockwise bool                   `json:"clockwise"`
	Mixes     [match.DeckSize]string `json:"deck"`
	PrizeIDs  []string               `json:"prizes"`
	Problem   string                 `json:"problem"`
	Advice    string                 `json:"advice"` // the build or the tactic that solves it
	Lines     Lines                  `json:"lines"`
	Crest     Crest                  `json:"crest"`

	// Derived from the fields above by Load:
	Tier      int
	Character ai.Character
	Home      *parts.Stadium
	Deck      []parts.Top
	Prizes    []*parts.Part
}

// Lines is what a rival says.
type Lines struct {
	Entrance string `json:"entrance"` // at the first meeting
	Again    string `json:"again"`    // at a later one, while they are unbeaten
	Revenge  string `json:"revenge"`  // at one after they have been beaten
	Wins     string `json:"wins"`
	Loses    string `json:"loses"`
}

// A Crest is the emblem on a rival's shield.
type Crest struct {
	Shapes [][][2]float64 `json:"shapes"`          // clockwise outlines, with x right and y down, from -1 to 1
	Repeat int            `json:"repeat,omitzero"` // how many times they go round the centre, if more than once
}

// FirstName is the first word of the rival's name.
func (r *Rival) FirstName() string { return strings.Fields(r.Name)[0] }

// Colour is the first or the second of the rival's.
func (r *Rival) Colour(i int) mesh.Colour { return r.Colours[i].Over(mesh.Colour{}) }

func (r *Rival) resolve(c *parts.Catalogue) (err error) {
	if r.Character, err = ai.Named(r.Level, r.Style); err != nil {
		return err
	}
	if r.Home, err = r.paintHome(c); err != nil {
		return err
	}
	if r.Deck, err = r.buildDeck(c); err != nil {
		return err
	}
	all := slices.Concat(c.Parts[:]...)
	for _, id := range r.PrizeIDs {
		i := slices.IndexFunc(all, func(p *parts.Part) bool { return p.ID == id })
		if i < 0 {
			return fmt.Errorf("the prize %q is no part", id)
		}
		r.Prizes = append(r.Prizes, all[i])
	}
	return nil
}

// paintHome returns the rival's stadium in their colours. The floor is mostly grey, so that their tops stand out on it.
func (r *Rival) paintHome(c *parts.Catalogue) (*parts.Stadium, error) {
	const grey, tint = 0.42, 0.3
	stock, err := c.Stadium(r.Stadium)
	if err != nil {
		return nil, err
	}
	design := *stock.StadiumDesign
	design.Name = r.Ground
	design.Accent = r.Colour(1)
	own := r.Colour(0)
	design.Floor = mesh.Colour{R: grey + tint*own.R, G: grey + tint*own.G, B: grey + tint*own.B}
	return &parts.Stadium{StadiumDesign: &design, Body: stock.Body}, nil
}

func (r *Rival) buildDeck(c *parts.Catalogue) (deck []parts.Top, err error) {
	for _, mix := range r.Mixes {
		top, _, err := c.Top(mix)
		if err != nil {
			return nil, err
		}
		plan := blueprint.Copy(&top)
		plan.Clockwise = r.Clockwise
		plan.Layer.Colours = r.Colours
		plan.Driver.Colours = r.Colours
		plan.DriverSignature = top.Parts[parts.Driver].Signature == r.Signature
		if top, err = build(c, plan, r.FirstName()+"’s "); err != nil {
			return nil, err
		}
		deck = append(deck, top)
	}
	if !slices.ContainsFunc(deck, func(top parts.Top) bool { return top.Signature() == r.Signature }) {
		return nil, fmt.Errorf("no top has the signature %v", r.Signature)
	}
	return deck, match.CheckDeck(deck)
}

// Lineup is a rival's tops in the order that they will play them. Each match that they lose changes it.
func (c Career) Lineup(r *Rival) []parts.Top {
	first := c.Meetings[r.ID].Wins % len(r.Deck)
	return slices.Concat(r.Deck[first:], r.Deck[:first])
}

// Greeting is what a rival says before the next match.
func (c Career) Greeting(r *Rival) string {
	switch {
	case c.Beaten(r):
		return r.Lines.Revenge
	case c.Meetings[r.ID].Losses > 0:
		return r.Lines.Again
	}
	return r.Lines.Entrance
}

// Find returns the rival with an id, or nil.
func (l *League) Find(id string) *Rival {
	for _, r := range l.Rivals() {
		if r.ID == id {
			return r
		}
	}
	return nil
}
