package save

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gyre/internal/content/blueprint"
)

// A Tally is how some matches went.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Tallies is a Tally for each of some ids. Copies of a profile share it, so it is never changed in place.
type Tallies map[string]Tally

// With returns a copy in which one more match is counted.
func (t Tallies) With(id string, won bool) Tallies {
	tally := t[id]
	if won {
		tally.Wins++
	} else {
		tally.Losses++
	}
	counted := Tallies{}
	maps.Copy(counted, t)
	counted[id] = tally
	return counted
}

func (t Tallies) check() error {
	for id, tally := range t {
		if min(tally.Wins, tally.Losses) < 0 {
			return fmt.Errorf("the record of %q has a negative count", id)
		}
	}
	return nil
}

// Gauntlet is the latest run, and what all of them have come to.
type Gauntlet struct {
	Run  *Run `json:"run,omitzero"` // never changed in place
	Runs int  `json:"runs"`         // that were played to an end
	Wins int  `json:"wins"`
	Best int  `json:"most_fights_won"`
}

// A Run is a gauntlet's seed and what the player has made of it. Its fights and offers follow from the seed.
type Run struct {
	Seed   uint32        `json:"seed"`
	Day    string        `json:"day,omitzero"` // the date whose daily run it is
	Top    blueprint.Top `json:"top"`
	Fights []Fight       `json:"fights,omitempty"`
	Taken  []string      `json:"taken,omitempty"` // the name of what was taken after each win
}

// A Fight is one that has been played to its end.
type Fight struct {
	Lane    int  `json:"lane"`
	Won     bool `json:"won"`
	For     int  `json:"points_for"`
	Against int  `json:"points_against"`
}

// The size of a gauntlet, which bounds a run's record.
const (
	GauntletStages = 9
	GauntletLanes  = 3
	GauntletLives  = 3
)

func (g *Gauntlet) check() error {
	if min(g.Runs, g.Wins, g.Best) < 0 {
		return errors.New("the gauntlet's record has a negative count")
	}
	if g.Run == nil {
		return nil
	}
	return g.Run.Check()
}

// Check returns an error unless a run is one that could have been played.
func (r *Run) Check() error {
	const (
		maxPoints    = 99
		maxNameBytes = 64 // of a day or an offer
	)
	tooLong := func(name string) bool { return len(name) > maxNameBytes }
	if tooLong(r.Day) || slices.ContainsFunc(r.Taken, tooLong) {
		return errors.New("the gauntlet run has a day or an offer whose name is too long")
	}
	if len(r.Top.Files()) > 0 || r.Top.Layer.Stock == "" {
		return errors.New("the gauntlet run's top is not made of stock parts")
	}
	wins, losses := 0, 0
	for _, fight := range r.Fights {
		scored := min(fight.For, fight.Against) >= 0 && max(fight.For, fight.Against) <= maxPoints
		if !scored || fight.Lane < 0 || fight.Lane >= GauntletLanes || wins == GauntletStages || losses == GauntletLives {
			return errors.New("the gauntlet run has a fight that no run can have")
		}
		if fight.Won {
			wins++
		} else {
			losses++
		}
	}
	if taken := len(r.Taken); taken > wins || taken < wins-1 {
		return fmt.Errorf("the gauntlet run has %d offers taken after %d wins", taken, wins)
	}
	return r.Top.Check()
}

func (p *Profile) checkCareer() error {
	return cmp.Or(p.Gauntlet.check(), p.Modes.check(), p.Progress.Meetings.check(), p.Friends.check())
}

// hasNewCareer reports whether the profile holds any progress or record that version 1 has no key for.
func (p *Profile) hasNewCareer() bool {
	return p.Gauntlet != Gauntlet{} || p.Progress.Unclaimed != "" || len(p.Modes)+len(p.Friends)+len(p.Progress.Meetings) > 0
}
