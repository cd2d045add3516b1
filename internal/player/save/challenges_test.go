package save

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func TestChallengeResultsOpenWholeAndBadOnesAreNamed(t *testing.T) {
	saved := get(t, "testdata/profile-2-challenges.json")
	p, err := decode("a", []byte(saved))
	check.OK(t, err)
	want := Challenges{{ID: "ring-road", Score: 6.8}, {ID: "featherweight", Score: 136.2, Top: "halcyon+quoit+quill"}}
	check.Equal(t, "the results", slices.Equal(p.Challenges, want), true)
	again, err := p.encode()
	check.OK(t, err)
	check.Equal(t, "the file, saved again", string(again), saved)

	_, err = decode("a", []byte(strings.Replace(saved, "featherweight", "ring-road", 1)))
	check.Says(t, err, `two results for the challenge "ring-road"`)
	_, err = decode("a", []byte(strings.Replace(saved, "6.8", "-1", 1)))
	check.Says(t, err, "negative")
}

func TestAFullListOfChallengeResultsStaysValid(t *testing.T) {
	var results Challenges
	for i := range MaxChallenges + 2 {
		results = results.With(ChallengeBest{ID: fmt.Sprint(i)})
	}
	check.OK(t, results.check())
	_, kept := results.Best(fmt.Sprint(MaxChallenges + 1))
	check.Equal(t, "the latest is kept", kept, true)
	check.Says(t, append(results, ChallengeBest{}).check(), "the limit is 500")
}
