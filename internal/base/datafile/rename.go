package datafile

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// renamePatience is how long Rename keeps trying, which is as long as Go's own tools do.
const renamePatience = 2 * time.Second

// Rename is os.Rename that waits for a file to be let go. Windows refuses to move a file, or to replace one, while a
// virus scanner, an indexer or a sync client has it open, and those open every new file.
func Rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return retryWhileHeld(func() error { return os.Rename(from, to) }, time.Sleep)
}

// The errors that Windows gives for a file that another program has open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

func retryWhileHeld(action func() error, sleep func(time.Duration)) error {
	const longestPause = 100 * time.Millisecond
	pause := time.Millisecond
	for waited := time.Duration(0); ; pause = min(2*pause, longestPause) {
		err := action()
		held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if !held || waited >= renamePatience {
			return err
		}
		sleep(pause)
		waited += pause
	}
}
