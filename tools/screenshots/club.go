package main

import (
	"slices"
	"time"
)

// challenges shows the list, and the first one from its aim to its recorded solution's result.
func (s *studio) challenges() {
	s.visit("Career", "Challenges")
	s.shoot("challenges")
	s.visit("Play")
	s.review("challenge-aim")
	s.Tap("Space")
	s.Wait(time.Second)
	s.review("challenge")
	s.Tap("Esc")
	s.visit("Show me")
	s.Until("the result", func() bool {
		_, found := s.UI.Find("Show me")
		return found
	})
	s.Wait(time.Second)
	s.review("challenge-result")
	s.visit("Back", "Back")
	s.Tap("Esc")
}

// tournament runs a double elimination of eight to the person's second match.
func (s *studio) tournament() {
	s.visit("Play", "Tournaments", "New tournament", "Double elimination")
	s.review("tournament-format")
	add := "Add a computer"
	if s.UI.Enlarged() {
		add = "+ Computer"
	}
	s.visit(slices.Repeat([]string{add}, 4)...)
	s.review("tournament-entrant")
	s.visit("Start", "Type a result", "Player 1 wins")
	s.review("tournament-result")
	s.visit("Save", "Skip all")
	s.Settle()
	s.Wait(5 * time.Second) // for the message to go
	s.shoot("tournament")
	s.visit("Standings")
	s.review("tournament-standings")
	s.visit("Back", "Back")
	s.Tap("Esc")
}
