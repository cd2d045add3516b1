package save

import (
	"fmt"
	"slices"
)

// MaxChallenges bounds a profile's list of results. It leaves room for those of challenges that a later release adds.
const MaxChallenges = 500

// Challenges is a player's best result in each challenge that they have completed.
type Challenges []ChallengeBest

// A ChallengeBest is the best result in one challenge. Its medal follows from the score.
type ChallengeBest struct {
	ID    string  `json:"id"`
	Score float64 `json:"score"`         // in the unit that the challenge shows
	Top   string  `json:"top,omitempty"` // the parts that were chosen, where the challenge is to build a top
}

// Best returns the result in the challenge with an id, if there is one.
func (c Challenges) Best(id string) (best ChallengeBest, found bool) {
	i := slices.IndexFunc(c, func(b ChallengeBest) bool { return b.ID == id })
	if i < 0 {
		return best, false
	}
	return c[i], true
}

// With returns a copy of the list in which a result stands in place of its challenge's last.
func (c Challenges) With(best ChallengeBest) Challenges {
	others := slices.DeleteFunc(slices.Clone(c), func(b ChallengeBest) bool { return b.ID == best.ID })
	return append(others[max(0, len(others)+1-MaxChallenges):], best)
}

func (c Challenges) check() error {
	if len(c) > MaxChallenges {
		return fmt.Errorf("it has results for %d challenges; the limit is %d", len(c), MaxChallenges)
	}
	seen := map[string]bool{}
	for _, best := range c {
		switch {
		case seen[best.ID]:
			return fmt.Errorf("it has two results for the challenge %.64q", best.ID)
		case best.Score < 0:
			return fmt.Errorf("its score in the challenge %.64q is negative", best.ID)
		}
		seen[best.ID] = true
	}
	return nil
}
