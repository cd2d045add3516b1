package scene

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/view/textimage"
)

// tagSeconds is how long into a battle a tag shows the name. After that it
// keeps only the number and the role's mark, to leave the fight clear.
const tagSeconds = 2.5

// DrawTags labels each top that is still spinning. Call it after Draw.
func (s *Scene) DrawTags(f *drawlist.Frame, now *moment.Moment) {
	for key, texture := range s.tags { // free the tags of earlier matches
		if key.seat >= len(s.tops) || key.name != s.tops[key.seat].Mark && key.name != s.tops[key.seat].Name {
			f.Retired = append(f.Retired, texture.Name)
			delete(s.tags, key)
		}
	}
	height := 32 * float32(f.Height) / 720
	first := len(f.Labels)
	for seat := range s.tops {
		a := &s.tops[seat]
		top := &now.Tops[seat]
		if top.Finish != moment.Spinning {
			continue
		}
		name := a.Mark
		if a.released < tagSeconds && len(s.tops) <= 2 { // in a melee the names would hide the fight
			name = a.Name
		}
		up := s.Camera.up // the tag stands on the far edge of the top, or above its launcher
		lift := a.Look.radius*up.Flat().Len() + 0.4*a.Look.high*up.Y + 0.01*max(0, 1-a.released/launcherExit)
		x, y, seen := s.Camera.Project(top.Position.Plus(lift, up))
		if !seen {
			continue
		}
		texture := s.tag(f, seat, name)
		size := mgl32.Vec2{height * float32(texture.Image.Rect.Dx()) / float32(texture.Image.Rect.Dy()), height}
		corner := mgl32.Vec2{float32(x) - size[0]/2, float32(y) - height}
		for _, other := range f.Labels[first:] { // step up over a tag that is in the way
			if corner[0] < other.Max[0] && corner[0]+size[0] > other.Min[0] && corner[1] < other.Max[1] && corner[1]+height > other.Min[1] {
				corner[1] = other.Min[1] - height
			}
		}
		f.Labels = append(f.Labels, drawlist.Label{Texture: texture.Name, Min: corner, Max: corner.Add(size), Colour: [4]uint8{255, 255, 255, 240}})
	}
}

type tagKey struct {
	seat int
	name string
}

// tag finds or makes a texture, and puts a new one into the frame.
func (s *Scene) tag(f *drawlist.Frame, seat int, name string) *drawlist.Texture {
	key := tagKey{seat, name}
	if s.tags[key] == nil {
		number := strconv.Itoa(seat + 1)
		s.tags[key] = &drawlist.Texture{Name: "tag/" + number + "/" + name, Image: paintTag(number, name, PlayerColour(seat)), Mipmap: true}
		f.Textures = append(f.Textures, s.tags[key])
	}
	return s.tags[key]
}

// paintTag draws a name tag: a slanted plate with the seat's number on the player's colour and the name on a dark
// ground, above a pointer.
func paintTag(number, name string, player mesh.Colour) *image.NRGBA {
	const (
		height  = 52
		badge   = 58
		pointer = 14
		slant   = 0.22
	)
	digit := textimage.Line(number, height)
	words := image.NewAlpha(image.Rectangle{})
	if name != "" {
		words = textimage.Line(strings.ToUpper(name), height*9/10)
	}
	width := badge + words.Rect.Dx() + min(words.Rect.Dx(), 10)
	plate := image.NewNRGBA(image.Rect(0, 0, width, height+pointer))
	tint := geom.V(11, 14, 23)
	white := geom.V(242, 245, 255)
	own := geom.V(float64(player.R), float64(player.G), float64(player.B)).Scale(255)
	for y := range height + pointer {
		for x := range width {
			upright := float64(x) + slant*float64(y-height/2)
			c := own.Lerp(tint, float64(digit.AlphaAt(x-(badge-digit.Rect.Dx())/2, y).A)/255)
			if name != "" {
				c = c.Lerp(tint.Lerp(white, float64(words.AlphaAt(x-badge+2, y-3).A)/255), geom.Clamp(upright-badge+7, 0, 1))
			}
			inside := geom.Clamp(min(upright-7, float64(width-7)-upright, height/2-2-math.Abs(float64(y)+0.5-height/2)), 0, 1)
			if y >= height-2 {
				c = own
				inside = geom.Clamp(float64(height+pointer-2-y)-math.Abs(float64(x-width/2)), 0, 1)
			}
			plate.SetNRGBA(x, y, color.NRGBA{uint8(c.X), uint8(c.Y), uint8(c.Z), uint8(255 * inside)})
		}
	}
	return plate
}
