// Package shutdown tells the game when the system wants it to end, in time for it to save.
package shutdown

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Notify returns a channel that is closed on Ctrl+C, a request to terminate or a log-out. A second signal kills the
// program. Call done once everything is saved, since Windows is kept waiting until then. An error means that a log-out
// will go unnoticed; the other results hold even so.
func Notify() (requested <-chan struct{}, done func(), err error) {
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(stopped, stop)
	saved := make(chan struct{})
	err = onLogOut(func() {
		stop()
		<-saved
	})
	done = func() {
		stop()
		close(saved)
	}
	return stopped.Done(), done, err
}
