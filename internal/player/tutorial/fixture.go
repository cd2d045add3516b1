package tutorial

import (
	"errors"

	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
)

// The seats.
const (
	pupilSeat = iota
	coachSeat
)

// Fixture pits two calm tops against each other, so that a round lasts long enough to learn in.
// It needs a lesson to [Lesson.Join] it.
func Fixture(catalogue *parts.Catalogue) (session.Fixture, error) {
	pupils, _, pupilErr := catalogue.Top("indigo-marlin")
	coaches, _, coachErr := catalogue.Top("amber-pangolin")
	return session.Fixture{
		Mode:    session.Lesson,
		Stadium: catalogue.Stadiums[0],
		Rules:   match.Arcade,
		Seats: []session.Seat{
			pupilSeat: {Deck: session.Deck(pupils), Human: true},
			coachSeat: {Deck: session.Deck(coaches), Name: "Coach"},
		},
	}, errors.Join(pupilErr, coachErr)
}

// Join takes the coach's seat, and makes the match end with the lesson.
func (l *Lesson) Join(f *session.Fixture) {
	f.Seats[coachSeat].Player = l
	f.Goal = l.Done
}

// MarkTaught is the change to a profile that has finished the lesson.
func MarkTaught(p *save.Profile) { p.Progress.Taught = true }
