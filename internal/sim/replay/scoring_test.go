package replay_test

import (
	"testing"

	"gyre/internal/sim/match"
	"gyre/internal/sim/replay"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
)

func TestAReplayKeepsItsHouseRulesAndIsVerifiedByThem(t *testing.T) {
	c := catalogue(t)
	f := session.NewDemo(c, 1)
	f.Scoring = match.Scoring{Spin: 5, Out: 5, Burst: 5, Marked: 5}
	s, err := session.New(f)
	check.OK(t, err)
	recorder := replay.NewRecorder([]string{"Ada", "Bo"}, nil)
	s.Observe(recorder)
	outcome, err := s.Play()
	check.OK(t, err)
	data, err := recorder.Encode(replay.Extras{})
	check.OK(t, err)

	r := read(t, data)
	check.Equal(t, "the scoring", r.Scoring, f.Scoring)
	check.Equal(t, "the winner's score", r.Scores(len(r.Rounds))[outcome.Winner], 5)
	difference, err := r.Verify(c)
	check.OK(t, err)
	check.Equal(t, "the difference", difference, "")

	r.Scoring = match.Scoring{}
	difference, err = r.Verify(c)
	check.OK(t, err)
	check.Equal(t, "it verifies under the standard rules too", difference == "", false)
}
