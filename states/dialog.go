package states

import (
	"gyre/engine"
	"gyre/internal/ui"
)

// question is a dialog's argument. The first answer is the safe one, which leaving gives too.
type question struct {
	title, text string
	answers     []string
}

// answer is a dialog's result: an index into the answers.
type answer int

func (question) Payload() {}
func (answer) Payload()   {}

// dialog lies over a menu until it is answered.
type dialog struct {
	overlay
	ui *ui.UI
	question
}

func (d *dialog) Update(engine.Tick) engine.Transition {
	if chosen := ask(d.ui, d.question); chosen >= 0 {
		return engine.Pop(chosen)
	}
	return engine.Stay()
}

// ask shows a question for a frame. It returns -1 until there is an answer.
func ask(u *ui.UI, q question) answer {
	const width = 640
	u.Appear()
	u.Box(u.Screen, ui.Ink.Alpha(0.6))
	height := min(u.Height(ui.Body(), q.text, width), u.Screen.H-260)
	card := u.Screen.Centred(width+80, height+192)
	u.Card(card, ui.Highlight)
	inner := card.Inset(40, 24)
	u.Text(inner.Row(0, 48), ui.Heading(), ui.White, ui.Left, q.title)
	u.Paragraph(inner.Row(64, height), ui.Body(), ui.White, q.text)
	u.MenuStrip(q.answers[0])
	for i, label := range q.answers {
		if u.Button(inner.Row(inner.H-48, 48).Edge(true, 232*float64(len(q.answers)-1-i), 224), label, i == 0) || i == 0 && u.Back() {
			return answer(i)
		}
	}
	return -1
}
