package scene

import (
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/session"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
	"gyre/internal/view/director"
)

// A show is a round between computers, directed and drawn at 1280×720 as the game does it.
type show struct {
	*Scene
	session  *session.Session
	director *director.Director
	roles    []Role
	now      moment.Moment
	drawn    drawlist.Frame
	rate     int // frames a second
}

func newShow(t testing.TB, props *Props, stadium *parts.Stadium, seed uint64, names ...string) *show {
	t.Helper()
	f := session.Fixture{Mode: session.Demo, Stadium: stadium, Rules: match.Arcade, Target: 99, Seed: seed}
	s := &show{director: director.New(director.Terms{People: []int{0}}), rate: 60}
	for _, name := range names {
		top, _, err := partstest.Catalogue(t).Top(name)
		check.OK(t, err)
		f.Seats = append(f.Seats, session.Seat{Deck: session.Deck(top), Character: ai.Character{Level: ai.Expert, Style: ai.StyleFor(top.Type)}})
		look, _ := lookOf(t, name)
		s.roles = append(s.roles, Role{Look: look})
	}
	var err error
	s.session, err = session.New(f)
	check.OK(t, err)
	arena, _ := NewArena(stadium)
	s.Scene = New(props, arena)
	s.Options = Options{Shake: 1, Flashes: 1}
	s.Stage(arena, s.roles)
	return s
}

// step plays a frame, and sets up its camera.
func (s *show) step() {
	frame := time.Second / time.Duration(s.rate)
	pace := s.director.Pace()
	s.session.Advance(frame, pace)
	s.session.Capture(&s.now)
	s.Camera.Take = s.director.Direct(&s.now, frame.Seconds())
	if s.Camera.Take.Replaying {
		pace = s.Camera.Take.Replay.Pace
	}
	s.Update(&s.now, frame.Seconds(), float64(pace))
	s.Camera.setView(1280, 720, s.Shake)
}

func (s *show) draw() {
	s.drawn.Reset(1280, 720)
	s.Draw(&s.drawn, &s.now)
	s.DrawTags(&s.drawn, &s.now)
}

// playRounds calls watch after each frame of some rounds, from the aim to the card.
func (s *show) playRounds(t testing.TB, rounds int, watch func()) {
	t.Helper()
	for range rounds {
		for !s.director.CardDue() {
			s.step()
			watch()
		}
		check.OK(t, s.session.NextRound())
		s.director.NextRound()
		s.Stage(s.arena, s.roles)
	}
}

func testProps() *Props {
	props, _ := NewProps()
	return props
}

func eightTops() []string {
	return []string{"cobalt-shrike", "ember-halcyon", "basalt-redoubt", "solar-kestrel", "jade-mantis", "volt-ripsaw", "dusk-petrel", "garnet-barbican"}
}

// The Barbican is the smallest of the stock tops, and the Shrike and the Mantis range the farthest.
func TestInADuelEachTopIsOnTheScreenAndNinetyPixelsWideInEveryFrame(t *testing.T) {
	props := testProps()
	for i, stadium := range partstest.Catalogue(t).Stadiums {
		narrowest := math.Inf(1)
		for _, pair := range [][]string{{"cobalt-shrike", "garnet-barbican"}, {"jade-mantis", "cobalt-shrike"}} {
			s := newShow(t, props, stadium, uint64(i), pair...)
			s.playRounds(t, 3, func() {
				for seat, top := range s.now.Tops {
					if s.now.Phase != moment.Battle || top.Finish != moment.Spinning {
						continue
					}
					half := s.Camera.right.Scale(s.tops[seat].Look.radius)
					left, y, _ := s.Camera.Project(top.Position.Sub(half))
					right, _, _ := s.Camera.Project(top.Position.Add(half))
					if left < 0 || right > 1280 || y < 40 || y > 680 {
						t.Fatalf("in the %s at %v, a top is from %.0f to %.0f across, and %.0f down", stadium.Name, s.now.Clock, left, right, y)
					}
					narrowest = min(narrowest, right-left)
				}
			})
		}
		t.Logf("the narrowest in the %s was %.1f pixels", stadium.Name, narrowest)
		if narrowest < 90 {
			t.Fail()
		}
	}
}

func TestTheCameraNeverJerksFromTheRipToTheFinish(t *testing.T) {
	s := newShow(t, testProps(), partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "jade-mantis")
	s.Shake = 0
	var place, step vec // of the middle of the bowl on the screen, in pixels
	worst := 0.0
	s.playRounds(t, 6, func() {
		x, y, _ := s.Camera.Project(vec{})
		next := geom.V(x, y, 0).Sub(place)
		if s.now.Phase == moment.Battle {
			worst = max(worst, next.Sub(step).Len())
		}
		place = place.Add(next)
		step = next
	})
	t.Logf("the worst was %.0f", worst)
	check.Near(t, "the greatest change in the picture's speed, in pixels a frame", worst, 0, 30)
}

func TestTheWidestDuelStillHasNinetyPixels(t *testing.T) {
	stadiums := partstest.Catalogue(t).Stadiums
	widest := slices.MaxFunc(stadiums, func(a, b *parts.Stadium) int { return int(1e4 * (a.Body.Casing() - b.Body.Casing())) })
	s := newShow(t, testProps(), widest, 1, "garnet-barbican", "garnet-barbican")
	s.step()
	s.Camera.Take = director.Take{}
	s.now.Phase = moment.Battle
	look := s.tops[0].Look
	for bearing := 0.0; bearing < math.Pi; bearing += 0.1 {
		for seat := range s.now.Tops {
			at := s.onFloor(geom.Polar(s.arena.Wall-look.radius, 0, bearing+math.Pi*float64(seat)))
			s.now.Tops[seat].Position = at.Plus(-look.low, geom.Up())
		}
		s.Update(&s.now, 1.0/60, 1)
		s.Camera.setView(1280, 720, 0)
		for _, top := range s.now.Tops {
			x, y, _ := s.Camera.Project(top.Position)
			edge, _, _ := s.Camera.Project(top.Position.Plus(look.radius, s.Camera.right))
			if 2*(edge-x) < 90 || x < 45 || x > 1235 || y < 40 || y > 680 {
				t.Errorf("across the bearing %.1f, a top is %.1f pixels wide at %.0f, %.0f", bearing, 2*(edge-x), x, y)
			}
		}
	}
}

// sudden returns the light in a frame that can come on at once: its point lights, the glow of its tops, and its glints.
func sudden(f *drawlist.Frame) (light float64) {
	for _, l := range f.Lights {
		light += float64(l.Colour.Len())
	}
	for _, blur := range f.Blurs {
		light += float64(blur.Glow.Len())
	}
	for _, c := range f.Marks {
		if c.Colour[3] == 0 {
			light += float64(c.Colour.Len()) / 16
		}
	}
	return light
}

func TestNothingFlashesMoreThanThreeTimesASecondOrAtAllWhenFlashesAreOff(t *testing.T) {
	const step = 0.25 // a rise of this much from one frame to the next is a flash
	stadiums := partstest.Catalogue(t).Stadiums
	props := testProps()
	for name, tops := range map[string][]string{"a duel": {"cobalt-shrike", "volt-ripsaw"}, "a melee": eightTops()} {
		s := newShow(t, props, stadiums[0], 2, tops...)
		s.rate = 30
		var flashes []int // their frames
		frame := 0
		most := 0
		last := 0.0
		s.playRounds(t, 1, func() {
			s.draw()
			frame++
			if sudden(&s.drawn) > last+step {
				flashes = append(slices.DeleteFunc(flashes, func(at int) bool { return at <= frame-s.rate }), frame)
				most = max(most, len(flashes))
			}
			last = sudden(&s.drawn)
		})
		if most < 2 || most > 3 {
			t.Errorf("the busiest second of %s had %d flashes", name, most)
		}
	}

	s := newShow(t, props, stadiums[0], 2, "cobalt-shrike", "volt-ripsaw")
	s.rate = 30
	s.Flashes = 0
	s.playRounds(t, 1, func() {
		s.draw()
		if light := sudden(&s.drawn); light > 0 {
			t.Fatalf("with flashes off, there is a light of %g at %v", light, s.now.Clock)
		}
	})
}

func TestARibbonIsTheSameAtAnyFrameRate(t *testing.T) {
	props := testProps()
	ribbonAt := func(rate int) (points []vec) {
		s := newShow(t, props, partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "ember-halcyon")
		s.director.HitStops = 0
		for s.now.Phase != moment.Battle {
			s.session.Step()
			s.session.Capture(&s.now)
		}
		s.rate = rate
		for frame := 1; frame <= 5*rate && s.now.Phase == moment.Battle; frame++ {
			s.step()
			for i := 0; frame > rate && frame%(rate/2) == 0 && i < trailPoints; i++ {
				p, _ := s.tops[0].trail.at(i)
				points = append(points, p.floor)
			}
		}
		return points
	}
	fine := ribbonAt(120)
	check.Equal(t, "the points over four seconds", len(fine), 8*trailPoints)
	for _, rate := range []int{30, 60} {
		worst := 0.0
		for i, p := range ribbonAt(rate) {
			worst = max(worst, p.Sub(fine[i]).Len())
		}
		t.Logf("at %d frames a second it strays by %.2f mm", rate, 1e3*worst)
		check.Near(t, "the farthest that it strays", worst, 0, 0.002)
	}
}

func TestSparksCoolFromWhiteToRedAndBounceInsideTheBowl(t *testing.T) {
	arena, _ := NewArena(partstest.Catalogue(t).Stadiums[1])
	all := sparks{random: geom.NewRandom(1, 0)}
	all.emit(spray{at: geom.V(0.05, 0.03, 0), velocity: geom.V(1, -0.5, 0), scatter: 0.4, count: 2 * maxSparks}, 0)
	check.Equal(t, "the sparks alight", len(all.live), maxSparks)
	bounces := 0
	for len(all.live) > 0 {
		all.fly(1.0/60, arena)
		for _, p := range all.live {
			if p.at.Y < arena.Height(p.at.X, p.at.Z) || p.at.Flat().Len() > arena.Wall {
				t.Fatalf("a spark is at %v", p.at)
			}
			if p.at.Y == p.floor && p.velocity.Y > 0.1 {
				bounces++
			}
		}
	}
	check.Equal(t, "most of them bounce", bounces > maxSparks/2, true)
	hot, cool := incandescence(1), incandescence(0.1)
	check.Equal(t, "white when hot, and red when cool", hot.Z > 0.4*hot.X && cool.Y < 0.1*cool.X && cool.X < hot.X/4, true)
}

func TestEachStockTopHasALiveryOfItsOwnWhicheverWayItSpins(t *testing.T) {
	var seen []livery
	for _, top := range partstest.Catalogue(t).Tops {
		own := liveryOf(top.Mesh())
		check.Equal(t, top.Name+"'s mirror image", liveryOf(new(top.Spun(1-top.Direction)).Mesh()).key, own.key)
		check.Near(t, top.Name+"'s main colour", paintDistance(own.main, paintOf(top, 0)), 0, 1e-6)
		check.Near(t, top.Name+"'s accent", paintDistance(own.accent, paintOf(top, 1)), 0, 1e-6)
		if slices.ContainsFunc(seen, func(other livery) bool { return slices.Equal(other.tracers, own.tracers) }) {
			t.Errorf("%s has another's rings", top.Name)
		}
		seen = append(seen, own)
	}
}

func TestAPlainTopIsGivenRingsAndAnEmblemInAColourUnlikeItsOwn(t *testing.T) {
	for _, colour := range []uint32{0xFFFFFF, 0x101010, 0xFF0000, 0x00FF00, 0x0000FF} {
		plain := mesh.Sweep(mesh.Pairs(0, -0.01, 0.024, 0, 0.024, 0.005, 0, 0.005), 0, geom.Tau, 24, mesh.Material{Colour: mesh.Hex(colour)})
		own := liveryOf(plain)
		check.Equal(t, "its accent is unlike it", paintDistance(own.accent, own.main) >= distinctPaint, true)
		_, picture := bakeBlur(plain, own)
		shades := func(from, to int) int { // in some rows of its spinning picture
			seen := map[color.NRGBA]bool{}
			for i := from * blurRays; i < to*blurRays; i++ {
				seen[picture.NRGBAAt(i%blurRays, 2*drawlist.BlurRows+i/blurRays)] = true
			}
			return len(seen)
		}
		check.Equal(t, "its face is patterned", shades(sideRows, drawlist.EmblemRow) > 20, true)
		check.Equal(t, "its hub is patterned", shades(drawlist.EmblemRow, drawlist.BlurRows) > 20, true)
	}
}

func paintOf(top *parts.Top, which int) vec {
	return mesh.Light(top.Colours[parts.Layer][which].Over(mesh.Colour{}))
}

func TestATailLiesBehindItsGhost(t *testing.T) {
	const at = 40
	var spot ring
	spot[at] = texel{coverage: 1}
	for _, direction := range []int{1, -1} {
		fast := spot.smeared(direction)
		behind, ahead := fast[at-3*direction].coverage, fast[at+3*direction].coverage
		check.Equal(t, "the ghost, the tail and what is ahead fall in that order", fast[at].coverage > behind && behind > 5*ahead, true)
	}
}

func TestOnlyTheSecondOfTwinsIsRepaintedAndInAnUnlikeColour(t *testing.T) {
	s := newStage(t)
	other := s.tops[0].Look
	for _, top := range partstest.Catalogue(t).Tops {
		look := &TopLook{livery: liveryOf(top.Mesh())}
		s.Stage(s.arena, []Role{{Look: look}, {Look: look}})
		check.Equal(t, top.Name+"'s paints", [...]float32{s.tops[0].paint[3], s.tops[1].paint[3]}, [...]float32{0, 1})
		check.Equal(t, top.Name+"'s twin is unlike it", paintDistance(s.tops[0].colour, s.tops[1].colour) > 0.5, true)
		s.Stage(s.arena, []Role{{Look: other}, {Look: look}})
		check.Equal(t, top.Name+" is repainted beside the Halcyon", s.tops[1].paint[3] == 1, top.ID == "ember-halcyon")
	}
}

func TestThePointerAndTheKeysAimAsBeforeWhileTheCameraClosesInOnALaunch(t *testing.T) {
	s := newShow(t, testProps(), partstest.Catalogue(t).Stadiums[0], 1, "cobalt-shrike", "ember-halcyon")
	s.Camera.setView(1280, 720, 0)
	s.session.Capture(&s.now)
	s.Update(&s.now, 1.0/60, 1)
	s.Camera.setView(1280, 720, 0)
	away := func() float64 { return s.now.Tops[0].Position.Sub(s.Camera.eye).Len() }
	wide := away()
	picked, _ := s.Camera.Pick(400, 380, 0.03)
	x, y, _ := s.Camera.Project(picked)
	check.Near(t, "how far the pick is from the pointer", math.Hypot(x-400, y-380), 0, 0.01)
	for s.now.Phase != moment.Countdown || s.now.Clock < -0.05 {
		s.step()
	}
	check.Equal(t, "the camera is over twice as close", away() < wide/2, true)
	again, _ := s.Camera.Pick(400, 380, 0.03)
	check.Near(t, "how far the pick has moved", again.Sub(picked).Len(), 0, 1e-9)
	check.Near(t, "how far right has turned", s.Camera.AlongFloor(1, 0).Sub(geom.V(1, 0, 0)).Len(), 0, 1e-9)
}

// BenchmarkMeleeScene is the scene's share of building a frame, over the first ten seconds of eight tops.
func BenchmarkMeleeScene(b *testing.B) {
	stadiums := partstest.Catalogue(b).Stadiums
	s := newShow(b, testProps(), stadiums[len(stadiums)-1], 1, eightTops()...)
	var moments []moment.Moment
	for s.now.Clock < 10 && s.now.Phase != moment.Decided {
		s.now = moment.Moment{}
		s.step()
		moments = append(moments, s.now)
	}
	s.Camera.Take = director.Take{}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s.now = moments[i%len(moments)]
		s.Update(&s.now, 1.0/60, 1)
		s.draw()
	}
}
