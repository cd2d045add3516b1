package sound

import (
	"fmt"
	"strings"
)

// The music is written as text, in bars of four beats, and each section has eight bars.
const (
	stepsPerBar    = 16
	barsPerSection = 8
)

// A key is a pitch in semitones, where middle C is 60.
type key int

func (k key) hertz() float64 { return transpose(440, float64(k-69)) }

// A chord is the semitones of its root, third, fifth and seventh above C. A triad has its octave for a seventh.
type chord [4]key

// A tone is a note of a melody. One that starts no note has a length of zero.
type tone struct {
	key   key
	steps int
}

// A section is eight bars of harmony and melody.
type section struct {
	chords [barsPerSection]chord
	melody [barsPerSection * stepsPerBar]tone // by the step at which each starts
}

// readSection reads a chord for each bar, such as "Bb" or "F#m7", and a melody. That has a word for each eighth note: a
// pitch such as "F#5", "-" to hold the last, or "." to rest. Bars end in "|". It panics at a slip of the pen.
func readSection(chords, melody string) (s section) {
	names := strings.Fields(chords)
	bars := strings.Split(melody, "|")
	if len(names) != barsPerSection || len(bars) != barsPerSection {
		panic(fmt.Sprintf("sound: %d chords and %d bars in the section %q", len(names), len(bars), chords))
	}
	var last *tone
	for bar, text := range bars {
		s.chords[bar] = readChord(names[bar])
		words := strings.Fields(text)
		if len(words) != stepsPerBar/2 {
			panic(fmt.Sprintf("sound: %d eighth notes in the bar %q", len(words), text))
		}
		for i, word := range words {
			switch word {
			case ".":
			case "-":
				last.steps += 2
			default:
				class, octave := readPitchClass(word)
				last = &s.melody[bar*stepsPerBar+2*i]
				*last = tone{key: class + 12*key(octave[0]-'0'+1), steps: 2}
			}
		}
	}
	return s
}

// readPitchClass reads a letter and any sharp or flat, and returns the rest of the word.
func readPitchClass(word string) (class key, rest string) {
	class = key(strings.IndexByte("C D EF G A B", word[0]))
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return class + 1, rest
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return class - 1, rest
	}
	return class, word[1:]
}

func readChord(name string) chord {
	root, quality := readPitchClass(name)
	c, known := map[string]chord{"": {0, 4, 7, 12}, "m": {0, 3, 7, 12}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}}[quality]
	if !known {
		panic(fmt.Sprintf("sound: no chord is called %q", name))
	}
	for i := range c {
		c[i] += root
	}
	return c
}

// above returns the lowest key of the same name that is not below floor.
func (k key) above(floor key) key { return floor + ((k-floor)%12+12)%12 }
