package save

// Challenges is a player's best result in each challenge that they have tried.
type Challenges []ChallengeBest

// A ChallengeBest is the best result in one challenge.
type ChallengeBest struct {
	ID string `json:"id"`
}

func (Challenges) check() error { return nil }
