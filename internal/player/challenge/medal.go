package challenge

import "gyre/internal/player/save"

// A Medal is what a score earns.
type Medal int

// The medals, from the least.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Medals = 3
)

func (m Medal) String() string { return [...]string{"No medal", "Bronze", "Silver", "Gold"}[m] }

// Mark is the score that earns a medal.
func (c *Challenge) Mark(medal Medal) float64 { return c.Marks[medal-Bronze] }

// MoreIsBetter reports whether a higher score is a better one.
func (c *Challenge) MoreIsBetter() bool { return c.Mark(Gold) > c.Mark(Bronze) }

// Better reports whether one score beats another.
func (c *Challenge) Better(score, other float64) bool {
	return score != other && (score > other) == c.MoreIsBetter()
}

// MedalFor is the best medal whose mark a score reaches.
func (c *Challenge) MedalFor(score float64) Medal {
	medal := Gold
	for medal > NoMedal && c.Better(c.Mark(medal), score) {
		medal--
	}
	return medal
}

// Held is the medal that a player's best result earns.
func (c *Challenge) Held(results save.Challenges) Medal {
	best, found := results.Best(c.ID)
	if !found {
		return NoMedal
	}
	return c.MedalFor(best.Score)
}

// Improves reports whether a result is better than any that the player has.
func (c *Challenge) Improves(results save.Challenges, r Result) bool {
	best, found := results.Best(c.ID)
	return r.Scored && (!found || c.Better(r.Score, best.Score))
}

// Record keeps a result in a profile, if it is the player's best.
func (c *Challenge) Record(p *save.Profile, r Result) {
	if c.Improves(p.Challenges, r) {
		p.Challenges = p.Challenges.With(save.ChallengeBest{ID: c.ID, Score: r.Score, Top: r.Build})
	}
}

// A Summary is how far a player has got through the challenges.
type Summary struct {
	Total int
	Held  [Medals + 1]int // how many challenges have each Medal as their best
	Next  *Challenge      // the first with no medal, or else the first without gold; nil once all have that
}

// Medalled is how many challenges have any medal.
func (s Summary) Medalled() int { return s.Total - s.Held[NoMedal] }

// Summary counts a player's medals.
func (b *Book) Summary(results save.Challenges) Summary {
	s := Summary{Total: len(b.Challenges)}
	for _, c := range b.Challenges {
		medal := c.Held(results)
		s.Held[medal]++
		if medal == NoMedal && s.Held[NoMedal] == 1 || medal < Gold && s.Next == nil {
			s.Next = c
		}
	}
	return s
}
