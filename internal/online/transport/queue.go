package transport

import "sync"

// maxQueued is the most bytes that may wait in each direction of a link. It is twice what a late joiner is sent.
const maxQueued = 12 << 20

// cost is what a message counts for against a limit, in bytes. An empty one still takes memory and time.
func cost(size int) int { return size + 128 }

// A queue holds messages in bounded memory, between one goroutine and another.
type queue struct {
	mutex    sync.Mutex
	messages [][]byte
	bytes    int
}

// push reports whether the message fitted.
func (q *queue) push(message []byte) bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.bytes+cost(len(message)) > maxQueued {
		return false
	}
	q.bytes += cost(len(message))
	q.messages = append(q.messages, message)
	return true
}

func (q *queue) pop() (message []byte, ok bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.messages) == 0 {
		return nil, false
	}
	message = q.messages[0]
	q.messages[0] = nil
	q.messages = q.messages[1:]
	q.bytes -= cost(len(message))
	return message, true
}

// displace sends on a channel, and drops the oldest value if it is full. The caller must be its only sender.
func displace(channel chan []byte, value []byte) {
	for !offer(channel, value) {
		poll(channel)
	}
}
