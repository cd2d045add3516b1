package stadiumfit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gyre/internal/base/geom"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
)

// A Fit is a stadium, beside the model that it was fitted to. Heights are the stadium's own.
type Fit struct {
	Choices Choices
	Stadium blueprint.Stadium

	// Floor is how far the model's floor lies above or below the stadium's, and Wall how far its wall lies outside or inside.
	// Wall is zero if the model has none.
	Floor, Wall Deviation
	Warnings    []string

	built  *parts.Stadium
	survey *survey
	level  float64 // the stadium's height 0, in the survey
}

// Fit fits a stadium to the model. It takes some hundredths of a second, and about a second for each million triangles.
func (m *Model) Fit(c Choices) (*Fit, error) {
	f, err := m.fit(c)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.Name, err)
	}
	return f, nil
}

func (m *Model) fit(c Choices) (*Fit, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	s, err := m.survey(c)
	if err != nil {
		return nil, err
	}
	if s.radius < blueprint.MinFittedRadius || s.radius > blueprint.MaxFittedRadius {
		return nil, fmt.Errorf("its bowl is %.0f mm across, and a stadium's must be from %d to %d mm; choose another unit or scale",
			2*s.radius, 2*blueprint.MinFittedRadius, 2*blueprint.MaxFittedRadius)
	}
	f := &Fit{Choices: c, Stadium: blueprint.NewStadium(), survey: s}
	plan := &f.Stadium
	plan.Name = blueprint.FreeName(m.Title(), func(string) bool { return false })
	plan.Rail = 0
	plan.Pockets = 0
	plan.Radius = tenths(s.radius)
	plan.Profile, f.level = fitProfile(s.floor, s.radius)
	if c.Scale != 100 {
		f.warn("It is at %g%% of its true size. The game takes bowls from %d to %d mm across.", c.Scale, 2*blueprint.MinFittedRadius, 2*blueprint.MaxFittedRadius)
	}
	if err := f.build(); err != nil { // the wall stands on the floor that this gives
		return nil, err
	}
	f.fitWall()
	if err := f.build(); err != nil {
		return nil, err
	}
	f.measure()
	return f, nil
}

func (f *Fit) build() (err error) {
	if err := f.Stadium.Check(); err != nil {
		return err
	}
	f.built, err = f.Stadium.Build("fit")
	return err
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

func (f *Fit) warn(format string, values ...any) {
	f.Warnings = append(f.Warnings, fmt.Sprintf(format, values...))
}

func (f *Fit) fitWall() {
	plan := &f.Stadium
	if !f.survey.walled() {
		plan.WallHeight = blueprint.MinFittedWall
		f.warn("The model has no wall. Every stadium needs one, so it gets the lowest, of %d mm.", blueprint.MinFittedWall)
		return
	}
	height := tenths(f.survey.wallTop - f.level - f.Height(plan.Radius))
	plan.WallHeight = geom.Clamp(height, blueprint.MinFittedWall, blueprint.MaxWall)
	if plan.WallHeight != height {
		f.warn("Its wall is %g mm high, and is played as %g mm, the nearest that the game has.", height, plan.WallHeight)
	}
	f.fitOpenings()
}

// fitOpenings makes a pocket of each gap in the wall that a top could pass through.
func (f *Fit) fitOpenings() {
	plan := &f.Stadium
	all := f.survey.gaps(plan.Radius)
	gaps := slices.DeleteFunc(slices.Clone(all), func(gap blueprint.Opening) bool { return gap.Width < blueprint.MinOpening })
	if len(gaps) < len(all) {
		f.warn("Gaps in the wall of under %d mm are too narrow for a top, and are played as wall.", blueprint.MinOpening)
	}
	slices.SortStableFunc(gaps, func(a, b blueprint.Opening) int { return cmp.Compare(b.Width, a.Width) })
	if len(gaps) > parts.MaxPockets {
		f.warn("The wall has %d openings. The widest %d are kept.", len(gaps), parts.MaxPockets)
		gaps = gaps[:parts.MaxPockets]
	}
	for i := range gaps {
		if widest := math.Floor(blueprint.MaxOpening * plan.Radius); gaps[i].Width > widest {
			f.warn("An opening of %.0f mm is narrowed to %.0f mm, the widest that the game has.", gaps[i].Width, widest)
			gaps[i].Width = widest
		}
	}
	if len(gaps) > 0 {
		plan.Openings = gaps
		plan.PocketTurn = 0
	}
}

// gaps returns each run of rays that meet no wall. Some ray must meet one.
func (s *survey) gaps(radius float64) (gaps []blueprint.Opening) {
	const degrees = 360.0 / rayCount // for each ray
	walled := func(r ray) bool { return r.wallRadius > 0 }
	start := slices.IndexFunc(s.rays, walled)
	run := 0.0
	for i := start + 1; i <= start+rayCount; i++ {
		if !walled(s.rays[i%rayCount]) {
			run++
		} else if run > 0 {
			gaps = append(gaps, blueprint.Opening{Bearing: math.Remainder(degrees*(float64(i)-run/2), 360), Width: tenths(radius * geom.Tau * run / rayCount)})
			run = 0
		}
	}
	return gaps
}
