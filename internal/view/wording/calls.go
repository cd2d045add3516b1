package wording

import (
	"gyre/internal/content/parts"
	"gyre/internal/view/director"
)

// CallOut returns the words for a cue in a battle: a title, and what it means for play. signature is that of the cue's
// top, which has none under pure rules.
func CallOut(kind director.CueKind, signature parts.Signature) (title, meaning string) {
	switch kind {
	case director.RailRun:
		if signature == parts.NoSignature {
			return "Rail run", "Slung at the centre"
		}
		return "Rail run", "Charges the signature"
	case director.Signature:
		return Signature(signature).Name, [...]string{
			parts.NoSignature: "", parts.Claws: "Blades out", parts.Sprint: "Rubber down", parts.Anchor: "Blocks every dash",
			parts.Glide: "Keeps its spin", parts.Leech: "Steals spin", parts.Hammer: "Breaks a brace",
		}[signature]
	case director.Smash:
		return "Smash", "A huge blow"
	case director.Counter:
		return "Counter", "The dasher pays"
	case director.Clash:
		return "Clash", "Two dashes cancel"
	case director.Saved:
		return "Saved", "Back from the pocket"
	case director.LastClick:
		return "Last click", "Close to bursting"
	default:
		return "Put out", "One rival fewer"
	}
}

// Announcement returns the words for a cue about the match. side names whom the cue is for.
func Announcement(cue director.Cue, side string) (title, detail string) {
	switch {
	case cue.Kind == director.MatchPoint:
		return "Match point", side
	case cue.Kind == director.Decider:
		return "The decider", "Win this round, win the match"
	case cue.Kind == director.Comeback:
		return "Comeback", side
	case cue.Kind == director.Trophy:
		return "Champion", side
	case cue.FromBehind:
		return "Comeback win", side
	}
	return "Match won", side
}

// Replay says what the replay after a finish shows.
func Replay(r *director.Replay) string {
	switch r.Subject {
	case director.HardestHit:
		return "The hardest hit of the round"
	case director.Exit:
		return "The knock-out"
	default:
		return "The deciding hit"
	}
}
