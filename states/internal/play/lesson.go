package play

import (
	"fmt"

	"gyre/engine"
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

// drawLesson shows the lesson's step, if there is one. Its card stands under the pupil's, beside the stadium,
// so that it hides no pocket.
func (s *screen) drawLesson() {
	const width, tabRoom = 248, 44
	if s.lesson == nil || s.lesson.Done() {
		return
	}
	u := s.UI
	step := s.lesson.Card(s.now(), u.Keys(), s.controllers[0].Source, s.assists(0))
	text := step.Text
	if s.lesson.Retrying() {
		text = ""
	}
	textWidth := float64(width - 2*layout.Space)
	height := 2*layout.Space + layout.Gap + layout.Height(layout.Gap, ui.LineHeight, layout.Gap, ui.CompactHeight)
	for _, paragraph := range []string{step.Note, text} {
		if paragraph != "" {
			height += layout.Gap + u.Height(ui.Body(), paragraph, textWidth)
		}
	}
	above := s.board.CardArea(0)
	card := above.Row(above.H+tabRoom, height).Start(width)
	u.Fade(1)
	u.Card(card, ui.Highlight)
	rows := u.Stack(card.Inset(layout.Space, layout.Space))
	heading := rows.Text(ui.Small(), ui.Muted, step.Subject)
	u.Text(heading, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%d of %d", step.Chapter, step.Chapters))
	u.Bar(rows.Next(layout.Gap), step.Progress, ui.Highlight)
	u.Text(rows.Next(ui.CompactHeight), ui.Strong(), widgets.PlayerColour(0), ui.Left, step.Title)
	if step.Note != "" {
		rows.Paragraph(ui.Body(), ui.Highlight, step.Note)
	}
	if text != "" {
		rows.Paragraph(ui.Body(), ui.White, text)
	}
}
