package loader

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gyre/assets"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/player/save"
	"gyre/internal/sim/match"
	"gyre/internal/testing/check"
)

// showroom is a library with a full profile, whose tops have designed layers.
type showroom struct {
	*Library
	profile  save.Profile
	textures residents
}

func newShowroom(t *testing.T) *showroom {
	t.Helper()
	loaded, _, err := load(t, assets.FS())
	check.OK(t, err)
	pool := jobs.NewPool(2)
	t.Cleanup(pool.Close)
	s := &showroom{textures: residents{}}
	s.Library = NewLibrary(loaded, pool, s.textures, nil)
	for i := range save.MaxTops {
		top := blueprint.Starter(loaded.Catalogue)
		top.ID = fmt.Sprint("T", i)
		top.Layer = blueprint.Part{Design: blueprint.NewDesign()}
		s.profile.Tops = append(s.profile.Tops, top)
	}
	for i := range save.MaxStadiums {
		stadium := blueprint.NewStadium()
		stadium.ID = fmt.Sprint("S", i)
		s.profile.Stadiums = append(s.profile.Stadiums, stadium)
	}
	return s
}

// show runs frames in which a screen asks for some things, until they are built.
func (s *showroom) show(ask func()) {
	for frame := 0; frame <= graceFrames || s.Busy(); frame++ {
		s.Sync(s.profile)
		ask()
		time.Sleep(time.Millisecond)
	}
}

func (s *showroom) count(prefix string) (textures int) {
	for name := range s.textures {
		if strings.HasPrefix(name, prefix) {
			textures++
		}
	}
	return textures
}

func (s *showroom) listed(id string) *Entrant {
	all := s.AllTops()
	if i := slices.IndexFunc(all, func(e Entrant) bool { return e.ID == id }); i >= 0 {
		return &all[i]
	}
	return nil
}

func TestAProfileIsBuiltOnDemandAndWithinItsBudget(t *testing.T) {
	s := newShowroom(t)
	s.show(func() {})
	check.Equal(t, "what is listed", [...]int{len(s.AllTops()) - len(s.Entrants), len(s.AllStadiums()) - len(s.Stages)}, [...]int{99, 30})
	check.Equal(t, "builds before any is asked for", s.builds, 0)

	t.Run("what is needed whole goes before what is only listed", func(t *testing.T) {
		s.show(func() {
			listed := s.Measure("T0")
			if chosen := s.Prepare("T98"); listed.Measured() && !chosen.Ready() {
				t.Fatal("a tile was built before the chosen top")
			}
		})
		check.Equal(t, "the tile is measured, and has looks", [...]bool{s.listed("T0").Measured(), s.listed("T0").Ready()}, [...]bool{true, false})
		check.Equal(t, "portraits, and looks", [...]int{s.count("portrait/"), s.count("blur/")}, [...]int{2, 2})
	})

	t.Run("a summary plays as the whole top does", func(t *testing.T) {
		own, err := s.Own("T98")
		check.OK(t, err)
		summary := s.listed("T98").Top
		check.Equal(t, "it has a mesh", summary.Parts[parts.Layer].Whole != nil, false)
		check.Equal(t, "its body", fmt.Sprint(summary.Spec().Solid, summary.Spec().Tip), fmt.Sprint(own.Spec().Solid, own.Spec().Tip))
		check.Says(t, match.CheckDeck([]parts.Top{summary, own.Top}), "layer")
		check.OK(t, match.CheckDeck([]parts.Top{s.listed("T1").Top, s.listed("T2").Top})) // nothing is known of them yet
	})

	t.Run("browsing frees what was seen longest ago", func(t *testing.T) {
		kept := topsBudget / s.tops.byID["T98"].live.bytes
		for i := range kept + 3 {
			s.show(func() {
				s.Prepare(fmt.Sprint("T", i))
				s.Prepare("T98")
			})
		}
		s.show(func() { s.Prepare("T98") })
		check.Equal(t, "looks on the GPU", s.count("blur/"), 2*(kept+1))
		check.Equal(t, "the first is measured, and has looks", [...]bool{s.listed("T0").Measured(), s.listed("T0").Ready()}, [...]bool{true, false})
		check.Equal(t, "the one that stayed on show is ready", s.listed("T98").Ready(), true)

		before := len(s.textures)
		for i := range 6 {
			id := fmt.Sprint("S", i)
			s.show(func() {
				s.Prepare("T98")
				check.Equal(t, "the stage", s.Stage(id).ID, id)
			})
		}
		check.Equal(t, "floors on the GPU", len(s.textures)-before, 1+stadiumsBudget/s.stadiums.byID["S5"].live.bytes)
	})

	t.Run("a change makes a top stand in until it is built again", func(t *testing.T) {
		s.profile.Tops[0].Disc.Stock = "no-such-disc"
		s.Sync(s.profile)
		check.Equal(t, "it is measured", s.listed("T0").Measured(), false)
		s.show(func() { s.Measure("T0") })
		check.Says(t, s.Problem("T0"), "no-such-disc")
		check.Equal(t, "a broken top is listed", s.listed("T0") != nil, false)
		s.show(func() {})
		s.profile.Tops[0].Disc.Stock = "hoop"
		s.Sync(s.profile)
		check.Equal(t, "a mended top is listed", s.listed("T0") != nil, true)
	})

	s.Sync(save.Profile{})
	check.Equal(t, "textures left by an empty profile", len(s.textures), 0)
}
