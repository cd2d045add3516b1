package render

import (
	"cmp"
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
	overlayUnit
)

// program is a linked pair of shaders. A uniform that it lacks is at -1, which GL ignores.
type program struct {
	name                   uint32
	transform, glow, level int32
	placing, dye, paint    int32
}

// programs is a preset's program for each material.
type programs [materials]program

// compile builds a preset's programs. If any fails, it deletes them all.
func (r *Renderer) compile(quality preset) (*programs, error) {
	common, err := fs.ReadFile(r.shaders, "common.glsl")
	if err != nil {
		return nil, err
	}
	flag := map[bool]int{true: 1}
	defines := fmt.Sprintf("#define HDR %d\n#define PER_PIXEL %d\n#define SHADOW_TAPS %d\n#define MAX_LIGHTS %d\n",
		flag[quality.hdr], flag[!quality.coarse], quality.shadowTaps, drawlist.MaxLights)
	defines += fmt.Sprintf("#define ENVIRONMENT_RANGE %d.0\n#define MAX_EMISSION %d.0\n#define MAX_RADIANCE %d.0\n#define BLUR_LEVELS %d.0\n",
		drawlist.EnvironmentRange, mesh.MaxEmission, drawlist.MaxRadiance, drawlist.BlurLevels)
	defines += fmt.Sprintf("#define BLUR_ROWS %d.0\n#define EMBLEM_ROW %f\n", drawlist.BlurRows, float64(drawlist.EmblemRow)/drawlist.BlurRows)
	defines += fmt.Sprintf("#define COARSE_MIRROR %g\n", coarseMirror)
	all := new(programs)
	for m, source := range quality.recipes() {
		if source == (recipe{}) {
			continue
		}
		preamble := "#version 410 core\n#define " + cmp.Or(source.variant, "PLAIN") + "\n" + defines + string(common)
		if source.library != "" {
			library, failure := fs.ReadFile(r.shaders, source.library)
			err = errors.Join(err, failure)
			preamble += string(library)
		}
		var failure error
		all[m], failure = link(r.shaders, preamble+"#line 1\n", source.vertex, source.fragment)
		err = errors.Join(err, failure)
		r.stats.Objects++
	}
	if err == nil {
		return all, nil
	}
	for _, p := range all {
		r.destroy(func(_ int32, name *uint32) { gl.DeleteProgram(*name) }, p.name)
	}
	return nil, err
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
	samplers := map[string]int32{"picture": pictureUnit, "environment": environmentUnit, "shadowMap": shadowUnit, "bloom": bloomUnit, "overlay": overlayUnit}
	for sampler, unit := range samplers {
		gl.Uniform1i(locate(sampler), unit)
	}
	if block := gl.GetUniformBlockIndex(name, gl.Str("View\x00")); block != gl.INVALID_INDEX {
		gl.UniformBlockBinding(name, block, 0)
	}
	return program{
		name: name, transform: locate("transform"), glow: locate("glow"), level: locate("level"),
		placing: locate("placing"), dye: locate("dye"), paint: locate("paint"),
	}, nil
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
