package play

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/player/tutorial"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// teach shows the lesson, if there is one, the frame that has just been played. It returns the way to a fresh launch
// when the lesson takes the round again.
func (s *screen) teach(tick engine.Tick) engine.Transition {
	if s.lesson == nil {
		return engine.Stay()
	}
	progress := s.lesson.Watch(s.now(), shell.FrameSeconds(tick)*float64(s.Viewport.Speed))
	if progress.Passed {
		s.Mixer.Cue(true)
	}
	if !progress.Retry {
		return engine.Stay()
	}
	s.session.Retry(progress.Meter)
	return s.handOn(engine.Launch)
}

// lessonColumn is where the lesson's card begins, under the pupil's card and the tabs that hang from it.
func (s *screen) lessonColumn() ui.Rect {
	u := s.UI
	above := s.board.CardArea(0)
	return above.Row(above.H+u.Size(ui.TallHeight, ui.CompactHeight), 0).Start(u.Size(248, 216))
}

// drawLesson shows the lesson's step, if there is one. Its card stands under the pupil's, beside the stadium,
// so that it hides no pocket.
func (s *screen) drawLesson() {
	if s.lesson == nil || s.lesson.Done() {
		return
	}
	u := s.UI
	step := s.lesson.Card(s.now(), u.Keys(), s.controllers[0].Source, tutorial.Aids{LaunchAssist: s.assists(0), TapDash: s.Preferences.TapDash})
	text := step.Text
	if s.lesson.Retrying() {
		text = ""
	}
	card := s.lessonColumn()
	style := widgets.Prose(u)
	padding := u.Size(layout.Space, layout.Gap+2)
	gap := u.Size(layout.Gap, layout.Tight)
	titleHeight := u.Size(ui.CompactHeight, ui.LineHeight)
	card.H = 2*padding + gap + layout.Height(gap, u.Size(ui.LineHeight, layout.Space), layout.Gap, titleHeight)
	for _, paragraph := range []string{step.Note, text} {
		if paragraph != "" {
			card.H += gap + u.Height(style, paragraph, card.W-2*padding)
		}
	}
	lowest := u.Page().H - card.H - layout.Tight
	if card.Y > lowest || u.Enlarged() && s.id == engine.Launch { // enlarged, it would hide the launcher
		card.Y = lowest
	}
	u.Fade(1)
	u.Card(card, ui.Highlight)
	rows := u.Stack(card)
	rows.Stack = card.Inset(padding, padding).Stack(gap)
	heading := rows.Text(ui.Small(), ui.Muted, step.Subject)
	u.Text(heading, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%d of %d", step.Chapter, step.Chapters))
	u.Bar(rows.Next(layout.Gap), step.Progress, ui.Highlight)
	u.Text(rows.Next(titleHeight), ui.Strong(), widgets.PlayerColour(0), ui.Left, step.Title)
	if step.Note != "" {
		rows.Paragraph(style, ui.Highlight, step.Note)
	}
	if text != "" {
		rows.Paragraph(style, ui.White, text)
	}
}
