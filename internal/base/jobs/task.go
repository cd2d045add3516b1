package jobs

import "context"

// A Report is the progress callback of a long job, which calls it with the share done, from 0 to 1. If it returns
// an error the job has been cancelled, and must stop and return that error.
type Report func(share float64) error

// Silent is a Report that ignores progress and never cancels.
func Silent(float64) error { return nil }

// Stage returns the Report for one stage of a job. The stage's own 0 to 1 is mapped onto from to to of the whole.
func (r Report) Stage(from, to float64) Report {
	return func(share float64) error { return r(from + float64(share*(to-from))) }
}

// A Task is a single job with a result, a progress figure and cancellation.
type Task[T any] struct {
	batch  *Batch
	share  float64 // guarded by the pool's mutex
	result T
}

// Start queues a task.
func Start[T any](pool *Pool, run func(Report) (T, error)) *Task[T] {
	t := &Task[T]{batch: pool.NewBatch()}
	t.batch.Go(func() (err error) {
		t.result, err = run(func(share float64) error {
			pool.mutex.Lock()
			defer pool.mutex.Unlock()
			t.share = share
			if pool.closed {
				return context.Canceled
			}
			return t.batch.err
		})
		return err
	})
	return t
}

// Cancel makes the task stop the next time that it reports progress. It does nothing to a nil task.
func (t *Task[T]) Cancel() {
	if t != nil {
		t.batch.Cancel()
	}
}

// Wait blocks until the task has ended. Take then gives its result.
func (t *Task[T]) Wait() { _ = t.batch.Wait() }

// Share returns the progress that the task last reported, from 0 to 1. A nil task counts as complete.
func (t *Task[T]) Share() float64 {
	if t == nil {
		return 1
	}
	t.batch.pool.mutex.Lock()
	defer t.batch.pool.mutex.Unlock()
	return t.share
}

// Take polls a task without blocking. Once the task has ended, it returns the result and sets the caller's pointer
// to nil, so that each result is delivered only once.
func Take[T any](task **Task[T]) (result T, ended bool, err error) {
	if *task == nil {
		return result, false, nil
	}
	done, total, err := (*task).batch.Progress()
	if done < total {
		return result, false, nil
	}
	result, *task = (*task).result, nil
	return result, true, err
}
