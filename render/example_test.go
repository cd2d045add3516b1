package render_test

import (
	"fmt"
	"log"
	"log/slog"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"

	"gyre/render"
	"gyre/shaders"
)

// This example draws one triangle. It has no checked output, because it needs a window.
func Example() {
	// Make an OpenGL 4.1 core context current on this thread first, for instance with GLFW.
	runtime.LockOSThread()
	onContextThread := func() bool { return true }
	renderer, err := render.New(shaders.FS(), render.Automatic, onContextThread, slog.Default())
	if err != nil {
		log.Fatal(err)
	}

	triangle := newTriangle()
	renderer.Upload(render.Upload{Mesh: triangle, Shaded: triangle.Shade()})

	eye := mgl32.Vec3{0, 0.1, 0.1}
	lens := mgl32.Perspective(0.6, 1280.0/720, 0.02, 4)
	var frame render.Frame
	frame.Reset(1280, 720)
	frame.View = render.View{Eye: eye, Projection: lens.Mul4(mgl32.LookAtV(eye, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0})), Stage: 0.2}
	frame.Solids = append(frame.Solids, render.Solid{Mesh: triangle, Group: render.AllGroups, Transform: mgl32.Ident4(), Opacity: 1})
	renderer.Draw(&frame) // then swap the window's buffers
}

// An Upload is plain data, so a worker goroutine can prepare it and leave only the GL calls to the main thread.
func ExampleUpload() {
	triangle := newTriangle()
	upload := render.Upload{Mesh: triangle, Shaded: triangle.Shade()}
	fmt.Println("vertices:", len(upload.Shaded.Vertices))
	fmt.Println("draw calls:", len(upload.Shaded.Runs))
	// Output:
	// vertices: 3
	// draw calls: 1
}

// newTriangle returns an orange triangle that lies flat and faces up. Lengths are in metres.
func newTriangle() *render.Mesh {
	return &render.Mesh{
		Points:    []render.Point{{X: -0.02}, {X: 0.02}, {Z: -0.03}},
		Faces:     []render.Face{{Corners: [3]int32{0, 1, 2}}},
		Materials: []render.Material{{Colour: render.Colour{R: 1, G: 0.5}, Roughness: 0.5}},
	}
}
