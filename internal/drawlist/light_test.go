package drawlist

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/testing/check"
)

func TestAFrameKeepsItsStrongestLights(t *testing.T) {
	var f Frame
	for _, brightness := range []float32{3, 0, 1, 6, 2, 5, 0.5, 4} {
		f.AddLight(Light{Colour: mgl32.Vec3{brightness}, Radius: 0.02})
	}
	var kept []float32
	for _, light := range f.Lights {
		kept = append(kept, light.Colour[0])
	}
	slices.Sort(kept)
	check.Equal(t, "those kept", [MaxLights]float32(kept), [...]float32{3, 4, 5, 6})
}

func TestBakedLightSurvivesPackingFromTheDarkToTheBrightest(t *testing.T) {
	for light := 0.002; light < MaxRadiance; light *= 1.3 {
		colour, finish := (&Baked{Radiance: mgl32.Vec3{float32(light), float32(light / 4)}}).Pack()
		for channel, want := range []float64{light, light / 4} {
			root := float64(colour[channel]) * float64(finish[2]) / (255 * 255) // as venue.glsl reads it
			check.Near(t, "the light, against what was packed", MaxRadiance*root*root/want, 1, 0.025)
		}
	}
}
