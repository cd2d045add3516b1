package wording

import (
	"fmt"
	"strings"

	"gyre/internal/player/league"
	"gyre/internal/player/save"
)

// Lock says what to do before a rival can be challenged. It is empty if they can be.
func Lock(c league.Career, r *league.Rival) string {
	switch c.Lock(r) {
	case league.TierLocked:
		return fmt.Sprintf("Beat the whole %s tier first.", c.Tiers[r.Tier-1].Name)
	case league.FinalLocked:
		return "Beat every other rival to reach the final."
	default:
		return ""
	}
}

// Standing is a word for a rival on the ladder: their level, unless they are beaten, out of reach or the final.
func Standing(c league.Career, r *league.Rival) string {
	switch {
	case c.Beaten(r):
		return "Beaten"
	case r == c.Final():
		return "The final"
	case c.Lock(r) != league.Open:
		return "Locked"
	}
	return r.Character.Level.String()
}

// League says how far a career has got.
func League(c league.Career) string {
	switch {
	case c.Unclaimed != "":
		return "A prize is waiting"
	case c.Champion():
		return "You hold the trophy"
	}
	return fmt.Sprintf("Next: %s · %d of %d beaten", c.Next().Name, c.Victories(), len(c.Rivals()))
}

// Order says what is known of the order in which a rival will play their deck.
func Order(c league.Career, r *league.Rival) string {
	if c.Meetings[r.ID].Wins > 0 {
		return fmt.Sprintf("Since losing to you, %s has a new order. It changes again if you are ahead after three rounds.", r.FirstName())
	}
	return fmt.Sprintf("%s plays these tops in this order, and changes it if you are ahead after three rounds.", r.FirstName())
}

// Career sums up the league matches that have been counted rival by rival.
func Career(c league.Career) string {
	var all save.Tally
	for _, tally := range c.Meetings {
		all.Wins += tally.Wins
		all.Losses += tally.Losses
	}
	if all == (save.Tally{}) { // release 0.1.0 did not count them
		return "Every rival is beaten."
	}
	return fmt.Sprintf("Every rival is beaten. League matches: %s.", Tally(all))
}

// Tally gives wins and losses.
func Tally(t save.Tally) string {
	if t == (save.Tally{}) {
		return "None yet"
	}
	return fmt.Sprintf("%d won, %d lost", t.Wins, t.Losses)
}

// Prizes lists what beating a rival unlocks.
func Prizes(l *league.League, r *league.Rival) string {
	var items []string
	for _, part := range r.Prizes {
		items = append(items, fmt.Sprintf("%s %v", part.Name, part.Kind))
	}
	last := "their colours"
	if r == l.Final() {
		last = "The trophy and their colours"
	}
	return strings.Join(append(items, last), ", ")
}
