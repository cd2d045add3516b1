package link

import "time"

// Pipe returns the two ends of a link within one program, such as a host's to their own room.
// Both must be used from the same goroutine.
func Pipe() (a, b Link) {
	var ends [2]pipeEnd
	ends[0].other = &ends[1]
	ends[1].other = &ends[0]
	return &ends[0], &ends[1]
}

type pipeEnd struct {
	other               *pipeEnd
	messages, datagrams [][]byte // waiting to be read at this end
	err                 error
}

func (p *pipeEnd) Send(message []byte) {
	if p.err == nil {
		p.other.messages = append(p.other.messages, message)
	}
}

func (p *pipeEnd) SendDatagram(packet []byte) {
	if p.err == nil {
		p.other.datagrams = append(p.other.datagrams, packet)
	}
}

func (p *pipeEnd) Receive() ([]byte, bool)         { return pop(&p.messages) }
func (p *pipeEnd) ReceiveDatagram() ([]byte, bool) { return pop(&p.datagrams) }
func (p *pipeEnd) RTT() time.Duration              { return 0 }
func (p *pipeEnd) Err() error                      { return p.err }

func (p *pipeEnd) Close() {
	p.err = ErrClosed
	p.other.err = ErrClosed
}

func pop(queue *[][]byte) (first []byte, ok bool) {
	if len(*queue) == 0 {
		return nil, false
	}
	first = (*queue)[0]
	*queue = (*queue)[1:]
	return first, true
}
