// Package jobs is a worker pool whose work is counted and can be cancelled.
package jobs

import (
	"context"
	"sync"
)

// Pool runs jobs in the order given, on a fixed number of goroutines.
type Pool struct {
	mutex        sync.Mutex
	changed      *sync.Cond
	queue        []job // unbounded, so that adding work never blocks a frame
	closed       bool
	lockstep     bool
	added, ended int
	workers      sync.WaitGroup
}

type job struct {
	batch *Batch
	run   func() error
}

// NewPool starts the workers.
func NewPool(workers int) *Pool {
	p := new(Pool)
	p.changed = sync.NewCond(&p.mutex)
	for range max(1, workers) {
		p.workers.Go(p.work)
	}
	return p
}

// NewLockstepPool makes a pool with no workers, for a run that must repeat exactly. Its jobs run only in Step and in a
// Wait, on the goroutine that calls those.
func NewLockstepPool() *Pool {
	p := &Pool{lockstep: true}
	p.changed = sync.NewCond(&p.mutex)
	return p
}

// Lockstep reports whether the pool has no workers. Whoever has a goroutine of their own must then wait for it rather
// than poll it, or the run would not repeat. It is false for a nil pool.
func (p *Pool) Lockstep() bool { return p != nil && p.lockstep }

// Step runs the next job, if there is one.
func (p *Pool) Step() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.queue) > 0 {
		p.runNext()
	}
}

// Close cancels the jobs that have not begun, and waits for the rest. It may be called again.
func (p *Pool) Close() {
	p.mutex.Lock()
	p.closed = true
	p.changed.Broadcast()
	p.mutex.Unlock()
	p.workers.Wait()
}

func (p *Pool) work() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for len(p.queue) > 0 || !p.closed {
		if len(p.queue) == 0 {
			p.changed.Wait()
		} else {
			p.runNext()
		}
	}
}

// runNext needs the mutex and a job in the queue. It lets go of the mutex while the job runs.
func (p *Pool) runNext() {
	next := p.queue[0]
	p.queue[0] = job{} // release the closure for garbage collection
	p.queue = p.queue[1:]
	if p.closed {
		next.batch.fail(context.Canceled)
	}
	if next.batch.err == nil {
		p.mutex.Unlock()
		err := next.run()
		p.mutex.Lock()
		next.batch.fail(err)
	}
	next.batch.done++
	p.ended++
	p.changed.Broadcast()
}

// Counts returns how many jobs have been added since the pool was made, and how many of those have ended.
func (p *Pool) Counts() (added, ended int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.added, p.ended
}

// A Batch is a group of jobs that is waited for and cancelled together. The first error from any of them cancels
// those that have not begun.
type Batch struct {
	pool        *Pool
	done, total int
	err         error
}

// NewBatch makes an empty batch.
func (p *Pool) NewBatch() *Batch { return &Batch{pool: p} }

// Go adds a job. A job may add more.
func (b *Batch) Go(run func() error) {
	b.pool.mutex.Lock()
	defer b.pool.mutex.Unlock()
	if b.pool.closed {
		b.fail(context.Canceled)
		return
	}
	b.total++
	b.pool.added++
	b.pool.queue = append(b.pool.queue, job{b, run})
	b.pool.changed.Broadcast()
}

func (b *Batch) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Cancel skips the jobs that have not begun.
func (b *Batch) Cancel() {
	b.pool.mutex.Lock()
	defer b.pool.mutex.Unlock()
	b.fail(context.Canceled)
}

// Progress returns the batch's counts and first error without blocking. Once done equals total, it is safe to read
// whatever the jobs wrote.
func (b *Batch) Progress() (done, total int, err error) {
	b.pool.mutex.Lock()
	defer b.pool.mutex.Unlock()
	return b.done, b.total, b.err
}

// Wait returns the first error once every job has ended.
func (b *Batch) Wait() error {
	b.pool.mutex.Lock()
	defer b.pool.mutex.Unlock()
	for b.done < b.total {
		if b.pool.lockstep {
			b.pool.runNext()
		} else {
			b.pool.changed.Wait()
		}
	}
	return b.err
}
