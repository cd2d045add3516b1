package loader

import (
	"testing"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/batch"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestATopIsRatedOnceUntilItsBodyChanges(t *testing.T) {
	catalogue := partstest.Catalogue(t)
	pool := jobs.NewPool(1)
	defer pool.Close()
	ratings := newRatings(catalogue, pool)
	await := func(top parts.Top) batch.Ratings {
		for {
			if rated, known := ratings.Of(top); known {
				return rated
			}
			time.Sleep(time.Millisecond)
		}
	}
	started := func() int {
		added, _ := pool.Counts()
		return added
	}

	top := *catalogue.Tops[0]
	first := await(top)
	top.Colours[parts.Layer][0] = "#123456"
	top.Parts[parts.Disc] = top.Parts[parts.Disc].Copy()
	check.Equal(t, "repainted, rebuilt and reversed", await(top.Spun(parts.Clockwise)), first)
	check.Equal(t, "jobs", started(), 1)

	top.Parts[parts.Disc].Inertial = top.Parts[parts.Disc].Inertial.Scaled(2)
	top.Parts[parts.Disc].Typed = true
	check.Equal(t, "a typed mass is rated anew", await(top) != first, true)
}
