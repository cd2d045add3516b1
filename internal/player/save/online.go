package save

import (
	"errors"
	"slices"

	"gyre/internal/content/blueprint"
)

// MaxOpponents is how many head-to-head records are kept. The one that was played longest ago makes room.
const MaxOpponents = 200

// Online is what a profile keeps for online play.
type Online struct {
	// Secret is random, and never leaves the machine. The tokens by which other games know the player are made from it.
	Secret    string `json:"secret,omitzero"`
	Relay     string `json:"relay,omitzero"`
	Opponents `json:"opponents,omitzero"`
}

// Opponents is head-to-head records, the latest first.
type Opponents []Opponent

// An Opponent is the head-to-head record against one person.
type Opponent struct {
	Player string `json:"player"` // their token online, or else the id of their profile
	Name   string `json:"name"`   // when they last played
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
}

func (o *Online) empty() bool { return o.Secret == "" && o.Relay == "" && len(o.Opponents) == 0 }

// Against returns the record against a player, which is empty if they have never met.
func (o *Opponents) Against(player string) Opponent {
	if i := slices.IndexFunc(*o, func(other Opponent) bool { return other.Player == player }); i >= 0 {
		return (*o)[i]
	}
	return Opponent{Player: player}
}

// Count adds a match to the record against a player.
func (o *Opponents) Count(player, name string, won bool) {
	record := o.Against(player)
	record.Name = name
	if won {
		record.Wins++
	} else {
		record.Losses++
	}
	others := slices.DeleteFunc(slices.Clone(*o), func(other Opponent) bool { return other.Player == player })
	*o = slices.Insert(others[:min(len(others), MaxOpponents-1)], 0, record)
}

func (o *Opponents) check() (err error) {
	for i := range *o {
		opponent := &(*o)[i]
		if min(opponent.Wins, opponent.Losses) < 0 {
			return errors.New("a head-to-head record has a negative count")
		}
		if opponent.Name, err = blueprint.Name(opponent.Name); err != nil {
			return err
		}
	}
	return nil
}
