package parts_test

import (
	"reflect"
	"testing"

	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/physics"
)

func tuned(t *testing.T, formula string, tuning parts.Tuning) parts.Top {
	t.Helper()
	catalogue := partstest.Catalogue(t)
	top, _, err := catalogue.Top(formula)
	check.OK(t, err)
	top, err = catalogue.Tune(top, tuning)
	check.OK(t, err)
	return top
}

func fitted(t *testing.T, ids ...string) physics.TopSpec {
	t.Helper()
	top := tuned(t, "solar-kestrel", parts.Tuning{TuneUps: ids})
	return top.Spec()
}

func TestEveryTuneUpChangesTheBodyAndShowsOnIt(t *testing.T) {
	plain := tuned(t, "solar-kestrel", parts.Tuning{})
	for i, u := range partstest.Catalogue(t).TuneUps() {
		top := tuned(t, "solar-kestrel", parts.Tuning{TuneUps: []string{u.ID}})
		check.Equal(t, u.ID+" leaves the physics alone", reflect.DeepEqual(top.Spec(), plain.Spec()), false)
		check.Equal(t, u.ID+" cannot be seen", reflect.DeepEqual(top.Mesh().Points, plain.Mesh().Points), false)
		check.Equal(t, u.ID+" has a gain and a drawback", u.About != "" && u.Drawback != "", true)

		stock := partstest.Catalogue(t).Tops
		top = tuned(t, stock[i%len(stock)].ID, parts.Tuning{TuneUps: []string{u.ID}, TipWear: 1, LockWear: 1})
		_, err := physics.NewBody(top.Spec())
		check.OK(t, err)
	}
}

func TestAPieceIsWeighedWhereItIsDrawn(t *testing.T) {
	const mass, radius = 1.995e-3, 18.53e-3 // of a brass ring from 17.5 to 19.5 mm, and 1.3 mm tall
	plain := fitted(t)
	rimmed := fitted(t, "brass-rim")
	check.Near(t, "the added mass", float64(rimmed.Mass-plain.Mass), mass, 0.01*mass)
	check.Near(t, "the added inertia", float64(rimmed.Axial-plain.Axial), mass*radius*radius, 0.02*mass*radius*radius)
}

func TestFilingTheTeethChangesTheirBite(t *testing.T) {
	filled := fitted(t, "filled-teeth").Blade
	plain := fitted(t).Blade
	deep := fitted(t, "deep-teeth").Blade
	check.Equal(t, "the bites rise", filled.Outline.Bite() < plain.Outline.Bite() && plain.Outline.Bite() < deep.Outline.Bite(), true)
	check.Near(t, "the reach", float64(deep.Radius), float64(plain.Radius), 1e-6)
}

func TestWearFlattensTheTipAndWeakensTheLock(t *testing.T) {
	top := tuned(t, "solar-kestrel", parts.Tuning{TipWear: 1, LockWear: 0.5})
	plain := fitted(t)
	worn := top.Spec()
	check.Near(t, "the patch's growth", float64(worn.Tip.Patch-plain.Tip.Patch), 0.25e-3, 1e-9)
	check.Near(t, "the lock that is left", float64(worn.Lock.Capacity/plain.Lock.Capacity), 0.7, 1e-9)
	check.Equal(t, "it is regulation", top.Regulation(), false)
}

func TestABadTuningIsRefused(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	_, err := catalogue.Tune(*catalogue.Tops[0], parts.Tuning{TuneUps: []string{"needle", "bearing"}})
	check.Says(t, err, "two tune-ups for the tip")
	_, err = catalogue.Tune(*catalogue.Tops[0], parts.Tuning{TuneUps: []string{"neddle"}})
	check.Says(t, err, "needle")
	check.Says(t, (&parts.Tuning{TipWear: 2}).Check(), "wear")
}
