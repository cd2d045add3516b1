package sound

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gyre/internal/content/venue"
	"gyre/internal/sim/moment"
	"gyre/internal/testing/check"
)

func TestEachPieceHasItsOwnKeyAndTempoAndLastsOverTwoMinutes(t *testing.T) {
	keys := map[key]bool{}
	tempos := map[float64]bool{}
	for _, id := range venue.All() {
		p := pieceOf(id)
		keys[p.tonic%12] = true
		tempos[p.tempo] = true
		if seconds := float64(len(p.form)*barsPerSection*4) * 60 / p.tempo; seconds < 120 {
			t.Errorf("the %v's repeats after %.0f s", id, seconds)
		}
		for _, part := range p.parts {
			if len(part.pattern)%stepsPerBar != 0 || stepsPerSection%len(part.pattern) != 0 || strings.Trim(part.pattern, "13578cxo-.") != "" {
				t.Errorf("the %v's has the pattern %q", id, part.pattern)
			}
		}
	}
	check.Equal(t, "keys and tempos", [2]int{len(keys), len(tempos)}, [2]int{venue.Count, venue.Count})
}

func TestEachBarOfAMelodyStartsOnANoteOfItsChord(t *testing.T) {
	for _, id := range venue.All() {
		for i, s := range pieceOf(id).sections {
			for bar, harmony := range s.chords {
				note := s.melody[bar*stepsPerBar]
				if note.steps > 0 && !slices.ContainsFunc(harmony[:], func(k key) bool { return (k-note.key)%12 == 0 }) {
					t.Errorf("the %v's section %c, bar %d, has %d over %v", id, 'A'+i, bar+1, note.key, harmony)
				}
			}
		}
	}
}

func TestNotationIsRead(t *testing.T) {
	s := readSection("Bb F#m7 C C C C C C", "A4 - - . C#5 Bb3 . ."+strings.Repeat("| . . . . . . . .", 7))
	check.Equal(t, "the chords", [2]chord(s.chords[:]), [2]chord{{10, 14, 17, 22}, {6, 9, 13, 16}})
	check.Equal(t, "the notes", [3]tone{s.melody[0], s.melody[8], s.melody[10]}, [3]tone{{69, 6}, {73, 2}, {58, 2}})
	check.Near(t, "concert pitch", s.melody[0].key.hertz(), 440, 1e-9)
}

func TestTheMusicBuildsWithTheScore(t *testing.T) {
	for _, id := range venue.All() {
		var levels []float64
		for score := -1; score < 4; score++ {
			m := mixerAt(Volumes{Music: 1})
			m.SetMusic(1)
			l := Listener{Venue: id, Quiet: score < 0, Target: 4, MatchPoint: score == 3}
			left, _ := listenAs(l, m, battle(moment.Top{Score: score}), 0.2+8*60/pieceOf(id).tempo)
			levels = append(levels, decibels(loudness(left)))
			check.Equal(t, fmt.Sprint("the intensity at a score of ", score), m.band.intensity, intensity(score+1))
		}
		t.Logf("%v: %.1f dB", id, levels)
		if !slices.IsSorted(levels) || levels[climax] < levels[calm]+2.5 {
			t.Errorf("the %v's goes %.1f dB", id, levels)
		}
		check.Near(t, fmt.Sprint("the level of the ", id, "'s, which must match the others'"), levels[rising], -23, 1.5)
	}
}

func TestAPieceGoesOnFromWhereItWasLeft(t *testing.T) {
	m := NewMixer()
	m.band.step = 3*stepsPerSection + 40
	m.enter(venue.Rooftop)
	check.Equal(t, "a new piece's step", m.band.step, 0)
	m.enter(venue.Hall)
	check.Equal(t, "the old one's", m.band.step, 3*stepsPerSection)
}
