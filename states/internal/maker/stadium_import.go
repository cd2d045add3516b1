package maker

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"strconv"
	"strings"

	"gyre/engine"
	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/stadiumfit"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// StadiumImport fits a stadium to a model, shows the fit against the model, and lets the player correct how it was placed.
type StadiumImport struct {
	UI       *ui.UI
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Pool     *jobs.Pool
	Log      *slog.Logger
	Path     string

	reading *jobs.Task[attempt]
	fitting *jobs.Task[attempt]
	err     error // why it could not be read

	choices stadiumfit.Choices
	shown   attempt
	bearing float64 // of the section on show, in degrees
}

// An attempt is a model with some choices, and what came of them.
type attempt struct {
	model   *stadiumfit.Model
	choices stadiumfit.Choices
	fit     *stadiumfit.Fit // nil if there is a problem
	problem error
	plan    []patch
}

func newAttempt(model *stadiumfit.Model, choices stadiumfit.Choices) attempt {
	a := attempt{model: model, choices: choices}
	a.fit, a.problem = model.Fit(choices)
	if a.fit != nil {
		a.plan = mapFloor(a.fit)
	}
	return a
}

// Init implements engine.GameState.
func (s *StadiumImport) Init() error {
	files, name := datafile.Beside(s.Path)
	s.reading = jobs.Start(s.Pool, func(report jobs.Report) (attempt, error) {
		model, err := stadiumfit.Load(files, name, report.Stage(0, 0.6))
		if err != nil {
			return attempt{}, err
		}
		return newAttempt(model, model.Decide()), nil
	})
	return nil
}

// Cleanup implements engine.GameState.
func (s *StadiumImport) Cleanup() {
	s.reading.Cancel()
	s.fitting.Cancel()
}

// work collects what the workers have finished, and starts the next fit.
func (s *StadiumImport) work() {
	if first, ended, err := jobs.Take(&s.reading); err != nil {
		s.err = err
		s.Log.Warn("model not read", "cause", err)
	} else if ended {
		s.choices = first.choices
		s.show(first)
		s.UI.Refresh() // the cards take the place of the progress bar
	}
	if next, ended, err := jobs.Take(&s.fitting); ended && err == nil {
		s.show(next)
	}
	if s.shown.model != nil && s.fitting == nil && s.shown.choices != s.choices {
		model := s.shown.model
		choices := s.choices
		s.fitting = jobs.Start(s.Pool, func(jobs.Report) (attempt, error) { return newAttempt(model, choices), nil })
	}
}

func (s *StadiumImport) show(a attempt) {
	if a.fit != nil && s.shown.fit == nil {
		s.bearing = a.fit.Floor.Bearing
	}
	s.shown = a
	s.Log.Info("stadium fitted", "name", a.model.Name, "unit", a.choices.Unit, "axis", a.choices.Axis, "problem", a.problem)
}

// Update implements engine.GameState.
func (s *StadiumImport) Update(tick engine.Tick) engine.Transition {
	u := s.UI
	s.work()
	s.Viewport.ShowHall(tick)
	u.Appear()
	if s.shown.model != nil {
		return s.showCards()
	}
	u.MenuStrip("Cancel")
	if widgets.Progress(u, "Fitting the stadium", filepath.Base(s.Path), s.reading.Share(), s.err) || u.Back() {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (s *StadiumImport) showCards() (transition engine.Transition) {
	const (
		choicesWidth  = 392
		sectionHeight = 248
	)
	u := s.UI
	left, rest, _ := widgets.ThreeColumns(u, fmt.Sprintf("A stadium from %s", s.shown.model.Title()), choicesWidth, 0)
	card := widgets.Card(u, left, widgets.PlayerColour(0))
	foot := card.Foot(ui.ButtonHeight, ui.ButtonHeight)
	u.Scroll(card.Rest(), s.showChoices)
	if foot.Button("Use this stadium", true) && s.shown.choices == s.choices {
		transition = s.keep()
	}
	if widgets.Close(u, foot.Rest(), "Cancel") {
		transition = engine.Pop(nil)
	}

	rows := rest.End(rest.W - u.Size(layout.Space, 0)).Stack(layout.Space)
	fit := s.shown.fit
	if fit == nil {
		widgets.Card(u, rows.Next(sectionHeight), ui.Danger).Paragraph(ui.Body(), ui.White, fmt.Sprintf("%v.", s.shown.problem))
		return transition
	}
	if u.Enlarged() { // one under another
		widgets.ScrollCard(u, rest, ui.Highlight, func(card *ui.Stack) {
			drawStadiumPlan(u, u.Stack(card.Next(sectionHeight)), fit, s.shown.plan, s.bearing)
			drawStadiumSection(u, u.Stack(card.Next(sectionHeight/2)), fit, s.bearing)
			s.showFigures(card)
		})
		return transition
	}
	drawStadiumSection(u, widgets.Card(u, rows.Last(sectionHeight), ui.Muted), fit, s.bearing)
	upper := widgets.Card(u, rows.Rest(), ui.Highlight).Rest()
	columns := upper.Line(layout.Margin)
	drawStadiumPlan(u, u.Stack(columns.Next(upper.H-2*ui.LineHeight)), fit, s.shown.plan, s.bearing)
	u.Scroll(columns.Rest(), s.showFigures)
	return transition
}

// keep adds the stadium to the profile, and opens it in the editor.
func (s *StadiumImport) keep() engine.Transition {
	if s.UI.Failed("It cannot be used", s.shown.problem) {
		return engine.Stay()
	}
	id, err := s.Profile.Stadiums().Add(s.shown.fit.Stadium)
	if s.UI.Failed("No stadium was made", err) {
		return engine.Stay()
	}
	return engine.Change(engine.StadiumEditor, route.EditStadium(id))
}

func (s *StadiumImport) showChoices(rows *ui.Stack) {
	u := s.UI
	c := &s.choices
	rows.Indent = layout.Gap
	rows.Note("This is what the game decided. Correct anything that looks wrong.")
	rows.Skip(layout.Gap)
	unitNames := map[string]string{"mm": "Millimetres", "cm": "Centimetres", "in": "Inches", "m": "Metres"}
	widgets.Choose(u, rows.Next(ui.TallHeight), "Unit", &c.Unit, stadiumfit.Units(), func(unit string) string { return unitNames[unit] })
	widgets.Knob(u, rows.Next(ui.TallHeight), c.ScaleKnob())
	widgets.Choose(u, rows.Next(ui.TallHeight), "Vertical", &c.Axis, stadiumfit.Axes(), strings.ToUpper)
	widgets.Either(u, rows.Next(ui.TallHeight), "Way up", &c.UpsideDown, "As drawn", "Turned over")
	if s.shown.fit != nil {
		rows.Skip(layout.Gap)
		widgets.Knob(u, rows.Next(ui.TallHeight), blueprint.Knob{Field: blueprint.Field{Label: "Cut at", Unit: "°", Min: -180, Max: 180, Step: 5}, Value: &s.bearing})
		rows.Note("Tops play on the fit, not on the model. Set its friction, bounce and colours next.")
	}
}

func (s *StadiumImport) showFigures(rows *ui.Stack) {
	u := s.UI
	fit := s.shown.fit
	figure := func(label, value string) {
		line := rows.Text(ui.Small(), ui.Muted, label)
		if u.Width(ui.Small(), label+value)+layout.Gap > line.W {
			rows.Paragraph(ui.Small(), ui.White, value)
		} else {
			u.Text(line, ui.Small(), ui.White, ui.Right, value)
		}
	}
	deviation := func(label string, d stadiumfit.Deviation) {
		figure(label, fmt.Sprintf("typically %.1f mm, at worst %.1f mm", d.Typical, d.Worst))
	}
	rows.Caption("How far off the fit is")
	deviation("Floor", fit.Floor)
	if fit.Wall != (stadiumfit.Deviation{}) {
		deviation("Wall", fit.Wall)
	}
	widgets.Rule(u, rows.Next(1))
	plan := &fit.Stadium
	figure("Bowl", fmt.Sprintf("%.0f mm across, %.0f deep", 2*plan.Radius, fit.Height(plan.Radius)))
	figure("Wall height", fmt.Sprintf("%.0f mm", plan.WallHeight))
	figure("Openings", strconv.Itoa(len(plan.Openings)))
	for _, warning := range fit.Warnings {
		rows.Paragraph(ui.Small(), ui.Highlight, warning)
	}
}

// Draw implements engine.GameState.
func (s *StadiumImport) Draw(f *drawlist.Frame) { s.Viewport.Draw(f) }
