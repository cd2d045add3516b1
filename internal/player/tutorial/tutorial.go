// Package tutorial is "How to play": short chapters that a person works through in real rounds, against a coach.
package tutorial

import (
	"fmt"
	"strings"

	"gyre/internal/input"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/units"
)

const (
	// goodLaunch is the power that passes the first chapter. It allows about 0.2 s either side of "Go",
	// and an assisted launch has more.
	goodLaunch units.Ratio = 0.85
	// enoughSpin leaves room for several moves above the spin at which they stop working.
	enoughSpin = 2 * match.MoveFloor

	// patience is how long a step in a battle waits before it moves on by itself, in seconds.
	patience = 30
	// readingTime is how long the round runs on, with a note, before it is taken again, in seconds.
	readingTime = 1.5
)

// Lesson is a pupil's progress. It is also the coach's player.
type Lesson struct {
	coach          coach
	chapters       []chapter
	chapter, step  int
	gained, waited float64 // towards the step's goal; and seconds of battle spent on it
	seen           observation
	meter          units.Ratio // with which the round in play began

	note    string  // why the round is being taken again
	retryIn float64 // s; 0 if no retry is due
}

// New starts at the first chapter.
func New(seed uint64) *Lesson { return &Lesson{coach: newCoach(seed), chapters: chapters()} }

// Done reports whether the pupil has finished the last chapter.
func (l *Lesson) Done() bool { return l.chapter == len(l.chapters) }

// InLastChapter reports whether there is no chapter left to skip to.
func (l *Lesson) InLastChapter() bool { return l.chapter >= len(l.chapters)-1 }

func (l *Lesson) current() *step { return &l.chapters[l.chapter].steps[l.step] }

// Progress is what one frame has led to.
type Progress struct {
	Passed bool        // the pupil has done a step
	Retry  bool        // the tops must go back to their launchers
	Meter  units.Ratio // with which they then start
}

// Watch takes each frame's moment, and the game time since the last one, in seconds.
func (l *Lesson) Watch(now *moment.Moment, elapsed float64) Progress {
	if l.Done() {
		return Progress{}
	}
	if l.retryIn > 0 {
		return l.awaitRetry(elapsed)
	}
	if l.seen.now == nil { // a round's first frame, in which nothing has moved yet
		l.seen.before = now.Tops[pupilSeat]
	}
	l.seen.now = now
	l.seen.elapsed = elapsed
	passed := l.practise()
	l.seen.before = now.Tops[pupilSeat]
	if !l.Done() {
		l.checkRound(now)
	}
	return Progress{Passed: passed}
}

// practise counts the frame towards the step, moves on if it is over, and reports whether the pupil did it.
func (l *Lesson) practise() (passed bool) {
	s := l.current()
	phase := l.seen.now.Phase
	l.gained += s.gain(&l.seen)
	if phase == moment.Battle {
		l.waited += l.seen.elapsed
	}
	passed = l.gained >= s.goal
	overtaken := s.stage == inLauncher && phase == moment.Countdown // the pupil is ahead of the lesson
	if passed || overtaken || s.stage == inBattle && l.waited > patience {
		l.moveTo(l.chapter, l.step+1)
	}
	return passed
}

func (l *Lesson) moveTo(chapter, step int) {
	if step == len(l.chapters[chapter].steps) {
		chapter++
		step = 0
	}
	l.chapter = chapter
	l.step = step
	l.gained = 0
	l.waited = 0
	l.note = ""
}

// SkipChapter goes on to the next chapter. There must be one.
func (l *Lesson) SkipChapter() { l.moveTo(l.chapter+1, 0) }

// checkRound asks for a fresh round if the step cannot be done in this one.
func (l *Lesson) checkRound(now *moment.Moment) {
	s := l.current()
	pupil := &now.Tops[pupilSeat]
	launched := now.Phase >= moment.Battle
	spent := now.Phase == moment.Battle && pupil.Stage == moment.Stowed && pupil.Rescue == moment.NoRescue && pupil.Meter < s.meter
	switch {
	case s.meter != l.meter || s.stage == inLauncher && launched:
		l.retry("Next comes a fresh round.")
	case s.stage == atLaunch && launched && l.seen.release < 0:
		l.retry(fmt.Sprintf("Early by %.2f s, for %.0f%% power. Try again.", float64(-l.seen.release), 100*pupil.Power))
	case s.stage == atLaunch && launched:
		l.retry(fmt.Sprintf("Late by %.2f s, for %.0f%% power. Try again.", float64(l.seen.release), 100*pupil.Power))
	case s.stage == inBattle && now.Phase == moment.Decided:
		l.retry("That round is over. Launch again to go on.")
	case s.stage == inBattle && launched && pupil.Spin.Abs() < enoughSpin:
		l.retry("Moves need more spin than you have left. Launch again to go on.")
	case spent:
		l.retry("Your meter is spent. Launch again to go on.")
	}
	if l.retryIn > 0 && !launched { // there is nothing to watch
		l.retryIn = 1e-9
	}
}

func (l *Lesson) retry(note string) {
	l.note = note
	l.retryIn = readingTime
}

func (l *Lesson) awaitRetry(elapsed float64) Progress {
	l.retryIn = max(0, l.retryIn-elapsed)
	if l.retryIn > 0 {
		return Progress{}
	}
	l.meter = l.current().meter
	l.seen = observation{}
	if l.current().stage != atLaunch { // "early" or "late" stays up for the next try
		l.note = ""
	}
	return Progress{Retry: true, Meter: l.meter}
}

// Retrying reports whether the round on show is about to be taken again.
func (l *Lesson) Retrying() bool { return l.retryIn > 0 }

// Card is what to show.
type Card struct {
	Chapter, Chapters int // from 1
	Subject           string
	Title, Text       string
	Note              string  // why the round is taken again, if it is
	Progress          float64 // through the chapter, from 0 to 1
}

// Aids are the options that change what a pupil must do with their controls.
type Aids struct{ LaunchAssist, TapDash bool }

// Card returns the present step, with the controls named as the given source has them. The lesson must not be done.
func (l *Lesson) Card(now *moment.Moment, keys *input.Keymap, source input.Source, aids Aids) Card {
	c := &l.chapters[l.chapter]
	s := l.current()
	text := s.text
	switch {
	case s.stage == atLaunch && aids.LaunchAssist:
		text = "Press {action} when you are ready. The launch assist does the timing."
	case s.stage == inBattle && now.Phase < moment.Battle:
		text = "Launch to go on."
	case s.tapped != "" && aids.TapDash:
		text = s.tapped
	}
	controls := strings.NewReplacer(
		"{move}", keys.Spoken(source, input.Up),
		"{action}", keys.Spoken(source, input.Confirm),
		"{brace}", keys.Spoken(source, input.Brace),
		"{signature}", keys.Spoken(source, input.Signature),
	)
	return Card{
		Chapter: l.chapter + 1, Chapters: len(l.chapters), Subject: c.title,
		Title: s.title, Text: controls.Replace(text), Note: l.note,
		Progress: (float64(l.step) + min(1, l.gained/s.goal)) / float64(len(c.steps)),
	}
}
