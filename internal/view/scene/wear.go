package scene

import (
	"math"
	"math/rand/v2"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/units"
)

// Wear is the marks that a match has left on the floor: the track of each tip, and a scar under each hard hit. The
// zero value is a clean floor.
type Wear struct {
	marks   []drawlist.Mark
	history uint64 // see drawlist.Canvas
	stamps  []stamp
	latest  instant
	tips    [moment.MaxTops]tip
}

// An instant is a time in a match.
type instant struct {
	round int
	clock units.Time
}

func (i instant) after(other instant) bool {
	return i.round > other.round || i.round == other.round && i.clock > other.clock
}

// A stamp is how many marks there were at an instant.
type stamp struct {
	instant
	marks int
}

// A tip is where a top's track has got to.
type tip struct {
	down         bool
	at, velocity vec
	clock        units.Time
}

const (
	// maxMarks bounds the memory of an endless match, at about 5 MB. Two tops take some 20 minutes to leave so many.
	maxMarks = 200_000
	// trackStep is the length of one stroke of a track, in m.
	trackStep = 0.003
	// tipDepth is about how far a tip is below its top's centre of mass, in m.
	tipDepth = 0.02
)

// Lay adds the marks of a moment. A moment that is no later than one before it leaves none, so that showing a stretch of
// a match again does not mark the floor twice.
func (w *Wear) Lay(now *moment.Moment, arena *Arena) {
	present := instant{now.Round, now.Clock}
	if now.Phase < moment.Battle || !present.after(w.latest) || w.Full() {
		return
	}
	if w.history == 0 {
		w.history = rand.Uint64() | 1 // only its being different from every other matters
	}
	if present.round != w.latest.round {
		clear(w.tips[:])
	}
	w.latest = present
	before := len(w.marks)
	for seat := range now.Tops {
		w.followTip(now, seat, arena)
	}
	for i := range now.Events {
		w.scar(&now.Events[i], now, arena)
	}
	if len(w.marks) > before {
		w.stamps = append(w.stamps, stamp{present, len(w.marks)})
	}
}

// Full reports whether the floor takes no more marks.
func (w *Wear) Full() bool { return len(w.marks) >= maxMarks }

// At returns the floor as it was at a moment that has been laid. The result is for showing: nothing can be laid on it.
func (w *Wear) At(now *moment.Moment) Wear {
	present := instant{now.Round, now.Clock}
	if now.Phase < moment.Battle {
		present.clock = 0
	}
	count := 0
	if i := sort.Search(len(w.stamps), func(i int) bool { return w.stamps[i].after(present) }); i > 0 {
		count = w.stamps[i-1].marks
	}
	return Wear{marks: w.marks[:count], history: w.history, latest: instant{round: math.MaxInt}}
}

// followTip extends a top's track. Between two moments it follows the curve that their velocities imply, so that the
// track is the same at any frame rate.
func (w *Wear) followTip(now *moment.Moment, seat int, arena *Arena) {
	const maxGap units.Time = 0.3 // beyond which the path cannot be guessed
	const maxHeight = 0.032       // m, of the centre of a top that is on the floor
	top := &now.Tops[seat]
	last := &w.tips[seat]
	next := tip{at: top.Position.Plus(-tipDepth, top.Axis).Flat(), velocity: top.Velocity.Flat(), clock: now.Clock}
	next.down = top.Finish == moment.Spinning && next.at.Len() < arena.Wall && top.Position.Y-arena.Height(top.Position.X, top.Position.Z) < maxHeight
	if !next.down || !last.down || next.clock-last.clock > maxGap {
		*last = next
		return
	}
	distance := next.at.Sub(last.at).Len()
	if distance < trackStep/2 {
		return
	}
	// A fast tip skids, and leaves more of itself behind.
	elapsed := float64(next.clock - last.clock)
	skid := geom.Smoothstep(0.1, 0.9, distance/elapsed)
	colour := sideColour(now, seat).Lerp(geom.V(0.8, 0.8, 0.8), 0.45)
	from := last.at
	strokes := math.Ceil(distance / trackStep)
	for i := 1.0; i <= strokes; i++ {
		t := i / strokes
		to := last.at.Lerp(next.at, geom.Smoothstep(0, 1, t)).Plus(elapsed*t*(1-t)*(1-t), last.velocity).Plus(-elapsed*t*t*(1-t), next.velocity)
		w.stroke(arena, from, to, 0.0005+0.0005*skid, colour, 0.15+0.13*skid)
		from = to
	}
	*last = next
}

// scar scorches the floor under a hard hit, and scratches it where the sparks and any loose parts land.
func (w *Wear) scar(event *moment.Event, now *moment.Moment, arena *Arena) {
	const fullImpulse = 0.045 // N·s
	force := min(float64(event.Impulse)/fullImpulse, 1.5)
	switch {
	case event.Kind == moment.Finished && event.Top >= 0 && event.Top < len(now.Tops) && now.Tops[event.Top].Finish == moment.Burst:
		force = 2.2
	case event.Kind == moment.Bounce:
		force = min(force, 0.25)
	case event.Kind != moment.Hit && event.Kind != moment.WallHit || force < 0.3:
		return
	}
	at := event.Point.Flat()
	random := geom.NewRandom(uint64(event.Step), uint64(now.Round))
	for range int(1 + 6*force) {
		out := geom.Polar(1, 0, random.Between(0, geom.Tau)).Plus(math.Copysign(1.2, random.Spread(1)), event.Slip.Flat().Unit()).Unit()
		reach := random.Between(0.003, 0.005+0.011*force)
		w.stroke(arena, at, at.Plus(0.6*reach, out), 0.0006+0.0012*force, vec{}, 0.16*min(force, 1))
		w.stroke(arena, at.Plus(0.45*reach, out), at.Plus(reach, out), 0.00025, geom.V(0.9, 0.85, 0.75), 0.42)
	}
}

// stroke adds a mark. Its lengths are in metres, and its colour is linear.
func (w *Wear) stroke(arena *Arena, from, to vec, width float64, colour vec, opacity float64) {
	scale := 1 / arena.layout.Lip
	w.marks = append(w.marks, newMark(from.Scale(scale), to.Scale(scale), width*scale, colour, opacity))
}

func newMark(from, to vec, width float64, colour vec, opacity float64) drawlist.Mark {
	flat := func(v vec) mgl32.Vec2 { return mgl32.Vec2{float32(v.X), float32(v.Z)} }
	return drawlist.Mark{
		From: flat(from), To: flat(to), Width: float32(width),
		Colour: [4]uint8{mesh.Encode(colour.X), mesh.Encode(colour.Y), mesh.Encode(colour.Z), uint8(255 * opacity)},
	}
}

// newScuffs returns so many scratches of earlier matches. Most follow the circles that tops run in.
func newScuffs(count int, seed uint64) (marks []drawlist.Mark) {
	const strokes = 8
	random := geom.NewRandom(seed, 1)
	for range count {
		at := geom.Polar(0.92*math.Pow(random.Between(0, 1), 0.7), 0, random.Between(0, geom.Tau))
		heading := at.Bearing() + math.Pi/2 + random.Spread(0.5)
		if random.Chance(0.25) {
			heading = random.Between(0, geom.Tau)
		}
		step := 0.003 + 0.035*math.Pow(random.Between(0, 1), 3)
		bend := step / max(at.Len(), 0.1) * random.Between(0.3, 1.6)
		depth := random.Between(0.03, 0.15)
		for i := range strokes {
			next := at.Add(geom.Polar(step, 0, heading+bend*float64(i)))
			marks = append(marks, newMark(at, next, 0.0014, geom.V(0.7, 0.7, 0.7), depth*math.Sin(math.Pi*(float64(i)+0.5)/strokes)))
			at = next
		}
	}
	return marks
}
