package blueprint_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// broken lists the regulations that a top breaks, each once.
func broken(top *parts.Top) (regulations []parts.Regulation) {
	for _, b := range top.Breaches() {
		regulations = append(regulations, b.Of)
	}
	return slices.Compact(regulations)
}

// Each of these codes made a top that beat the stock ones, or never stopped, in release 0.1.0.
func TestOverpoweredSharedTopsStillBuildAsOpenClass(t *testing.T) {
	want := map[string]parts.Regulation{
		"unbeatable": parts.MeasuredOnly, "flywheel": parts.MeasuredOnly, "ice": parts.MeasuredOnly, "lead-ring": parts.MassLimit,
	}
	text, err := os.ReadFile("testdata/open-class.txt")
	check.OK(t, err)
	builder := blueprint.Builder{Catalogue: partstest.Catalogue(t)}
	for line := range strings.Lines(string(text)) {
		name, code, _ := strings.Cut(line, " ")
		plan, err := blueprint.ReadCode(code)
		check.OK(t, err)
		top, err := builder.Top(&plan, jobs.Silent)
		check.OK(t, err)
		check.Equal(t, name+" is regulation", top.Regulation(), false)
		check.Equal(t, name+"'s first breach", top.Breaches()[0].Of, want[name])
		delete(want, name)
	}
	check.Equal(t, "codes that were not tried", len(want), 0)
}

func TestEveryMixOfCataloguePartsIsRegulation(t *testing.T) {
	c := partstest.Catalogue(t)
	for _, layer := range c.Parts[parts.Layer] {
		for _, disc := range c.Parts[parts.Disc] {
			for _, driver := range c.Parts[parts.Driver] {
				if top := parts.Mix([parts.Kinds]*parts.Part{layer, disc, driver}); !top.Regulation() {
					t.Errorf("%s has the breaches %+v", top.ID, top.Breaches())
				}
			}
		}
	}
}

func TestTheClassFollowsADesignsSizeAndAnyTypedValue(t *testing.T) {
	c := partstest.Catalogue(t)
	builder := blueprint.Builder{Catalogue: c}
	for _, test := range []struct {
		name   string
		change func(*blueprint.Top)
		want   []parts.Regulation
	}{
		{"the default design", func(*blueprint.Top) {}, nil},
		{"a wide one", func(p *blueprint.Top) { p.Layer.Design.Radius = 27 }, []parts.Regulation{parts.WidthLimit}},
		{"a narrow one", func(p *blueprint.Top) { p.Layer.Design.Radius = 20 }, []parts.Regulation{parts.WidthLimit}},
		{"a typed friction", func(p *blueprint.Top) { p.Driver.Type("friction", 0.3) }, []parts.Regulation{parts.MeasuredOnly}},
		{"the same driver afterwards", func(*blueprint.Top) {}, nil},
	} {
		plan := blueprint.Copy(c.Tops[0])
		plan.Layer = blueprint.Part{Design: blueprint.NewDesign()}
		test.change(&plan)
		top, err := builder.Top(&plan, jobs.Silent)
		check.OK(t, err)
		if got := broken(&top); !slices.Equal(got, test.want) {
			t.Errorf("%s breaks %v, not %v", test.name, got, test.want)
		}
	}
}
