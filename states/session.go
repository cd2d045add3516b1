package states

import (
	"fmt"
	"io"
	"strings"

	"gyre/engine"
	"gyre/internal/editor"
	"gyre/internal/input"
	"gyre/internal/match"
	"gyre/internal/moment"
	"gyre/internal/pilot"
	"gyre/internal/save"
	"gyre/units"
)

// session is a match in play. Launch, Battle, Pause and Results hand it on.
type session struct {
	*theatre
	choices choices
	pilots  [2]*pilot.Pilot // nil for the computer
	hud     hud
	frames  int
	occasion
}

// occasion is why a match is played.
type occasion struct {
	demo        io.Writer      // if set, it plays itself out and its score is written here
	profile     *editor.Editor // whose record and progress it counts for
	test, again bool           // it is one round from an editor; it takes the place of another
}

// Payload implements engine.Payload.
func (*session) Payload() {}

func newSession(t *theatre, c choices, o occasion) *session {
	s := &session{theatre: t, choices: c, occasion: o}
	// Two people split the keyboard, and the first gamepad goes to the second.
	shares := [2]input.Sources{
		input.Of(input.LeftKeys, input.Mouse, input.Pad+1, input.Pad+3), input.Of(input.RightKeys, input.Pad, input.Pad+2),
	}
	for i, seat := range c.seats {
		switch {
		case seat.player == computer:
		case c.people() == 1:
			s.pilots[i] = pilot.New(input.Anyone, input.LeftKeys)
		default:
			s.pilots[i] = pilot.New(shares[i], input.Source(i))
		}
	}
	return s
}

func (s *session) players() (players [2]match.Player) {
	for i, p := range s.pilots {
		if p != nil {
			players[i] = p
		}
	}
	return players
}

// play reads the controls and runs the match for a frame.
func (s *session) play(tick engine.Tick, pace units.Ratio, pointing bool) {
	for seat, p := range s.pilots {
		if p != nil {
			p.Read(pilot.Frame{Input: tick.Input, Elapsed: tick.Delta.Seconds(), Camera: &s.scene.Camera, MouseBusy: pointing}, s.match, seat)
		}
	}
	s.advance(tick.Delta, pace)
	s.hud.update(&s.now, tick.Delta.Seconds())
	s.frames++
}

// names tells the tops apart even when they are the same.
func (s *session) names() []string {
	tops := s.match.World().Beyblades()
	names := make([]string, len(tops))
	for i, top := range tops {
		if names[i] = top.Name; tops[0].Name == tops[1].Name {
			names[i] = fmt.Sprintf("%s %d", top.Name, i+1)
		}
	}
	return names
}

// player is who is in a seat, as the screens call them.
func (s *session) player(seat int) string {
	switch {
	case s.pilots[seat] == nil:
		return "Computer"
	case s.choices.people() == 1:
		return "You"
	}
	return [...]string{"Player 1", "Player 2"}[seat]
}

// afterRound goes to the next round, or ends the match.
func (s *session) afterRound() engine.Transition {
	winner, over := s.match.Winner()
	if !over {
		s.match.NextRound()
		s.restage()
		return engine.Change(engine.Launch, s)
	}
	scores := s.match.Scores()
	s.log.Info("match over", "winner", s.names()[winner], "score", fmt.Sprintf("%d-%d", scores[0], scores[1]))
	if s.test {
		return engine.Pop(nil)
	}
	if s.demo == nil {
		s.record(winner)
		return engine.Change(engine.Results, s)
	}
	_, err := fmt.Fprintf(s.demo, "%s\nframes %d, steps per frame %.1f\nscore %d-%d, steps %d, hash %016x\n",
		strings.Join(s.names(), " against "), s.frames, float64(s.match.Steps())/float64(s.frames),
		scores[0], scores[1], s.match.Steps(), s.match.Hash())
	return engine.Fail(err) // which only quits, if all was written
}

// record adds a match against the computer to the profile.
func (s *session) record(winner int) {
	if s.choices.people() != 1 {
		return
	}
	won, finishes := 0, map[moment.Finish]int{}
	if s.pilots[winner] != nil {
		won = 1
	}
	for _, round := range s.match.Results() {
		if round.Winner >= 0 && s.pilots[round.Winner] != nil {
			finishes[round.Finish]++
		}
	}
	s.profile.Change(func(p *save.Profile) {
		r := &p.Record
		r.Matches, r.Wins = r.Matches+1, r.Wins+won
		r.Spins, r.Outs, r.Bursts = r.Spins+finishes[moment.Spin], r.Outs+finishes[moment.Out], r.Bursts+finishes[moment.Burst]
	})
}
