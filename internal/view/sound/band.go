package sound

import (
	"math"
	"strings"
	"unicode"

	"gyre/internal/content/venue"
)

// intensity is how far the music has built.
type intensity uint8

const (
	calm    intensity = iota // in the menus
	opening                  // nobody has scored
	rising
	heated // the leader is half way
	climax // at match point: faster, and a tone higher
)

// An instrument gives the sound of a pitch that is held for a time. A drum ignores both.
type instrument func(hertz, seconds float64) layers

// A piece is a venue's music.
type piece struct {
	tonic    key     // in the octave below middle C
	tempo    float64 // beats a minute
	swing    float64 // how late each second eighth note comes, as a share of an eighth
	form     string  // a letter for each section in turn; a small one is played without its melody
	sections [3]section

	leads  [2]instrument // they take the melody by turns
	double instrument    // joins it an octave up at the climax
	parts  []part
}

// A part is one player's pattern, which has a character for each sixteenth note and repeats.
//
//	1 3 5 7  the chord's root, third, fifth or seventh      8  the root an octave up
//	c        the whole chord                                x  a stroke     o  a soft stroke
//	-        holds the last note                            .  rests
type part struct {
	instrument instrument
	floor      key // the lowest that its root may be
	from, to   intensity
	pattern    string
}

// A band plays the venue's piece, as intensely as the score calls for.
type band struct {
	volume float64 // that the screen wants
	want   intensity
	slow   bool // the game is in slow motion

	venue     venue.ID
	piece     piece
	bookmarks [venue.Count]int // the section of the form at which each piece will go on
	intensity intensity        // it follows want at each bar line
	step      int              // sixteenth notes from the start of the form
	wait      float64          // s until that one

	ducked  float64 // the share of its level that it has given up to an effect
	resting float64 // s for which it gives way to a sting
	muffled float64 // from 0 to 1
	filters [2]filter
}

const stepsPerSection = barsPerSection * stepsPerBar

// change lets the last piece die away, and takes up a venue's from the start of the section in which it was left.
func (b *band) change(id venue.ID, out *bus) {
	for i := range out.voices {
		out.voices[i].release(0.08)
	}
	b.bookmarks[b.venue] = b.step / stepsPerSection
	b.venue = id
	b.piece = pieceOf(id)
	b.step = b.bookmarks[id] * stepsPerSection
	b.wait = 0.2 // so that stepping through the venues does not start each
}

// lift is the semitones by which the whole piece is raised.
func (b *band) lift() key {
	if b.intensity == climax {
		return 2
	}
	return 0
}

// pitch returns the frequency that is so many semitones above the key that is being played.
func (b *band) pitch(semitones float64) float64 {
	return transpose((b.piece.tonic + b.lift()).hertz(), semitones)
}

// stepTime is the length of a sixteenth note, in seconds.
func (b *band) stepTime() float64 {
	const hurry = 1.07
	seconds := 60 / b.piece.tempo / 4
	if b.intensity == climax {
		return seconds / hurry
	}
	return seconds
}

// play starts the notes that fall in the next block.
func (b *band) play(out *bus) {
	const recovery = 0.35 // s
	approach(&b.ducked, 0, recovery)
	if b.resting > 0 {
		b.resting -= blockTime
		b.duck(0.85)
	}
	b.wait -= blockTime
	if b.wait > 0 {
		return
	}
	if b.step%stepsPerBar == 0 {
		b.intensity = b.want
	}
	if b.volume > 0 {
		b.playStep(out)
	}
	swing := b.piece.swing
	if b.step%4 >= 2 {
		swing = -swing
	}
	b.wait += b.stepTime() * (1 + swing)
	b.step = (b.step + 1) % (len(b.piece.form) * stepsPerSection)
}

func (b *band) playStep(out *bus) {
	p := &b.piece
	turn := b.step / stepsPerSection
	letter := rune(p.form[turn])
	section := &p.sections[unicode.ToUpper(letter)-'A']
	step := b.step % stepsPerSection
	dynamic := [...]float64{calm: 1.2, opening: 1.3, rising: 1.5, heated: 1.62, climax: 1.72}[b.intensity]
	sound := func(play instrument, k key, steps int, accent float64) {
		out.playAll(new(play((k+b.lift()).hertz(), float64(steps)*b.stepTime())), dynamic*accent, 0)
	}
	if t := section.melody[step]; t.steps > 0 && (unicode.IsUpper(letter) || b.intensity == climax) {
		sound(p.leads[turn%2], t.key, t.steps, 1)
		if b.intensity == climax {
			sound(p.double, t.key+12, t.steps, 1)
		}
	}
	harmony := section.chords[step/stepsPerBar]
	for _, part := range p.parts {
		if b.intensity < part.from || b.intensity > part.to {
			continue
		}
		ahead := part.pattern[step%len(part.pattern):]
		steps := len(ahead) - len(strings.TrimLeft(ahead[1:], "-"))
		root := harmony[0].above(part.floor)
		switch symbol := ahead[0]; symbol {
		case '1', '3', '5', '7':
			sound(part.instrument, root+harmony[(symbol-'1')/2]-harmony[0], steps, 1)
		case '8':
			sound(part.instrument, root+12, steps, 1)
		case 'c':
			for _, k := range harmony {
				if k != harmony[0]+12 {
					sound(part.instrument, k.above(part.floor), steps, 1) // within one octave, so the voices move little
				}
			}
		case 'x':
			sound(part.instrument, root, steps, 1)
		case 'o':
			sound(part.instrument, root, steps, 0.45)
		}
	}
}

// duck turns the music down by a share at once. It comes back by itself.
func (b *band) duck(share float64) { b.ducked = max(b.ducked, share) }

// rest keeps the music far down for a time.
func (b *band) rest(seconds float64) { b.resting = max(b.resting, seconds) }

// gain is the factor on the music's bus.
func (b *band) gain() float64 { return b.volume * (1 - b.ducked) }

// muffle takes the treble off the music in slow motion.
func (b *band) muffle(out *stereo) {
	const (
		openCutoff = 16000 // Hz
		octaves    = 5     // by which it closes
	)
	target := 0.0
	if b.slow {
		target = 1
	}
	approach(&b.muffled, target, 0.12)
	for side, samples := range [...]*block{&out.left, &out.right} {
		f := &b.filters[side]
		f.tune(openCutoff*math.Exp2(-octaves*b.muffled), math.Sqrt2/2)
		samples[0] += 1e-20 // keeps the filter clear of subnormal numbers, which are slow
		f.lowPass(samples)
	}
}
