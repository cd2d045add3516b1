package ai

import (
	"errors"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
)

// Level is how well a computer plays. Every level has the same physics and rules as a person.
type Level int

// The levels.
const (
	Rookie Level = iota
	Regular
	Expert
	Champion
	Levels = 4
)

func (l Level) String() string { return [...]string{"Rookie", "Regular", "Expert", "Champion"}[l] }

// Style is how a computer likes to play.
type Style int

// The styles.
const (
	AllRounder Style = iota
	Rusher           // closes in, and dashes as soon as it can
	Staller          // keeps away, and saves its spin
	Counter          // waits for a dash, blocks it, and strikes back
	Styles     = 4
)

func (s Style) String() string {
	return [...]string{"all-rounder", "rusher", "staller", "counter-puncher"}[s]
}

// StyleFor returns the style that suits a type of top.
func StyleFor(kind string) Style {
	return map[string]Style{"attack": Rusher, "stamina": Staller, "defence": Counter}[kind]
}

// Character is a computer player's make-up.
type Character struct {
	Level    Level
	Style    Style
	NoSteers bool // a handicap, to measure what steering is worth
}

// Named is a character by the names of its level and its style.
func Named(level, style string) (c Character, err error) {
	var levels, styles []string
	for i := range Levels {
		levels = append(levels, strings.ToLower(Level(i).String()))
	}
	for i := range Styles {
		styles = append(styles, Style(i).String())
	}
	c.Level = Level(slices.Index(levels, level))
	c.Style = Style(slices.Index(styles, style))
	return c, errors.Join(datafile.Among("level", level, levels), datafile.Among("style", style, styles))
}

// Standard is the player that the simulator and the balance report use.
func Standard() Character { return Character{Level: Expert} }

// slowest is the longest reaction time of any level, in steps.
const slowest = 96

// skill is what a level can do.
type skill struct {
	reaction   int     // steps by which it sees a rival late: from 400 ms down to 200, a quick person's
	timing     float64 // s by which it may miss "Go"
	answers    float64 // the chance that it answers a wind-up
	feints     float64 // the chance, against a rival who has braced before and could again
	dawdle     int     // the most steps for which it sits on a charged dash
	rash       bool    // it dashes into a wind-up or a brace
	recovers   bool    // it steers home when it is flung wide
	presses    bool    // it hounds a rival who spins its own way, and otherwise holds the middle
	rehearsals int     // the launches that it imagines before it picks one
}

func skillOf(l Level) skill {
	return [Levels]skill{
		Rookie:   {reaction: slowest, timing: 0.42, answers: 0.15, dawdle: 900, rash: true},
		Regular:  {reaction: 76, timing: 0.29, answers: 0.35, dawdle: 400, rash: true, recovers: true},
		Expert:   {reaction: 60, timing: 0.17, answers: 0.6, feints: 0.3, dawdle: 150, recovers: true},
		Champion: {reaction: 48, timing: 0.08, answers: 0.95, feints: 0.3, dawdle: 40, recovers: true, presses: true, rehearsals: 8},
	}[l]
}

// habits is what a style changes.
type habits struct {
	reach    float64 // m within which it dashes
	patience float64 // multiplies the dawdle
	guard    float64 // adds to the chance of answering
	approach float64 // how it steers while its dash is charged: towards the rival, or away if negative
	riposte  bool    // it dashes at once after a rival's dash
}

func habitsOf(s Style) habits {
	return [Styles]habits{
		AllRounder: {reach: 0.13, patience: 1},
		Rusher:     {reach: 0.17, patience: 0.4, guard: -0.1, approach: 0.6},
		Staller:    {reach: 0.08, patience: 2, guard: 0.05, approach: -0.6},
		Counter:    {reach: 0.13, patience: 2.5, guard: 0.2, riposte: true},
	}[s]
}
