package main

import (
	"time"

	"gyre/engine"
	"gyre/internal/testing/driver"
)

// visit clicks its way to a screen, and lets it come to rest.
func (s *studio) visit(labels ...string) {
	s.Click(labels...)
	s.Wait(time.Second)
}

func (s *studio) goHome() {
	s.Tap("Esc")
	s.Frame()
	s.Click("Home")
}

func (s *studio) modes() {
	s.visit("Play")
	s.review("home-play")
	s.visit("How to play")
	s.review("lesson")
	s.Launch("Space")
	s.Wait(time.Second)
	s.review("lesson-battle")
	s.Tap("Esc")
	s.Frame()
	s.visit("End the lesson", "Battle")
	s.Choose(driver.FirstPlayer, 2)
	s.Choose(driver.SecondPlayer, -3)
	s.Tap("Up", "A", "Left", "Left", "Left")
	s.Wait(time.Second)
	s.review("selection-two-people")
	s.Choose(driver.SecondPlayer, 3)
	s.visit("Back", "Play", "Deck battle")
	s.review("decks")
	s.visit("Start", "Pick 2")
	s.review("order")
	s.goHome()
	s.visit("Play", "Melee", "Tops", "Tops")
	s.review("melee-set-up")
	s.Click("First to", "First to", "First to", "Start")
	s.Launch("Space")
	s.Wait(2500 * time.Millisecond)
	s.shoot("melee")
	s.Until("a finish", s.Decided)
	s.skipToCard()
	s.review("melee-round")
	for s.LeaveRound("Enter"); s.Err == nil && !s.On(engine.Results)(); s.LeaveRound("Enter") {
		s.Launch("Space")
	}
	s.Wait(2 * time.Second)
	s.review("melee-results")
	s.visit("Home", "Replays")
	s.review("replays")
	s.visit("Watch")
	s.Wait(5 * time.Second)
	s.shoot("viewer")
	s.Tap("Esc")
	s.Settle()
	s.Click("Back")
}

// online opens a room on loopback, with two computer guests.
func (s *studio) online() {
	s.visit("Online")
	s.review("online")
	s.Click("Back")
	s.HostRoom()
	rival := s.Invite("Zoë")
	s.Invite("Ada")
	if s.Err != nil {
		return
	}
	s.Err = rival.Ready(1)
	s.Wait(5 * time.Second) // for the message about the invite to go
	s.review("room-invite")
	s.visit("Your tops")
	s.shoot("room")
	s.visit("Leave", "Close it", "Back")
}

func (s *studio) settings() {
	s.visit("Settings")
	s.review("settings-picture")
	s.visit("Sound and comfort")
	s.review("settings-sound")
	s.calibration()
	s.visit("Gamepad")
	s.review("settings-gamepad")
	s.mapping()
	s.visit("Keyboard")
	s.shoot("settings")
	s.visit("Brace")
	s.review("rebind")
	s.Tap("W")
	s.Wait(time.Second)
	s.review("rebind-conflict")
	s.visit("Cancel", "Back")
	s.keyboard()
}

func (s *studio) lab() {
	s.Click("Play", "The lab")
	s.visit("Run")
	s.Wait(3 * time.Second)
	s.shoot("lab")
	s.visit("Precession", "The sleeping top", "Spin stealing", "The tippe top", "Run")
	s.Wait(3 * time.Second)
	s.review("lab-balance")
	s.visit("Balance", "Run")
	s.review("lab-racket")
	s.visit("Reset", "Tops", "Add")
	s.Wait(2 * time.Second)
	s.review("lab-tops")
	if s.all {
		s.visit("World", "Match-up analysis", "Play 1,000 rounds")
		s.review("analysis")
	}
}
