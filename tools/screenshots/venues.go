package main

import (
	"time"

	"gyre/engine"
	"gyre/internal/content/venue"
	"gyre/internal/testing/driver"
)

// venues shows the same battle in each venue. A review also has its choice, its launch, and its floor after a round.
func (s *studio) venues() {
	for _, id := range venue.All() {
		name := "venue-" + id.String()
		s.Click("Battle")
		s.Choose(driver.Venue, 1)
		s.Settle()
		s.Wait(time.Second)
		s.review(name + "-selection")
		s.Tap("Enter")
		s.Wait(2 * time.Second)
		s.review(name + "-launch")
		s.Launch("Space")
		s.Until("the gates to open on tops that stand apart", func() bool {
			now := s.Now()
			return s.Decided() || now.Clock > 4.3 && now.Tops[0].Position.Sub(now.Tops[1].Position).Len() > 0.13
		})
		s.shoot(name)
		s.NextRound()
		s.Wait(time.Second)
		s.review(name + "-worn")
		s.Tap("Esc")
		s.Frame()
		s.Click("Home")
		s.Until("Home", s.On(engine.Home))
	}
	s.Click("Battle")
	s.Choose(driver.Venue, 1) // back to automatic
	s.Click("Back")
}
