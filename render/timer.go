package render

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// A timer measures the GPU's time on each frame's scene. The answers come some frames later, and are never waited for.
type timer struct {
	queries     [4]uint32
	begun, read int // queries so far
	running     bool
}

func (r *Renderer) makeTimer() {
	for i := range r.timer.queries {
		r.timer.queries[i] = r.create(gl.GenQueries)
	}
}

// startTimer also takes the answers that have come. If the GPU is so far behind that no query is free, the frame goes untimed.
func (r *Renderer) startTimer() {
	t := &r.timer
	for ; t.read < t.begun; t.read++ {
		query := t.queries[t.read%len(t.queries)]
		var ready int32
		gl.GetQueryObjectiv(query, gl.QUERY_RESULT_AVAILABLE, &ready)
		if ready == gl.FALSE {
			break
		}
		var nanoseconds uint64
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &nanoseconds)
		r.stats.SceneTime = time.Duration(nanoseconds)
	}
	if t.begun-t.read < len(t.queries) {
		gl.BeginQuery(gl.TIME_ELAPSED, t.queries[t.begun%len(t.queries)])
		t.begun++
		t.running = true
	}
}

// stopTimer must come before anything is drawn to the window, since a driver may make that wait for the display.
func (r *Renderer) stopTimer() {
	if r.timer.running {
		gl.EndQuery(gl.TIME_ELAPSED)
		r.timer.running = false
	}
}
