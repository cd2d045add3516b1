package jobs

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"gyre/internal/testing/check"
)

func TestEveryJobRunsOnceAndIsCounted(t *testing.T) {
	pool := NewPool(4)
	defer pool.Close()
	var ran atomic.Int32
	batch := pool.NewBatch()
	for range 100 {
		batch.Go(func() error {
			batch.Go(func() error { ran.Add(1); return nil })
			return nil
		})
	}
	check.OK(t, batch.Wait())
	done, total, _ := batch.Progress()
	check.Equal(t, "run, done and total", [...]int{int(ran.Load()), done, total}, [...]int{100, 200, 200})
}

func TestAnErrorOrACancelSkipsTheRestOfItsOwnBatch(t *testing.T) {
	pool := NewPool(1)
	broken := errors.New("broken")
	defer pool.Close()
	failing := pool.NewBatch()
	cancelled := pool.NewBatch()
	sound := pool.NewBatch()
	gate := make(chan struct{})
	ran := ""
	failing.Go(func() error { <-gate; return broken })
	for name, batch := range map[string]*Batch{"failing": failing, "cancelled": cancelled, "sound": sound} {
		batch.Go(func() error { ran += name; return nil })
	}
	cancelled.Cancel()
	close(gate)
	check.Equal(t, "errors", [...]error{failing.Wait(), cancelled.Wait(), sound.Wait()}, [...]error{broken, context.Canceled, nil})
	check.Equal(t, "what ran", ran, "sound")
}

func TestAClosedPoolRefusesWork(t *testing.T) {
	pool := NewPool(1)
	pool.Close()
	batch := pool.NewBatch()
	batch.Go(func() error { return nil })
	check.Equal(t, "error", batch.Wait(), context.Canceled)
}

func TestALockstepPoolRunsJobsInOrderAndOnlyWhenAsked(t *testing.T) {
	pool := NewLockstepPool()
	defer pool.Close()
	ran := ""
	start := func(name string) *Task[string] {
		return Start(pool, func(Report) (string, error) {
			ran += name
			return name, nil
		})
	}
	start("a")
	start("b")
	third := start("c")
	start("d")
	check.Equal(t, "at first", ran, "")
	pool.Step()
	check.Equal(t, "after a step", ran, "a")
	third.Wait()
	check.Equal(t, "after waiting for the third", ran, "abc")
}
