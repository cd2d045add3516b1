package scene

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/internal/base/geom"
	"gyre/internal/content/parts"
	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/moment"
	"gyre/internal/view/director"
	"gyre/internal/view/systemfont"
	"gyre/internal/view/textimage"
)

// tagSeconds is how long into a battle a tag shows the name. After that it
// keeps only the number and the role's mark, to leave the fight clear.
const tagSeconds = 2.5

// tagHeight is in pixels, on a screen 720 high.
const tagHeight = 25

// braceCall is the word on the tag of a top that a plate has caught.
const braceCall = "Brace!"

// callSeconds is how long, in game time, a tag says what has just happened to its top.
const callSeconds = 0.8

// calls returns the word for each kind of event that a tag announces.
func calls() [moment.EventKinds]string {
	return [moment.EventKinds]string{
		moment.Feint: "Feint", moment.Drained: "Drained", moment.Blocked: "Blocked", moment.Parried: "Parried", moment.Missed: "Missed",
		moment.RailRun: "Rail", moment.PlateFired: "Saved",
	}
}

// freeTags frees the tags of earlier matches.
func (s *Scene) freeTags(f *drawlist.Frame, now *moment.Moment) {
	for key, texture := range s.tags {
		if key.seat >= len(s.tops) || key.letters != s.Fallback.Version() || !s.tops[key.seat].mayShow(key.name, &now.Tops[key.seat]) {
			f.Retired = append(f.Retired, texture.Name)
			delete(s.tags, key)
		}
	}
}

// DrawTags labels each top that is still spinning, and under arcade rules adds its gauges. Call it after Draw.
func (s *Scene) DrawTags(f *drawlist.Frame, now *moment.Moment) {
	if kind := s.Camera.Take.Shot.Kind; kind == director.CloseUp || s.Camera.Mode == Automatic && (kind == director.Launch || kind == director.Victor) {
		return
	}
	scale := float32(f.Height) / 720 * float32(math.Sqrt(max(1, s.Camera.Menus))) // tags grow less than the rest, since they lie on the fight
	var room [moment.MaxTops]box
	taken := room[:0]
	for seat := range s.tops {
		a := &s.tops[seat]
		top := &now.Tops[seat]
		if top.Finish != moment.Spinning {
			continue
		}
		x, y, seen := s.Camera.Project(s.tagAnchor(a, top, 1))
		if !seen {
			continue
		}
		texture := s.tag(f, seat, a.tagWord(top, len(s.tops)))
		size := mgl32.Vec2{tagHeight * float32(texture.Image.Rect.Dx()) / float32(texture.Image.Rect.Dy()), tagHeight}.Mul(scale)
		if top.Rescue == moment.Caught {
			size = size.Mul(1.8)
		}
		// In a melee only the people's tops, which are the marked ones, show their moves' charges.
		metered := now.Arcade && now.Phase == moment.Battle && top.Signature != parts.NoSignature
		charged := metered && (len(s.tops) <= 2 || a.Mark != "")
		whole := size
		if charged {
			whole = mgl32.Vec2{max(size[0], gaugeWidth*scale), size[1] + iconSize*scale}
		} else if metered {
			whole = mgl32.Vec2{max(size[0], meterWidth*scale), size[1] + meterHeight*scale}
		}
		if a.tagBelow > 0 {
			_, y, _ = s.Camera.Project(s.tagAnchor(a, top, -1))
			y += float64(whole[1])
		}
		foot := placeTag(mgl32.Vec2{float32(x), float32(y)}, whole, taken)
		taken = append(taken, boxOn(foot, whole))
		tag := boxOn(foot, size)
		f.Labels = append(f.Labels, drawlist.Label{Texture: texture.Name, Min: tag.min, Max: tag.max, Colour: [4]uint8{255, 255, 255, 240}})

		g := gauge{f, mgl32.Vec2{foot[0], tag.min[1]}, scale}
		if metered {
			s.drawMeter(g, top)
		}
		if charged {
			drawCharge(g, -gaugeWidth/2, dashTexture, float64(top.DashCharge), PlayerColour(seat))
			drawCharge(g, meterWidth/2, braceTexture, float64(top.BraceCharge), PlayerColour(seat))
		}
	}
}

// tagAnchor returns the point just off a top's far edge for a side of 1, or off its near edge for -1. Before the
// launch, the first is above the launcher.
func (s *Scene) tagAnchor(a *topView, top *moment.Top, side float64) vec {
	up := s.Camera.up
	lift := (a.Look.radius+0.006)*up.Flat().Len() + 0.4*a.Look.high*up.Y + launcherHeight*max(0, 1-a.released/launcherExit)
	return top.Position.Plus(side*lift, up)
}

// moveTags puts a tag under its top while another top is just behind, where the tag would hide it.
func (s *Scene) moveTags(now *moment.Moment, elapsed float64) {
	const (
		clearance = 0.03 // m round a top, for the size of a tag
		linger    = 0.7  // s, so that a tag does not hop at every bounce
	)
	for i := range s.tops {
		a := &s.tops[i]
		a.tagBelow = max(0, a.tagBelow-elapsed)
		for j := range s.tops {
			apart := now.Tops[j].Position.Sub(now.Tops[i].Position)
			reach := s.tops[j].Look.radius + clearance
			behind := apart.Dot(s.Camera.up)
			if now.Phase == moment.Battle && now.Tops[j].Finish == moment.Spinning &&
				behind > 0.4*a.Look.radius && behind < reach+0.3*a.Look.radius && math.Abs(apart.Dot(s.Camera.right)) < reach-0.01 {
				a.tagBelow = linger
			}
		}
	}
}

// tagWord returns what a top's tag says beside its number.
func (a *topView) tagWord(top *moment.Top, tops int) string {
	switch {
	case top.Rescue == moment.Caught:
		return braceCall
	case a.callLeft > 0 && top.Stage != moment.Deploying && (tops <= 2 || a.Mark != ""):
		return a.call
	case top.Stage == moment.Deploying || top.Stage == moment.Deployed:
		return top.Signature.String()
	case a.released < tagSeconds && tops <= 2: // in a melee the names would hide the fight
		return a.Name
	}
	return a.Mark
}

func (a *topView) mayShow(word string, top *moment.Top) bool {
	words := calls()
	return word == a.Mark || word == a.Name || word == braceCall || word == top.Signature.String() || slices.Contains(words[:], word)
}

// A box is a rectangle of the screen, in pixels.
type box struct{ min, max mgl32.Vec2 }

// boxOn returns the box whose bottom edge has its middle at foot.
func boxOn(foot, size mgl32.Vec2) box {
	return box{mgl32.Vec2{foot[0] - size[0]/2, foot[1] - size[1]}, mgl32.Vec2{foot[0] + size[0]/2, foot[1]}}
}

// placeTag returns where the foot of a tag goes: at its top, or stepped up over the tags that are in the way.
func placeTag(foot, size mgl32.Vec2, taken []box) mgl32.Vec2 {
	for range taken {
		for _, other := range taken {
			if own := boxOn(foot, size); own.min[0] < other.max[0] && own.max[0] > other.min[0] && own.min[1] < other.max[1] && own.max[1] > other.min[1] {
				foot[1] = other.min[1]
			}
		}
	}
	return foot
}

type tagKey struct {
	seat    int
	name    string
	letters int // the version of the fallback font that it was painted with
}

// tag finds or makes a texture, and puts a new one into the frame.
func (s *Scene) tag(f *drawlist.Frame, seat int, name string) *drawlist.Texture {
	key := tagKey{seat, name, s.Fallback.Version()}
	if s.tags[key] == nil {
		number := strconv.Itoa(seat + 1)
		capitals := strings.ToUpper(name)
		s.Fallback.Want(capitals)
		picture := paintTag(number, capitals, PlayerColour(seat), s.Fallback.TTF(systemfont.BlackItalic))
		s.tags[key] = &drawlist.Texture{Name: fmt.Sprintf("tag/%s/%d/%s", number, key.letters, name), Image: picture, Mipmap: true}
		f.Textures = append(f.Textures, s.tags[key])
	}
	return s.tags[key]
}

// paintTag draws a name tag: a slanted plate with the seat's number on the player's colour and the name on a dark
// ground.
func paintTag(number, name string, player mesh.Colour, fallback []byte) *image.NRGBA {
	const (
		height = 52
		badge  = 58
		slant  = 0.22
	)
	digit := textimage.Line(number, height, nil)
	words := image.NewAlpha(image.Rectangle{})
	if name != "" {
		words = textimage.Line(name, height*9/10, fallback)
	}
	width := badge + words.Rect.Dx() + min(words.Rect.Dx(), 10)
	plate := image.NewNRGBA(image.Rect(0, 0, width, height))
	tint := geom.V(11, 14, 23)
	white := geom.V(242, 245, 255)
	own := geom.V(float64(player.R), float64(player.G), float64(player.B)).Scale(255)
	for y := range height {
		for x := range width {
			upright := float64(x) + slant*float64(y-height/2)
			c := own.Lerp(tint, float64(digit.AlphaAt(x-(badge-digit.Rect.Dx())/2, y).A)/255)
			if name != "" {
				c = c.Lerp(tint.Lerp(white, float64(words.AlphaAt(x-badge+2, y-3).A)/255), geom.Clamp(upright-badge+7, 0, 1))
			}
			inside := geom.Clamp(min(upright-7, float64(width-7)-upright, height/2-2-math.Abs(float64(y)+0.5-height/2)), 0, 1)
			plate.SetNRGBA(x, y, color.NRGBA{uint8(c.X), uint8(c.Y), uint8(c.Z), uint8(255 * inside)})
		}
	}
	return plate
}
