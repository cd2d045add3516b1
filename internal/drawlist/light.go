package drawlist

import "github.com/go-gl/mathgl/mgl32"

// Lighting is a venue's light. Colours are linear. The zero value stands for Studio.
type Lighting struct {
	Key         Beam       // casts the shadows
	Rim         Beam       // picks out the edges
	Sky, Ground mgl32.Vec3 // the ambient light on a surface that faces up, and on one that faces down
	Pool        float32    // the share of the light that is left at the edge of the stage
	Haze        mgl32.Vec3 // the colour into which a venue fades with distance
	HazeDepth   float32    // the distance beyond the stage at which it has, in m; 0 for no haze
	Environment string     // the texture that glossy things reflect, laid out as EnvironmentTexture is
}

// A Beam is a light that is far away.
type Beam struct {
	Direction mgl32.Vec3 // towards the light, of length one
	Colour    mgl32.Vec3
}

// Studio returns the lighting of a television studio.
func Studio() Lighting {
	return Lighting{
		Key:         Beam{mgl32.Vec3{-0.34, 0.9, -0.2}.Normalize(), mgl32.Vec3{2.9, 2.78, 2.6}},
		Rim:         Beam{mgl32.Vec3{0.62, 0.42, -0.66}.Normalize(), mgl32.Vec3{0.36, 0.52, 0.8}},
		Sky:         mgl32.Vec3{0.14, 0.17, 0.26},
		Ground:      mgl32.Vec3{0.15, 0.17, 0.24},
		Pool:        0.2,
		Environment: EnvironmentTexture,
	}
}

// MaxLights is the maximum number of point lights in a frame.
const MaxLights = 4

// A Light is a point light, such as a shower of sparks. It casts no shadow.
type Light struct {
	Position mgl32.Vec3
	Colour   mgl32.Vec3 // linear; 1 is about as bright as the key light
	Radius   float32    // the distance at which it has fallen to half, in m
}

func (l *Light) power() float32 { return l.Colour.Len() * l.Radius * l.Radius }

// AddLight adds a point light. Once there are MaxLights, it takes the place of the weakest, if it is stronger.
func (f *Frame) AddLight(light Light) {
	if !(light.power() > 0) {
		return
	}
	if len(f.Lights) < MaxLights {
		f.Lights = append(f.Lights, light)
		return
	}
	weakest := &f.Lights[0]
	for i := range f.Lights {
		if f.Lights[i].power() < weakest.power() {
			weakest = &f.Lights[i]
		}
	}
	if light.power() > weakest.power() {
		*weakest = light
	}
}

// Flash is a point light at a hit. It counts as one of a frame's lights.
type Flash struct{ Position, Colour mgl32.Vec3 }

// Light returns the flash as a point light.
func (f Flash) Light() Light {
	const radius = 0.026 // m
	return Light{f.Position, f.Colour, radius}
}
