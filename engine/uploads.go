package engine

import (
	"sync"
	"time"
)

// UploadQueue carries meshes and textures from the workers to the main
// goroutine, which alone may give them to the GPU. The zero value is ready.
type UploadQueue struct {
	mutex   sync.Mutex
	waiting []Upload
	done    int
}

// Add queues an upload. Any goroutine may call it.
func (q *UploadQueue) Add(upload Upload) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.waiting = append(q.waiting, upload)
}

// Progress counts the uploads that have been made, and those that wait.
func (q *UploadQueue) Progress() (done, waiting int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.done, len(q.waiting)
}

// drain uploads until the budget is spent, and always at least one.
func (q *UploadQueue) drain(renderer Renderer, budget time.Duration) {
	for start := time.Now(); ; {
		upload, ok := q.take()
		if !ok {
			return
		}
		renderer.Upload(upload)
		if time.Since(start) >= budget {
			return
		}
	}
}

func (q *UploadQueue) take() (upload Upload, ok bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) == 0 {
		return upload, false
	}
	upload = q.waiting[0]
	q.waiting[0] = Upload{}
	q.waiting = q.waiting[1:]
	q.done++
	return upload, true
}
