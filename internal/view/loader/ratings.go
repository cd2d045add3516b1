package loader

import (
	"slices"
	"sync"
	"weak"

	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/model/mesh"
	"gyre/internal/sim/batch"
)

// Ratings rates tops on the workers as screens ask for them, and remembers the results. Use it from the main goroutine.
type Ratings struct {
	pool    *jobs.Pool
	rater   func() (*batch.Rater, error)
	known   map[ratingKey]batch.Ratings
	running []runningRating
}

// A ratingKey is what decides a top's ratings. Its pointers are weak, so that it keeps no discarded model in memory.
type ratingKey struct {
	meshes [parts.Kinds]weak.Pointer[mesh.Mesh]
	typed  [parts.Kinds]weak.Pointer[parts.Part] // the parts whose values are not those of their meshes, or that have none
	seat   parts.Seat
}

type runningRating struct {
	key  ratingKey
	task *jobs.Task[batch.Ratings]
}

const (
	// maxRunning keeps the queue short, so that a top that comes on show never waits behind many that have left it.
	maxRunning = 2
	maxKnown   = 1024
)

func newRatings(catalogue *parts.Catalogue, pool *jobs.Pool) *Ratings {
	rater := sync.OnceValues(func() (*batch.Rater, error) { return batch.NewRater(catalogue) })
	return &Ratings{pool: pool, rater: rater, known: map[ratingKey]batch.Ratings{}}
}

// Of returns a top's ratings if they are known, and otherwise works towards them. Call it in every frame that shows them.
func (r *Ratings) Of(top parts.Top) (ratings batch.Ratings, known bool) {
	return r.ask(top, maxRunning)
}

// Prepare rates a top that may soon be shown, if no other is being rated. Call it after the frame's calls of Of.
func (r *Ratings) Prepare(top parts.Top) { r.ask(top, 1) }

func (r *Ratings) ask(top parts.Top, limit int) (ratings batch.Ratings, known bool) {
	r.collect()
	key := ratingKey{seat: top.Seat}
	for kind, part := range top.Parts {
		key.meshes[kind] = weak.Make(part.Whole)
		if part.Typed || part.Whole == nil {
			key.typed[kind] = weak.Make(part)
		}
	}
	ratings, known = r.known[key]
	if known || len(r.running) >= limit || slices.ContainsFunc(r.running, func(job runningRating) bool { return job.key == key }) {
		return ratings, known
	}
	r.running = append(r.running, runningRating{key, jobs.Start(r.pool, func(jobs.Report) (batch.Ratings, error) {
		rater, err := r.rater()
		if err != nil {
			return batch.Ratings{}, err
		}
		return rater.Rate(top)
	})})
	return ratings, false
}

// collect takes the results of the jobs that have ended.
func (r *Ratings) collect() {
	r.running = slices.DeleteFunc(r.running, func(job runningRating) bool {
		ratings, ended, _ := jobs.Take(&job.task) // only a top that cannot be played fails, and it gets empty bars
		if !ended {
			return false
		}
		if len(r.known) >= maxKnown {
			clear(r.known)
		}
		r.known[job.key] = ratings
		return true
	})
}
