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
	Level Level
	Style Style

	// Handicaps, to measure what each part of the game is worth.
	NoSteers     bool // it never touches the stick, so it neither steers nor aims
	NoSignatures bool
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
