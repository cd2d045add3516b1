package render

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// A driver lets a program run three or more frames ahead of the display, and each is a frame by which the player sees
// "Go" late. A fence at the start of a frame follows the swap of the one before. Waiting for it once the frame has been
// submitted leaves one frame in the queue, which is enough to keep the GPU busy.

// maxFenceWait is longer than any frame. It keeps a GPU that has hung from hanging the game, which can then still save.
const maxFenceWait = 2 * time.Second

// A fence is a place in the GPU's queue of commands.
type fence uintptr

func placeFence() fence { return fence(gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)) }

// await returns once the GPU has passed the fence, and deletes it.
func (f fence) await() {
	gl.ClientWaitSync(uintptr(f), gl.SYNC_FLUSH_COMMANDS_BIT, uint64(maxFenceWait.Nanoseconds()))
	gl.DeleteSync(uintptr(f))
}
