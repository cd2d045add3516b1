package protocol

import (
	"errors"
	"fmt"
	"slices"

	"gyre/internal/content/blueprint"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
)

// Tournament is one that a room runs among its members. Each lays out the same bracket from its record.
type Tournament struct {
	ID       string         `json:"id"` // random, and safe in a path
	Date     string         `json:"date"`
	Entrants []Entrant      `json:"entrants"`
	Record   bracket.Record `json:"bracket"`
	// Next is the ID of the match that is being played or called. It is bracket.Nobody if none can be.
	Next int `json:"next"`
}

// Entrant is someone who has entered a tournament.
type Entrant struct {
	Member int      `json:"member"` // 0 while they are not in the room
	Name   string   `json:"name"`
	Tops   []string `json:"tops"` // the names of those that they registered
}

// Seed returns a member's place among the entrants, or -1.
func (t *Tournament) Seed(member int) int {
	return slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.Member == member })
}

func (t *Tournament) check() error {
	if len(t.Entrants) > MaxMembers || len(t.Entrants) != t.Record.Size {
		return errors.New("the tournament has the wrong number of entrants")
	}
	b, err := bracket.New(t.Record)
	if err != nil {
		return err
	}
	callable := t.Next == bracket.Nobody || slices.ContainsFunc(b.Upcoming(), func(m *bracket.Match) bool { return m.ID == t.Next })
	err = errors.Join(bracket.CheckName(t.ID), checkName(&t.Date), require(callable, "the next match is not one that can be played"))
	for i := range t.Entrants {
		err = errors.Join(err, checkName(&t.Entrants[i].Name), checkNames(t.Entrants[i].Tops))
	}
	return err
}

// Rules returns the terms as a tournament has them.
func (t *Terms) Rules() tournament.Rules {
	return tournament.Rules{
		Stadium: t.Stadium, OwnStadium: t.OwnStadium, Pure: t.Pure, Decks: t.Decks, OpenClass: t.OpenClass,
		Target: t.Target, Scoring: t.Scoring, Banned: t.Banned,
	}
}

// Event returns the roster's tournament as a member shows and saves it, or nil if there is none.
func (r *Roster) Event() *tournament.Tournament {
	if r.Tournament == nil {
		return nil
	}
	name := "Online"
	if host := slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == HostID }); host >= 0 {
		name = blueprint.FreeName(fmt.Sprintf("%s's room", r.Members[host].Name), func(string) bool { return false })
	}
	t := &tournament.Tournament{Name: name, Date: r.Tournament.Date, Online: true, Started: true, Rules: r.Terms.Rules(), Record: r.Tournament.Record}
	for _, e := range r.Tournament.Entrants {
		t.Entrants = append(t.Entrants, tournament.Entrant{Name: e.Name, Player: tournament.Person, TopNames: e.Tops})
	}
	return t
}
