package frames

import (
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"gyre/internal/app"
	"gyre/internal/drawlist"
	"gyre/internal/testing/check"
)

// Mesa rasterises on threads of its own, so with no swap between them it queues frames as a GPU's driver does.
func TestAFrameIsNotOverUntilTheOneBeforeHasBeenRendered(t *testing.T) {
	r := open(t, app.Options{})
	r.Frame()
	check.Equal(t, "Home has a scene", len(r.Last.Solids) > 0, true)
	for range 2 {
		r.Renderer.Draw(r.Last)
		rendered := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
		r.Renderer.Draw(&drawlist.Frame{Width: r.Last.Width, Height: r.Last.Height})
		check.Equal(t, "the first is rendered", gl.ClientWaitSync(rendered, 0, 0), gl.ALREADY_SIGNALED)
		gl.DeleteSync(rendered)
	}
}
