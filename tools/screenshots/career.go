package main

import (
	"time"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/internal/player/gauntlet"
	"gyre/internal/player/save"
	"gyre/internal/sim/session"
)

// saveCareer gives the profile a league and a gauntlet run that are both half way through.
func saveCareer(folder string) error {
	catalogue, err := parts.Load(assets.FS())
	if err != nil {
		return err
	}
	g, err := gauntlet.Load(assets.FS(), catalogue)
	if err != nil {
		return err
	}
	run := g.Start(2026, "")
	for _, lane := range []int{0, 1, 2} {
		if offers := run.Offered(); offers != nil {
			run = run.Take(offers[0])
		}
		run = run.After(lane, session.Outcome{Scores: []int{3, lane}})
	}
	file := save.NewStore(folder).OpenLast()
	file.Change(func(p *save.Profile) {
		run.Save(p)
		p.Progress = save.Progress{Taught: true, Beaten: []string{"pip", "odile", "bram", "suki", "teo"}, Unclaimed: "teo"}
	})
	return file.Flush()
}

func (s *studio) career() {
	s.Wait(time.Second)
	s.review("home-continue")
	s.visit("Career")
	s.review("home-career")
	s.visit("League")
	s.Wait(time.Second)
	s.Settle()
	s.review("prize")
	s.visit("Fit it now", "Keep for later", "Keep for later")
	s.review("prize-colours")
	s.visit("Keep for later")
	s.shoot("league")
	s.visit("Inês Calder")
	s.shoot("versus")
	s.visit("Change deck")
	s.Settle()
	s.review("league-deck")
	s.visit("Done", "Fight")
	s.review("league-order")
	s.visit("Pause", "League", "Back", "Gauntlet")
	s.review("gauntlet-start")
	s.visit("Continue")
	s.Settle()
	s.shoot("offers")
	s.Tap("Enter")
	s.Wait(time.Second)
	s.Settle()
	s.shoot("gauntlet")
	s.visit("Lane 2")
	s.review("gauntlet-launch")
	s.visit("Pause", "Gauntlet", "Leave for now", "Back", "Records")
	s.review("records")
	s.visit("Back")
	s.Tap("Esc")
}
