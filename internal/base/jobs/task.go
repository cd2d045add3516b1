package jobs

import "context"

// Report is how a long job says how far it is, from 0 to 1. The job must stop at its error.
type Report func(share float64) error

// Silent is the report of a job that nobody watches or stops.
func Silent(float64) error { return nil }

// Stage is the report of a part of the job, which spans from one share to another.
func (r Report) Stage(from, to float64) Report {
	return func(share float64) error { return r(from + float64(share*(to-from))) }
}

// Task is one job with a result. It can be watched, and stopped part way.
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

// Cancel stops the task at its next report. A nil task is left alone.
func (t *Task[T]) Cancel() {
	if t != nil {
		t.batch.Cancel()
	}
}

// Share is what the task last reported. A nil task has ended.
func (t *Task[T]) Share() float64 {
	if t == nil {
		return 1
	}
	t.batch.pool.mutex.Lock()
	defer t.batch.pool.mutex.Unlock()
	return t.share
}

// Take does not wait. Once the task has ended it gives the outcome and clears
// the caller's pointer, so that each outcome is taken once.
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
