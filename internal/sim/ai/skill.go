package ai

// slowest is the longest reaction time of any player, in steps.
const slowest = 144

// skill is what a level can do.
type skill struct {
	reaction   int     // steps by which it sees a rival late: from 400 ms down to 200, a quick person's
	timing     float64 // s by which it may miss "Go"
	rehearsals int     // the launches that it imagines before it picks one, under pure rules

	alertness float64 // the chance that it notices a wind-up, or a plate under it
	dawdle    int     // the most steps for which it sits on a charged dash or a full meter
	guile     float64 // the share of the feints that would pay which it makes
	learning  float64 // the weight that it gives to each thing that it sees a rival do; at 0 it never adapts

	careful   bool // it picks its moment for a dash and a signature, and answers a rival's signature
	recovers  bool // it steers home when it is flung wide, and out of a useless grind
	aims      bool // it turns the arrow after a rival, at a pocket or to the rail
	positions bool // it seeks or shuns contact as the spins call for
}

func skillOf(l Level) skill {
	return [Levels]skill{
		Rookie:  {reaction: 96, timing: 0.42, alertness: 0.15, dawdle: 1100},
		Regular: {reaction: 76, timing: 0.29, alertness: 0.4, dawdle: 400, guile: 0.3, learning: 0.3, recovers: true},
		Expert: {
			reaction: 60, timing: 0.17, alertness: 0.7, dawdle: 170, guile: 0.7, learning: 0.6,
			careful: true, recovers: true, aims: true,
		},
		Champion: {
			reaction: 48, timing: 0.06, rehearsals: 8, alertness: 1, dawdle: 16, guile: 1, learning: 1,
			careful: true, recovers: true, aims: true, positions: true,
		},
	}[l]
}

// temper is what a style changes.
type temper struct {
	reach    float64 // m within which it dashes
	patience float64 // multiplies the dawdle
	guard    float64 // multiplies the chance of noticing a wind-up
	flanks   bool    // it closes in, and lines its dashes up with a pocket
	shy      bool    // it keeps away while it is ahead
	riposte  bool    // it dashes at once after a rival's dash
}

func temperOf(s Style) temper {
	return [Styles]temper{
		AllRounder: {reach: 0.15, patience: 1, guard: 1},
		Rusher:     {reach: 0.18, patience: 0.6, guard: 0.9, flanks: true},
		Staller:    {reach: 0.13, patience: 1.3, guard: 1.05, shy: true},
		Counter:    {reach: 0.15, patience: 1.5, guard: 1.25, riposte: true},
	}[s]
}
