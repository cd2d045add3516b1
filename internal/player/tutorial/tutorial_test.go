package tutorial

import (
	"testing"
	"time"

	"gyre/internal/sim/ai"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// A pupil who only ever launches must not be stuck: each step moves on by itself.
func TestTheLessonEndsItsMatchEvenForAnIdlePupil(t *testing.T) {
	const frame = time.Second / 60
	f, err := Fixture(partstest.Catalogue(t))
	check.OK(t, err)
	l := New(1)
	l.Join(&f)
	f.Seats[pupilSeat].Player = ai.NewIdle(1, pupilSeat)
	s, err := session.New(f)
	check.OK(t, err)

	var now moment.Moment
	completed := 0
	for range 20 * time.Minute / frame {
		s.Advance(frame, 1)
		s.Capture(&now)
		if l.Watch(&now, frame.Seconds()) {
			completed++
		}
		if now.Phase != moment.Decided {
			continue
		}
		if s.Over() {
			break
		}
		check.OK(t, s.NextRound())
	}
	check.Equal(t, "steps completed", completed, len(steps()))
	check.Equal(t, "the match is over", s.Over(), true)
	check.Equal(t, "the winner", s.Outcome().Winner, -1)
}
