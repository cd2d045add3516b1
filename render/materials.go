package render

import "github.com/go-gl/gl/v4.1-core/gl"

// A material is a way of shading. Each preset has its own program for it.
type material int

const (
	solidMaterial   material = iota // a top at rest, and other things of turned metal and plastic
	sceneryMaterial                 // a stadium's fittings
	blurMaterial                    // a top at speed
	mirrorMaterial                  // its mirror image
	glassMaterial
	floorMaterial
	builtMaterial
	bareMaterial // for what is built and has no texture
	distantMaterial
	crowdMaterial
	overlayMaterial
	spriteMaterial
	shadowMaterial
	canvasMaterial
	markMaterial
	bloomMaterial
	presentMaterial // for a scene that was multisampled
	smoothMaterial  // for one that was not
	uiMaterial

	materials
)

// A recipe is the source of a material's program.
type recipe struct {
	vertex, fragment string
	variant          string // a name that is defined for both, if any
	library          string // a file that goes in front of both, after common.glsl, if any
}

// recipes returns the source of each material under a preset. Those that it has no use for are empty.
func (p preset) recipes() [materials]recipe {
	all := [materials]recipe{
		solidMaterial:   {vertex: "solid.vert", fragment: "solid.frag"},
		sceneryMaterial: {vertex: "solid.vert", fragment: "solid.frag", variant: "SCENERY"},
		blurMaterial:    {vertex: "solid.vert", fragment: "blur.frag"},
		mirrorMaterial:  {vertex: "solid.vert", fragment: "blur.frag"},
		glassMaterial:   {vertex: "glass.vert", fragment: "colour.frag"},
		floorMaterial:   {vertex: "floor.vert", fragment: "floor.frag", library: "floor.glsl"},
		builtMaterial:   {vertex: "set.vert", fragment: "set.frag", variant: "BUILT", library: "venue.glsl"},
		bareMaterial:    {vertex: "set.vert", fragment: "set.frag", variant: "BARE", library: "venue.glsl"},
		distantMaterial: {vertex: "set.vert", fragment: "set.frag", library: "venue.glsl"},
		crowdMaterial:   {vertex: "crowd.vert", fragment: "crowd.frag", library: "venue.glsl"},
		overlayMaterial: {vertex: "set.vert", fragment: "set.frag", variant: "OVERLAY", library: "venue.glsl"},
		spriteMaterial:  {vertex: "sprite.vert", fragment: "sprite.frag"},
		shadowMaterial:  {vertex: "shadow.vert", fragment: "shadow.frag"},
		canvasMaterial:  {vertex: "screen.vert", fragment: "canvas.frag"},
		markMaterial:    {vertex: "mark.vert", fragment: "mark.frag"},
		bloomMaterial:   {vertex: "screen.vert", fragment: "bloom.frag"},
		presentMaterial: {vertex: "screen.vert", fragment: "present.frag"},
		smoothMaterial:  {vertex: "screen.vert", fragment: "present.frag", variant: "SMOOTH_EDGES"},
		uiMaterial:      {vertex: "ui.vert", fragment: "ui.frag"},
	}
	if p.coarse {
		all[sceneryMaterial] = recipe{vertex: "coarse.vert", fragment: "colour.frag"}
		all[mirrorMaterial] = recipe{vertex: "mirror.vert", fragment: "colour.frag"}
	}
	if p.shadowSize == 0 {
		all[shadowMaterial] = recipe{}
	}
	if !p.hdr {
		all[bloomMaterial] = recipe{}
		all[smoothMaterial] = recipe{vertex: "sprite.vert", fragment: "edges.frag"}
	}
	if p.samples == 1 {
		all[presentMaterial] = recipe{}
	}
	return all
}

// use makes a material's program the current one, and returns it.
func (r *Renderer) use(m material) *program {
	p := &r.programs[m]
	gl.UseProgram(p.name)
	return p
}
