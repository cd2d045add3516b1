package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/base/geom"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/driver"
)

func (s *studio) menus() {
	s.Wait(2500 * time.Millisecond)
	s.review("home")
	s.Tap("Enter")
	s.Wait(2 * time.Second)
	s.shoot("selection")
}

// firstRound plays one round with scripted key presses.
func (s *studio) firstRound() {
	s.Tap("Space")
	s.Wait(2 * time.Second)
	s.review("aim")
	s.Set("Space", true)
	s.Wait(1450 * time.Millisecond)
	s.shoot("launch")
	s.Wait(470 * time.Millisecond)
	s.Set("Space", false)
	s.Wait(300 * time.Millisecond)
	s.review("released")
	s.Until("a wind-up", func() bool {
		if s.Decided() {
			s.NextRound()
		}
		own := s.Now().Tops[0]
		s.Set("Space", own.DashCharge == 1 || own.Move == moment.WindingUp)
		return own.MoveProgress > 0.5 && own.Move == moment.WindingUp
	})
	s.review("wind-up")
	s.Wait(260 * time.Millisecond)
	s.review("dash")
	s.Set("Space", false)
	s.Wait(400 * time.Millisecond)
	s.Tap("E")
	s.Wait(150 * time.Millisecond)
	s.review("brace")
	s.Tap("F3")
	s.Picture() // so that there are draw calls to count
	s.review("debug")
	s.Tap("F3", "F3", "Esc")
	s.Wait(time.Second)
	s.review("pause")
	s.Tap("Down", "Down", "Enter")
	s.Until("the selection screen", s.On(engine.Selection))
	s.Frame()
}

// finishes lets the computer play itself until it has shown everything.
func (s *studio) finishes() {
	s.Choose(driver.FirstPlayer, -2)
	s.Choose(driver.Rules, 1)
	s.Tap("Enter")
	wanted := map[string]bool{"wobble": true, "burst": true, "out": true, "round": true, "results": true}
	take := func(name string, now bool) bool {
		now = now && wanted[name]
		if now {
			delete(wanted, name)
		}
		return now
	}
	// Some pairs of tops seldom give some finishes, so after these rounds only the pictures for the docs are waited for.
	roundsLeft := 12
	s.Until("every kind of picture", func() bool {
		switch {
		case s.On(engine.Results)():
			s.Wait(2 * time.Second)
			if take("results", true) {
				s.review("results")
			}
			s.Tap("Enter")
		case s.On(engine.Battle)() && s.Decided():
			s.afterFinish(take)
			roundsLeft--
		case take("wobble", s.wobbling()):
			s.review("wobble")
		}
		return len(wanted) == 0 || roundsLeft <= 0 && !wanted["round"]
	})
	s.Until("a round", func() bool {
		if s.On(engine.Results)() {
			s.Tap("Enter")
		}
		return s.On(engine.Battle)()
	})
}

func (s *studio) bigHit() bool {
	now := s.Now()
	return now.Clock > 2.6 && slices.ContainsFunc(now.Events, func(e moment.Event) bool {
		return e.Kind == moment.Hit && e.Impulse > 0.035 && e.Point.Flat().Len() < 0.06
	})
}

func (s *studio) wobbling() bool {
	return slices.ContainsFunc(s.Now().Tops, func(top moment.Top) bool {
		return s.Now().Phase == moment.Battle && top.Spin.Abs() < 70 && top.Axis.Dot(geom.Up()) < 0.94
	})
}

func (s *studio) afterFinish(take func(name string, now bool) bool) {
	finish := max(s.Now().Tops[0].Finish, s.Now().Tops[1].Finish)
	s.Wait(650 * time.Millisecond)
	if take(finish.String(), true) {
		s.review(finish.String())
	}
	s.skipToCard()
	if take("round", finish == moment.Spin) {
		s.shoot("round")
	}
	s.LeaveRound("Enter")
}

// otherStadiums shows each stadium and camera, with other tops.
func (s *studio) otherStadiums() {
	if !s.all {
		return
	}
	for i := range 5 {
		s.Tap("Esc")
		s.Tap("Down", "Down", "Enter")
		s.Until("the selection screen", s.On(engine.Selection))
		s.Frame()
		s.Choose(driver.Stadium, 1)
		s.Choose(driver.FirstTop, 2)
		s.Choose(driver.SecondTop, 2)
		s.Wait(time.Second)
		s.review(fmt.Sprint("selection-", i))
		s.Tap("Enter")
		s.Wait(3200 * time.Millisecond)
		s.review(fmt.Sprint("stadium-", i))
		s.Tap("C")
	}
}

// workshop builds a top and a stadium, and imports the model of a catalogue layer.
func (s *studio) workshop(folder string) {
	s.Tap("Esc")
	s.Frame()
	s.Click("Home", "Workshop")
	s.Wait(time.Second)
	s.review("workshop-empty")
	s.Click("New top", "Name")
	s.Type("Zoë’s Éclair Ångström 24")
	s.Click("Layer", "Disc", "Driver")
	s.Wait(time.Second)
	s.shoot("top-editor")
	s.visit("Balance")
	s.review("balance-even")
	s.visit("Parts", "Layer", "Layer", "Balance", "Disc seat", "Disc seat", "Disc seat", "Disc seat")
	s.shoot("balance")
	s.Click("Designer", "Design a layer", "Blades")
	s.Type("6")
	s.Wait(time.Second)
	s.shoot("designer")
	for _, page := range []string{"Colours", "Manual"} {
		s.Click(page)
		s.Wait(time.Second)
		s.review(strings.ToLower(page))
	}
	s.Click("Test")
	s.Launch("Space")
	s.Wait(time.Second)
	s.review("long-name")
	s.Until("a finish", s.Decided)
	s.skipToCard()
	s.review("long-name-round")
	s.LeaveRound("Enter")
	s.Frame()
	s.Click("Done")

	s.Err = cmp.Or(s.Err, os.CopyFS(filepath.Join(folder, "brought"), assets.FS()))
	s.Drop(filepath.Join(folder, "brought", "models", "layer-mantis.obj"))
	s.Wait(time.Second)
	s.review("import-layer")
	s.Click("Use this part", "Done")
	s.Wait(time.Second)
	s.review("workshop")
	s.Click("Stadiums", "New stadium", "Ridge")
	s.Type("2")
	s.Click("Test spin")
	s.Wait(time.Second)
	s.shoot("stadium-editor")
	s.Click("Done")
	s.Wait(time.Second)
	s.review("workshop-stadium")
	s.Click("Back", "Profiles")
	s.Wait(time.Second)
	s.review("profiles")
	s.Click("Delete this profile")
	s.Wait(time.Second)
	s.review("dialog")
	s.visit("Keep it", "Back", "About")
	s.review("about")
	s.Tap("Esc")
	s.Frame()
}
