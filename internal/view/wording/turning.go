package wording

import (
	"strconv"
	"strings"

	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
)

// Onlooker is the viewer who has no seat, to whom every top is named.
const Onlooker = -1

// A telling is one fact, told to the top that lost, to the rival that it lost to, and to anyone else.
// These are its places: {loser} and {rival} for names, {spin}, {signature}, {things} for a counted noun, and
// {fell} for how the loser finished.
type telling struct{ toLoser, toRival, toOthers string }

// TurningPoint returns one sentence on what a round turned on, from the side of the viewer's seat. A viewer who
// lost is told of their own top, and anyone else of the last top to lose. There is a name for each seat.
func TurningPoint(r *match.Result, viewer int, names []string) string {
	if r.Winner < 0 {
		return "Neither top outlasted the other, so the round is played again."
	}
	loser := r.Loser
	if viewer != Onlooker && r.Tops[viewer].Team != r.Tops[r.Winner].Team {
		loser = viewer
	}
	v := r.Verdict(loser)
	lost := &r.Tops[loser]
	told := tell(v)
	things := ""
	if v.Cause == match.Outspun {
		told, things = tellDrain(v.Drain, lost)
	}
	sentence := told.toOthers
	switch viewer {
	case loser:
		sentence = told.toLoser
	case v.Rival:
		sentence = told.toRival
	}
	fell := [...]string{moment.Spin: "fell", moment.Out: "went out", moment.Burst: "burst"}[lost.Finish]
	sentence = strings.ReplaceAll(sentence, "{things}", things)
	sentence = strings.ToUpper(sentence[:1]) + sentence[1:]
	return strings.NewReplacer(
		"{loser}", names[loser], "{rival}", names[v.Rival], "{spin}", v.Spin.String(), "{signature}", Signature(v.Signature).Name, "{fell}", fell,
	).Replace(sentence)
}

func tell(v match.Verdict) telling {
	return map[match.Cause]telling{
		match.DroppedByPlate: {
			"The pocket's plate caught you, and a brace would have thrown you back.",
			"The pocket's plate caught {loser}, who did not brace in time.",
			"The pocket's plate caught {loser}, who did not brace in time.",
		},
		match.MissedDash: {
			"Your dash missed, and carried you out of the bowl.",
			"{loser} missed you with a dash, and ran out of the bowl.",
			"{loser} missed with a dash, and ran out of the bowl.",
		},
		match.SelfOut: {
			"You left the bowl before anything had hit you.",
			"{loser} left the bowl before anything had hit it.",
			"{loser} left the bowl before anything had hit it.",
		},
		match.RanWide: {
			"You ran wide and left the bowl, with {spin} still in hand.",
			"{loser} ran wide and left the bowl, with {spin} still in hand.",
			"{loser} ran wide and left the bowl, with {spin} still in hand.",
		},
		match.SignatureBlow: {
			"You {fell} after a hit from the {signature} of {rival}.",
			"{loser} {fell} after a hit from your {signature}.",
			"{loser} {fell} after a hit from the {signature} of {rival}.",
		},
		match.DashedDown: {
			"A dash landed on you unbraced, and you {fell}.",
			"Your dash landed unbraced, and {loser} {fell}.",
			"A dash by {rival} landed unbraced, and {loser} {fell}.",
		},
		match.BouncedOff: {
			"Your dash was blocked, and you {fell} on the rebound.",
			"You blocked a dash, and {loser} {fell} on the rebound.",
			"{rival} blocked a dash, and {loser} {fell} on the rebound.",
		},
		match.Recoiled: {
			"Your own dash landed, but you {fell} on the recoil.",
			"{loser} landed a dash on you, but {fell} on the recoil.",
			"{loser} landed a dash, but {fell} on the recoil.",
		},
		match.StruckDown: {
			"You {fell} after a clash of blades, with {spin} still in hand.",
			"{loser} {fell} after a clash of blades, with {spin} still in hand.",
			"{loser} {fell} after a clash of blades, with {spin} still in hand.",
		},
		match.OutOfTime: {
			"The time ran out with you {spin} behind.",
			"The time ran out with you {spin} ahead.",
			"The time ran out with {rival} {spin} ahead.",
		},
		match.StoppedTogether: {
			"Both stopped together, and {rival} had a little more spin.",
			"Both stopped together, and you had a little more spin.",
			"Both stopped together, and {rival} had a little more spin.",
		},
		match.Toppled: {
			"You lost your footing while still at {spin}.",
			"{loser} lost its footing while still at {spin}.",
			"{loser} lost its footing while still at {spin}.",
		},
		match.SignatureRun: {
			"{rival} gained {spin} on you during its {signature}.",
			"You gained {spin} during your {signature}.",
			"{rival} gained {spin} during its {signature}.",
		},
		match.WeakerLaunch: {
			"You launched {spin} slower, and never caught up.",
			"You launched {spin} faster, and never lost the lead.",
			"{rival} launched {spin} faster, and never lost the lead.",
		},
		match.EvenMatch: {
			"You spent your spin alike, but you lost your balance first.",
			"You spent your spin alike, but {loser} lost its balance first.",
			"They spent their spin alike, but {loser} lost its balance first.",
		},
	}[v.Cause]
}

// tellDrain tells of a top that lost more spin than its rival to one drain, and counts what did it.
func tellDrain(drain match.Drain, lost *match.Record) (told telling, things string) {
	switch drain {
	case match.ToDashesTaken:
		return telling{
			"{things} landed on you unbraced.", "{things} landed on {loser} unbraced.", "{things} landed on {loser} unbraced.",
		}, counted(lost.Taken, "dash", "dashes")
	case match.ToBlocks:
		return costing("{things}"), counted(lost.Blocked, "blocked dash", "blocked dashes")
	case match.ToFeints:
		return costing("{things}"), counted(lost.Feints, "feint", "feints")
	case match.ToBraces:
		return telling{
			"You wasted spin on {things} that met no dash.",
			"{loser} wasted spin on {things} that met no dash.",
			"{loser} wasted spin on {things} that met no dash.",
		}, counted(lost.IdleBraces, "brace", "braces")
	case match.ToBrokenGuards:
		return costing("Guarding against a Hammer"), ""
	default:
		return costing(map[match.Drain]string{
			match.ToFloor: "Friction at the tip and in the air", match.ToWall: "The wall and the rail", match.ToHits: "Clashes of blades",
			match.ToSteering: "Steering", match.ToDashing: "Dashing", match.ToSignature: "Working the signature", match.ToRescue: "The rescue",
		}[drain]), ""
	}
}

func costing(subject string) telling {
	return telling{
		subject + " cost you {spin} more than {rival}.",
		subject + " cost {loser} {spin} more than you.",
		subject + " cost {loser} {spin} more than {rival}.",
	}
}

// counted spells out a small count, as a sentence should.
func counted(count int, one, other string) string {
	number := strconv.Itoa(count)
	if words := strings.Fields("no one two three four five six seven eight nine ten eleven twelve"); count < len(words) {
		number = words[count]
	}
	if count == 1 {
		return number + " " + one
	}
	return number + " " + other
}

// Exit returns a few words on how a seat's round ended, for a melee's card.
func Exit(r *match.Result, seat int, names []string) string {
	top := &r.Tops[seat]
	if top.PutOutBy < 0 {
		return [...]string{moment.Spinning: "Still spinning", moment.Spin: "Ran out of spin", moment.Out: "Left the bowl", moment.Burst: "Burst"}[top.Finish]
	}
	return [...]string{moment.Spin: "Stopped by ", moment.Out: "Knocked out by ", moment.Burst: "Burst by "}[top.Finish] + names[top.PutOutBy]
}
