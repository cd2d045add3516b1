// Package batch plays many rounds with no window, and measures them.
package batch

import (
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/session"
	"gyre/physics"
)

// Bout is one round between two tops.
type Bout struct {
	Tops     [2]parts.Top
	Stadium  *parts.Stadium
	Rules    match.Rules
	Seed     uint64
	Players  [2]match.Player // nil is the computer
	Observer match.Observer  // may be nil

	// Under arcade rules each top spins the way that it is given, unless its player is left to choose in secret.
	ChoosesSpin [2]bool

	// Once it is played:
	Result match.Result
}

// Play runs the round.
func (b *Bout) Play() error {
	f := session.Fixture{Mode: session.Simulation, Stadium: b.Stadium, Rules: b.Rules, Target: 1, Seed: b.Seed}
	for seat, top := range b.Tops {
		player := b.Players[seat]
		if player == nil {
			player = ai.NewComputer(b.Seed, seat, ai.Standard())
		}
		if !b.ChoosesSpin[seat] {
			player = unreversed{player}
		}
		f.Seats = append(f.Seats, session.Seat{Deck: session.Deck(top), Player: player})
	}
	s, err := session.New(f)
	if err != nil {
		return err
	}
	s.Observe(b.Observer)
	b.Result = *s.PlayRound()
	for step := 0; b.Observer != nil && step < 2*physics.StepRate; step++ { // the finish is worth seeing
		s.Step()
	}
	for i := range b.Result.Tops {
		b.Result.Tops[i].Spins = nil // most of a result's memory, and no statistic needs it
	}
	return nil
}

// unreversed is a player who may not change its top's direction.
type unreversed struct{ match.Player }

func (p unreversed) Command(m *match.Match, seat int) match.Command {
	command := p.Player.Command(m, seat)
	command.Reverse = false
	return command
}

// Opposed reports whether the tops of a round that has been played spun opposite ways.
func (b *Bout) Opposed() bool {
	return (b.Tops[0].Direction != b.Tops[1].Direction) != (b.Result.Tops[0].Reversed != b.Result.Tops[1].Reversed)
}

// Bouts is a series of rounds.
type Bouts []*Bout

// Series returns n rounds like the given one, each with its own seed. The tops go through the four pairs of spin
// directions in turn, except that a top with a fixed direction keeps it.
func Series(like Bout, n int, fixed [2]bool) Bouts {
	bouts := make(Bouts, n)
	for i := range bouts {
		bout := like
		bout.Seed = match.Combine(match.Combine(0, like.Seed), uint64(i))
		for seat := range bout.Tops {
			if !fixed[seat] {
				bout.Tops[seat].Direction = parts.Direction(i >> seat & 1)
			}
		}
		bouts[i] = &bout
	}
	return bouts
}

// Seat gives a seat of every round its own player.
func (bouts Bouts) Seat(seat int, maker ai.Maker) {
	for _, b := range bouts {
		b.Players[seat] = maker(b.Seed, seat, &b.Tops[seat])
	}
}

// Start plays the rounds on the pool. They share nothing, so the results do not
// depend on the number of workers.
func (bouts Bouts) Start(pool *jobs.Pool) *jobs.Batch {
	batch := pool.NewBatch()
	for _, bout := range bouts {
		batch.Go(bout.Play)
	}
	return batch
}
