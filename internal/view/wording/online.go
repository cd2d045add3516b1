package wording

import (
	"fmt"
	"time"

	"gyre/internal/online/protocol"
	"gyre/internal/player/save"
)

// Phrases is all that can be said in a room. A phrase travels as its place in the list, so the order is fixed.
func Phrases() [protocol.Phrases]string {
	return [...]string{"Hello!", "Good luck!", "Good game!", "Nice one!", "So close!", "One more?", "One moment.", "I have to go."}
}

// Ping is a round trip's time.
func Ping(rtt time.Duration) string { return fmt.Sprintf("%d ms", rtt.Milliseconds()) }

// HeadToHead is the player's record against someone, or "" if they have never met.
func HeadToHead(o save.Opponent) string {
	switch {
	case o.Wins > o.Losses:
		return fmt.Sprintf("You lead %d–%d", o.Wins, o.Losses)
	case o.Wins < o.Losses:
		return fmt.Sprintf("You trail %d–%d", o.Wins, o.Losses)
	case o.Wins > 0:
		return fmt.Sprintf("Level at %d–%d", o.Wins, o.Losses)
	}
	return ""
}
