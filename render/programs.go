package render

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/drawlist"
	"gyre/internal/model/mesh"
)

// The texture unit of each sampler.
const (
	pictureUnit = iota
	environmentUnit
	shadowUnit
	bloomUnit
)

// program is a linked pair of shaders. A uniform that it lacks is at -1, which GL ignores.
type program struct {
	name                   uint32
	transform, glow, level int32
}

type programs struct {
	solid, scenery, blur, glass, shadow, sprite, bloom, present, ui program
}

func (r *Renderer) compile(quality preset) (all programs, err error) {
	common, err := fs.ReadFile(r.shaders, "common.glsl")
	if err != nil {
		return all, err
	}
	flag := map[bool]int{true: 1}
	defines := fmt.Sprintf("#define HDR %d\n#define SMOOTH_EDGES %d\n#define SHADOW_TAPS %d\n"+
		"#define ENVIRONMENT_RANGE %d.0\n#define MAX_EMISSION %d.0\n#define BLUR_LEVELS %d.0\n",
		flag[quality.hdr], flag[quality.samples == 1], quality.shadowTaps, drawlist.EnvironmentRange, mesh.MaxEmission, drawlist.BlurLevels)
	build := func(vertex, fragment, variant string) program {
		p, failure := link(r.shaders, "#version 410 core\n#define "+variant+"\n"+defines+string(common)+"#line 1\n", vertex, fragment)
		err = errors.Join(err, failure)
		r.stats.Objects++
		return p
	}
	all = programs{
		solid: build("solid.vert", "solid.frag", "PLAIN"), blur: build("solid.vert", "blur.frag", "PLAIN"),
		glass: build("glass.vert", "glass.frag", "PLAIN"), sprite: build("sprite.vert", "sprite.frag", "PLAIN"),
		present: build("screen.vert", "present.frag", "PLAIN"), ui: build("ui.vert", "ui.frag", "PLAIN"),
	}
	if quality.shadowSize > 0 {
		all.scenery = build("solid.vert", "solid.frag", "SCENERY")
		all.shadow = build("shadow.vert", "shadow.frag", "PLAIN")
	} else {
		all.scenery = build("solid.vert", "coarse.frag", "COARSE")
	}
	if quality.hdr {
		all.bloom = build("screen.vert", "bloom.frag", "PLAIN")
	}
	return all, err
}

func (r *Renderer) dropPrograms(all programs) {
	for _, p := range [...]program{all.solid, all.scenery, all.blur, all.glass, all.shadow, all.sprite, all.bloom, all.present, all.ui} {
		r.destroy(func(_ int32, name *uint32) { gl.DeleteProgram(*name) }, p.name)
	}
}

// link compiles and links a program. Even with an error it returns the program's GL name, so that the caller can
// delete it.
func link(files fs.FS, preamble, vertex, fragment string) (program, error) {
	name := gl.CreateProgram()
	for kind, file := range map[uint32]string{gl.VERTEX_SHADER: vertex, gl.FRAGMENT_SHADER: fragment} {
		source, err := fs.ReadFile(files, file)
		if err != nil {
			return program{name: name}, err
		}
		shader := gl.CreateShader(kind)
		text, free := gl.Strs(preamble + string(source) + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		if err := infoLogError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); err != nil {
			return program{name: name}, fmt.Errorf("shader %s: %w", file, err)
		}
		gl.AttachShader(name, shader)
		gl.DeleteShader(shader) // it lives as long as the program
	}
	gl.LinkProgram(name)
	if err := infoLogError(name, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return program{name: name}, fmt.Errorf("shaders %s and %s: %w", vertex, fragment, err)
	}
	locate := func(uniform string) int32 { return gl.GetUniformLocation(name, gl.Str(uniform+"\x00")) }
	gl.UseProgram(name)
	for sampler, unit := range map[string]int32{"picture": pictureUnit, "environment": environmentUnit, "shadowMap": shadowUnit, "bloom": bloomUnit} {
		gl.Uniform1i(locate(sampler), unit)
	}
	if block := gl.GetUniformBlockIndex(name, gl.Str("View\x00")); block != gl.INVALID_INDEX {
		gl.UniformBlockBinding(name, block, 0)
	}
	return program{name, locate("transform"), locate("glow"), locate("level")}, nil
}

// infoLogError returns the driver's info log as an error, if a shader's or a program's status is false.
func infoLogError(name, status uint32, get func(uint32, uint32, *int32), read func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	get(name, status, &ok)
	if ok == gl.TRUE {
		return nil
	}
	text := make([]byte, 4096)
	read(name, int32(len(text)), &length, &text[0])
	return errors.New(strings.TrimSpace(string(text[:length])))
}
