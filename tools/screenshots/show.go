package main

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"gyre/engine"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/driver"
)

// showScript is a review of the effects and the director. Each part starts and ends on Home.
func (s *studio) showScript() []part {
	return []part{{"launch", s.showLaunch}, {"clash", s.showBattle}, {"finish", s.showFinish}, {"signatures", s.showSignatures}, {"trophy", s.showTrophy}, {"motion", s.showMotion}}
}

// strip saves frames that are a time apart as one picture, three to a row, for judging motion.
func (s *studio) strip(name string, frames int, apart time.Duration) {
	const columns = 3
	var sheet *image.RGBA
	for i := range frames {
		picture := s.Picture()
		cell := picture.Rect.Size().Div(2)
		if sheet == nil {
			sheet = image.NewRGBA(image.Rect(0, 0, columns*cell.X, (frames+columns-1)/columns*cell.Y))
		}
		corner := image.Pt(i%columns*cell.X, i/columns*cell.Y)
		draw.BiLinear.Scale(sheet, image.Rectangle{corner, corner.Add(cell)}, picture, picture.Rect, draw.Src, nil)
		s.Wait(apart - s.FrameTime)
	}
	s.keep(name, sheet)
}

// skipToCard goes from a finish past its replay to the round's card, and lets the camera come to rest.
func (s *studio) skipToCard() {
	s.Wait(time.Second)
	s.Tap("Enter")
	s.Wait(1800 * time.Millisecond)
}

// showLaunch is a person's wind and rip.
func (s *studio) showLaunch() {
	s.visit("Battle", "Start")
	s.shoot("show-aim")
	s.Set("Space", true)
	s.Wait(1450 * time.Millisecond)
	s.shoot("show-launch")
	s.Wait(470 * time.Millisecond)
	s.Set("Space", false)
	s.Wait(50 * time.Millisecond)
	s.shoot("show-rip")
	s.goHome()
}

// watchDuel starts a match of three computers, after stepping each one's top.
func (s *studio) watchDuel(first, second int) {
	s.visit("Battle")
	if !s.watching {
		s.Choose(driver.FirstPlayer, -2)
		s.watching = true
	}
	s.Choose(driver.FirstTop, first)
	s.Choose(driver.SecondTop, second)
	s.Tap("Enter")
}

// await plays on, through finishes and rematches, until a condition holds.
func (s *studio) await(what string, holds func() bool) {
	s.Until(what, func() bool {
		switch {
		case s.On(engine.Results)():
			s.Wait(time.Second)
			s.Tap("Enter")
		case !s.On(engine.Battle)():
		case holds():
			return true
		case s.Decided():
			s.LeaveRound("Enter")
		}
		return false
	})
}

func (s *studio) happened(kind moment.EventKind) bool {
	return slices.ContainsFunc(s.Now().Events, func(e moment.Event) bool { return e.Kind == kind })
}

// plainClash reports a big hit with no signature out.
func (s *studio) plainClash() bool {
	tops := s.Now().Tops
	return s.bigHit() && s.Now().Gates == 0 && tops[0].Stage == moment.Stowed && tops[1].Stage == moment.Stowed
}

func (s *studio) railRun() bool { return s.happened(moment.RailRun) && s.Now().Gates == 0 }

func (s *studio) burst() bool {
	return s.Decided() && max(s.Now().Tops[0].Finish, s.Now().Tops[1].Finish) == moment.Burst
}

// showBattle is a clash, a rail run and the moves.
func (s *studio) showBattle() {
	s.watchDuel(0, 0)
	s.await("a clash", s.plainClash)
	s.Wait(35 * time.Millisecond)
	s.shoot("show-clash")
	s.await("a rail run", s.railRun)
	s.Wait(130 * time.Millisecond)
	s.shoot("show-rail")
	s.await("a wind-up against a brace", func() bool {
		tops := s.Now().Tops
		return tops[0].Move == moment.WindingUp && tops[1].Move == moment.Bracing && tops[1].MoveProgress > 0.15
	})
	s.shoot("show-moves")
	s.goHome()
}

// showSignatures is each signature, with stock tops that have them.
func (s *studio) showSignatures() {
	seen := map[parts.Signature]bool{}
	for _, steps := range [...][2]int{{0, 0}, {2, 2}, {2, 7}, {5, -3}} {
		s.watchDuel(steps[0], steps[1])
		s.Until("the battle", s.On(engine.Battle))
		for seat := range 2 {
			signature := s.Now().Tops[seat].Signature
			if seen[signature] {
				continue
			}
			seen[signature] = true
			s.await(signature.String(), func() bool {
				top := s.Now().Tops[seat]
				rival := s.Now().Tops[1-seat]
				apart := top.Position.Flat().Len() < 0.08 && top.Position.Sub(rival.Position).Len() > 0.065 && top.Move == moment.NoMove
				return !s.Decided() && top.Stage == moment.Deployed && top.StageProgress > 0.04 && rival.Stage == moment.Stowed && apart
			})
			s.shoot("show-" + strings.ToLower(signature.String()))
		}
		s.goHome()
	}
	if s.Err == nil && len(seen) < len(parts.Signatures()) {
		s.Err = fmt.Errorf("the tops had only the signatures %v", seen)
	}
}

// showFinish is a burst with its replay, match point, and the end of the match.
func (s *studio) showFinish() {
	s.watchDuel(0, 0)
	s.await("a burst", s.burst)
	s.Wait(600 * time.Millisecond)
	s.shoot("show-finish-live")
	s.Wait(2500 * time.Millisecond)
	s.shoot("show-finish")
	s.Wait(3 * time.Second)
	s.shoot("show-card")
	s.LeaveRound("Enter")
	s.await("match point", func() bool { return s.Decided() && max(s.Now().Tops[0].Score, s.Now().Tops[1].Score) == 3 })
	s.LeaveRound("Enter")
	s.Wait(800 * time.Millisecond)
	s.shoot("show-match-point")
	s.await("the last finish", func() bool { return s.Decided() && max(s.Now().Tops[0].Score, s.Now().Tops[1].Score) > 3 })
	s.skipToCard()
	s.shoot("show-match-won")
	s.goHome()
}

// showTrophy is the final of a tournament between two computers.
func (s *studio) showTrophy() {
	s.visit("Play", "Tournaments", "New tournament", "1  Player 1", "Remove", "Start")
	s.visit("Skip")
	s.visit("Watch")
	s.await("the last finish", func() bool { return s.Decided() && max(s.Now().Tops[0].Score, s.Now().Tops[1].Score) > 3 })
	s.skipToCard()
	s.shoot("show-champion")
	s.LeaveRound("Enter")
	s.Wait(2 * time.Second)
	s.shoot("show-trophy")
	s.visit("Home")
}

// showMotion is a strip of frames for each thing that moves fast.
func (s *studio) showMotion() {
	s.watchDuel(0, 0)
	s.Until("the battle", s.On(engine.Battle))
	s.strip("motion-rip", 6, 130*time.Millisecond)
	s.await("a clash", s.plainClash)
	s.strip("motion-clash", 6, 33*time.Millisecond)
	s.await("a rail run", s.railRun)
	s.strip("motion-rail", 6, 100*time.Millisecond)
	s.await("a burst", s.burst)
	s.Wait(1750 * time.Millisecond)
	s.strip("motion-replay", 9, 300*time.Millisecond)
	s.goHome()
}
