// Package session plays a whole fixture, with or without a window: it seats the
// players, takes deck orders, fields each round's tops, and hands back the outcome.
package session

import (
	"slices"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Session is a fixture in play.
type Session struct {
	Fixture // not to be changed

	runner  match.Runner
	secrets geom.Random   // draws the computer's deck orders
	orders  []match.Order // by seat
	waiting []int         // the seats that have yet to give an order
	lineups [][]int       // for each round so far, each seat's place in its deck

	reordered bool
}

// New starts a fixture. The first round is ready, unless [Session.Waiting] names a seat.
func New(f Fixture) (*Session, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	const stream = 77 // keeps these draws apart from the players'
	s := &Session{Fixture: f, secrets: geom.NewRandom(f.Seed, stream), orders: make([]match.Order, len(f.Seats))}
	setup := match.Setup{Stadium: f.Stadium, StadiumMesh: f.StadiumMesh, Rules: f.Rules, Teams: f.Teams, Target: f.Target, Seed: f.Seed}
	setup.Scoring = f.Scoring
	setup.FixedLaunch = f.Mode == Online
	for i, seat := range f.Seats {
		if seat.Player == nil {
			seat.Player = ai.NewComputer(f.Seed, i, seat.Character)
		}
		setup.Entrants = append(setup.Entrants, seat.Deck[0])
		s.runner.Players = append(s.runner.Players, seat.Player)
	}
	var err error
	if s.runner.Match, err = match.New(setup); err != nil {
		return nil, err
	}
	return s, s.NextRound()
}

// Observe shows the match to an observer after every step from now on.
func (s *Session) Observe(observer match.Observer) { s.runner.Observer = observer }

// Match is for looking at. Only the session may step it, unless the mode is Online.
func (s *Session) Match() *match.Match { return s.runner.Match }

// NextRound follows a decided round. Where decks have been played through, the
// computer draws new orders, and the round waits for each person's.
func (s *Session) NextRound() error {
	_, newCycle := s.turn()
	if newCycle && s.HasDecks() {
		for seat := range s.orders {
			s.orders[seat] = s.drawOrder(seat)
		}
		s.waiting = s.People()
	}
	return s.field()
}

// drawOrder is the computer's order for the next turn through its deck.
func (s *Session) drawOrder(seat int) match.Order {
	if !s.Seats[seat].KeepsOrder {
		return match.RandomOrder(&s.secrets)
	}
	if len(s.Match().Results()) == 0 {
		return match.AsItLies()
	}
	order := s.orders[seat]
	for s.behind(seat) && order == s.orders[seat] {
		order = match.RandomOrder(&s.secrets)
	}
	s.reordered = s.reordered || s.behind(seat)
	return order
}

func (s *Session) behind(seat int) bool {
	scores := s.Match().Scores()
	return scores[seat] < slices.Max(scores)
}

// Reordered reports whether a seat that keeps its order has fallen behind, and changed it in secret.
func (s *Session) Reordered() bool { return s.reordered }

// Retry abandons a lesson's round, and starts another in which every meter begins at the given share.
func (s *Session) Retry(meter units.Ratio) {
	if s.Mode != Lesson {
		panic("session: only a lesson may take a round again")
	}
	s.runner.Retry(meter)
}

// turn is the place in an order of the coming round. A draw is played again with the same tops.
func (s *Session) turn() (turn int, newCycle bool) {
	results := s.Match().Results()
	for i := range results {
		if results[i].Winner >= 0 {
			turn++
		}
	}
	turn %= match.DeckSize
	replayed := len(results) > 0 && s.Match().LastResult().Winner < 0
	return turn, turn == 0 && !replayed
}

// Waiting is the seats that must give an order before the round can start.
func (s *Session) Waiting() []int { return s.waiting }

// SetOrder takes the order of a seat that is waiting. With the last, the round is ready.
func (s *Session) SetOrder(seat int, order match.Order) error {
	if !slices.Contains(s.waiting, seat) {
		panic("session: that seat was not asked for an order")
	}
	s.orders[seat] = order
	s.waiting = slices.DeleteFunc(slices.Clone(s.waiting), func(other int) bool { return other == seat })
	return s.field()
}

// field puts each seat's top for the round into its launcher, once every order is known.
func (s *Session) field() error {
	if len(s.waiting) > 0 {
		return nil
	}
	turn, _ := s.turn()
	lineup := make([]int, len(s.Seats))
	for i, seat := range s.Seats {
		lineup[i] = s.orders[i][turn]
		if err := s.Match().Swap(i, seat.Deck[lineup[i]]); err != nil {
			return err
		}
	}
	s.lineups = append(s.lineups, lineup)
	s.runner.NextRound()
	return nil
}

// Fielded is the place in a seat's deck of its top in the latest round.
func (s *Session) Fielded(seat int) int { return s.lineups[len(s.lineups)-1][seat] }

// Step runs one step.
func (s *Session) Step() { s.runner.Step() }

// Advance runs the steps that a frame's time pays for at the given speed, and returns how many.
func (s *Session) Advance(frame time.Duration, speed units.Ratio) int {
	return s.runner.Advance(frame, speed)
}

// Capture fills a moment with the present, and with the events since the last call.
func (s *Session) Capture(now *moment.Moment) { s.runner.Capture(now) }

// PlayRound steps until the round is decided.
func (s *Session) PlayRound() *match.Result { return s.runner.PlayRound() }

// Over reports whether the round that has been decided was the last.
func (s *Session) Over() bool {
	_, won := s.Match().Winner()
	return won || s.Goal != nil && s.Goal()
}

// Play runs the rest of the match at once. A person who is asked for an order plays their deck as it lies.
func (s *Session) Play() (Outcome, error) {
	for {
		for _, seat := range s.Waiting() {
			if err := s.SetOrder(seat, match.AsItLies()); err != nil {
				return Outcome{}, err
			}
		}
		s.PlayRound()
		if s.Over() {
			return s.Outcome(), nil
		}
		if err := s.NextRound(); err != nil {
			return Outcome{}, err
		}
	}
}
