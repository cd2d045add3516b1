package drawlist

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/model/mesh"
)

// Floor is a stadium's bowl: glossy plastic that shows a canvas, and mirrors what stands on it.
type Floor struct {
	Mesh   *mesh.Mesh // its texture coordinates span the canvas; nil for no floor
	Group  int32
	Canvas Canvas
	Gloss  float32 // how strongly it reflects, where 1 is polished

	// The mirror images of what stands on the floor. They lie beneath it, and are seen only through it.
	Solids []Solid
	Blurs  []Blur
}

// A Canvas is the layers of the picture on a floor, from the bottom up. The renderer keeps the result from frame to
// frame, and adds only the marks that are new.
type Canvas struct {
	Art    string     // the venue's texture. Its alpha is how far it is dyed with Colour.
	Colour mgl32.Vec3 // the stadium's own, in sRGB
	Print  string     // the stadium's texture, laid over that by its alpha
	Scuffs []Mark     // of earlier matches; they must not change while Art stays the same

	// Marks may grow and shrink at its end, but what it holds must not change while History stays the same.
	Marks   []Mark
	History uint64
}

// A Mark is a straight stroke on a canvas, which also dulls the gloss. The canvas spans -1 to 1 in x and z.
type Mark struct {
	From, To mgl32.Vec2
	Width    float32
	Colour   [4]uint8 // sRGB and opacity
}

// A Set is a piece of a venue. Its vertices hold the light that leaves them, so it is cheap to draw; see Baked.
type Set struct {
	Mesh  *mesh.Mesh
	Kind  SetKind
	Scale float32 // about the origin
	Lift  float32 // along y, after scaling, in m
}

// A SetKind is how a Set is drawn.
type SetKind uint8

// The kinds of set.
const (
	// Built is opaque. It ducks under the line of sight to the stage, so that it never hides a top.
	Built SetKind = iota
	// Distant is opaque, matt and too far away to be in the way.
	Distant
	// Crowd is cut-out figures that face the eye, and move with Mood.Excitement. A vertex's position is a figure's
	// foot, and its normal is its offset to the right, its offset up, and the figure's temper, from 0 to 1.
	Crowd
	// Overlay is blended over what lies behind it, by its texture's alpha. A vertex's gloss is its opacity, at 0 of
	// which it only adds light, and its normal is an offset to the right and up on the screen.
	Overlay
	// Glare is an overlay that is left out along with bloom, since it covers much of the screen.
	Glare
)

// A Motion is how the light of a set's vertex changes with time.
type Motion uint8

// The motions. Their numbers are also in venue.glsl.
const (
	Still   Motion = iota
	Flicker        // as a fire does
	Chase          // a wave that runs along lamps, faster and brighter with excitement
	Flow           // its texture slides along U
	Blink          // a slow beacon
)

// MaxRadiance is the brightest light that a set's vertex can hold.
const MaxRadiance = 16

// Baked is how a vertex of a set looks.
type Baked struct {
	Radiance         mgl32.Vec3 // linear; the texture multiplies it
	Gloss, Roughness float32    // of the reflections that the better presets add, each from 0 to 1
	Motion           Motion
	Phase            float32 // of the motion, in turns from 0 to 1
}

// Pack quantises the look to the bytes that a mesh.Vertex holds. The hue and the brightness are kept apart, and as
// square roots, so that the dark does not band.
func (b *Baked) Pack() (colour, finish [4]uint8) {
	pack := func(x float32) uint8 { return uint8(255*mgl32.Clamp(x, 0, 1) + 0.5) }
	peak := max(1, pack(root(max(b.Radiance[0], b.Radiance[1], b.Radiance[2])/MaxRadiance)+0.5/255))
	scale := 255 / float32(peak)
	for i, light := range b.Radiance {
		colour[i] = pack(root(light/MaxRadiance) * scale)
	}
	colour[3] = pack(b.Phase)
	return colour, [4]uint8{pack(b.Gloss), pack(b.Roughness), peak, uint8(b.Motion)}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(max(x, 0)))) }

// Mood is what moves a venue.
type Mood struct {
	Time       float32 // s; it may wrap round at MoodPeriod
	Excitement float32 // of the crowd, from 0 to 1
	Flashes    float32 // how much lights may flicker, from 0 to 1
	Dimming    float32 // how far the venue beyond the stage is darkened, for a menu, from 0 to 1
}

// MoodPeriod is the time in which every motion of a venue repeats, in seconds.
const MoodPeriod = 600
