package menu

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/player/tutorial"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
)

// A tile is an entry in one of Home's lists.
type tile struct {
	label, about string
	open         func() engine.Transition
}

func pushes(id engine.StateID, argument engine.Payload) func() engine.Transition {
	return func() engine.Transition { return engine.Push(id, argument) }
}

func (h *Home) waysToPlay() []tile {
	return []tile{
		{"Two players", "One screen, two sets of controls", pushes(engine.Selection, route.Friend)},
		{"Deck battle", "Three tops each, in a secret order", pushes(engine.Decks, nil)},
		{"Melee", "Up to eight tops, or two against two", pushes(engine.Melee, nil)},
		{"Tournaments", "A club night for 3 to 32 entrants", pushes(engine.Tournaments, nil)},
		{"The lab", "Experiments, with no rules", pushes(engine.Lab, nil)},
		{"How to play", "Five short chapters", h.startLesson},
	}
}

func (h *Home) career() []tile {
	run := "Nine fights with one top"
	if saved, exists := h.Profile.Run(); exists && !saved.Over() {
		run = wording.Run(saved)
	}
	return []tile{
		{"League", wording.League(h.Profile.Career()), pushes(engine.League, nil)},
		{"Gauntlet", run, pushes(engine.Gauntlet, nil)},
		{"Challenges", medals(h.Profile), pushes(engine.Challenges, nil)},
		{"Records", "Every mode, every top, and head to head", pushes(engine.Records, nil)},
	}
}

// unfinished is whatever the player has begun and can take up again. A new player gets the lesson.
func (h *Home) unfinished() (tiles []tile) {
	file := h.Profile.File
	if !file.Progress.Taught && file.Record.Matches == 0 {
		tiles = append(tiles, tile{"How to play", "New here? It takes three minutes.", h.startLesson})
	}
	if event, exists := file.UnfinishedTournament(); exists {
		about := fmt.Sprintf("%s · %s", event.Name, event.Next)
		tiles = append(tiles, tile{"Continue the tournament", about, pushes(engine.Bracket, route.Tournament(event.ID))})
	}
	if run, exists := h.Profile.Run(); exists && !run.Over() {
		tiles = append(tiles, tile{"Continue the gauntlet", wording.Run(run), pushes(engine.Run, nil)})
	}
	if c := h.Profile.Career(); c.Unclaimed != "" || c.Victories()+len(c.Meetings) > 0 && !c.Champion() {
		tiles = append(tiles, tile{"Continue the league", wording.League(c), pushes(engine.League, nil)})
	}
	if next := h.Profile.Challenges.Summary(file.Challenges).Next; next != nil && len(file.Challenges) > 0 {
		tiles = append(tiles, tile{"Continue the challenges", fmt.Sprintf("Next: %s", next.Name), pushes(engine.Challenge, route.Challenge(next.ID))})
	}
	return tiles
}

func (h *Home) startLesson() engine.Transition {
	library := h.Profile.Library
	f, err := tutorial.Fixture(library.Catalogue)
	if err != nil {
		return engine.Fail(err)
	}
	return route.NewMatch(f, library.Stage(f.Stadium.ID), library.Entrant).Start()
}
