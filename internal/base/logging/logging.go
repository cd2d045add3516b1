// Package logging is the message log: a slog handler that writes a file and
// remembers the latest lines for the debug overlay.
package logging

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// FileName is the name of the log file in the data folder. The previous run's log is kept as FileName+".old".
const FileName = "gyre.log"

// maxRecent is how many of the latest lines stay in memory.
const maxRecent = 12

// Line is a message with its attributes.
type Line struct {
	Level slog.Level
	Text  string
}

// A Log is an open message log. It is safe for concurrent use.
type Log struct {
	mutex  sync.Mutex
	file   io.WriteCloser // nil if none could be made
	recent []Line
}

// Open starts a log file in the folder. If the file cannot be made, it returns the error together with a usable
// log that only keeps recent lines in memory.
func Open(folder string) (*Log, error) {
	path := filepath.Join(folder, FileName)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return new(Log), err
	}
	if err := os.Rename(path, path+".old"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return new(Log), err
	}
	file, err := os.Create(path)
	if err != nil {
		return new(Log), err
	}
	return &Log{file: file}, nil
}

// Close closes the file.
func (l *Log) Close() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	file := l.file
	l.file = nil
	if file == nil {
		return nil
	}
	return file.Close()
}

// Logger returns a logger that writes messages of the info level and above to this log.
func (l *Log) Logger() *slog.Logger { return slog.New(handler{messages: l}) }

// Recent returns a copy of the latest lines, oldest first.
func (l *Log) Recent() []Line {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.recent)
}

type handler struct {
	messages      *Log
	attrs, prefix string
}

func (h handler) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	for _, a := range attrs {
		h.attrs += h.format(a)
	}
	return h
}

func (h handler) WithGroup(name string) slog.Handler {
	h.prefix += name + "."
	return h
}

func (h handler) format(a slog.Attr) string {
	value := a.Value.Resolve().String()
	if strings.ContainsAny(value, " \n\r\"") {
		value = fmt.Sprintf("%q", value)
	}
	return " " + h.prefix + a.Key + "=" + value
}

func (h handler) Handle(_ context.Context, r slog.Record) error {
	text := r.Message + h.attrs
	r.Attrs(func(a slog.Attr) bool {
		text += h.format(a)
		return true
	})
	l := h.messages
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.recent) == maxRecent {
		l.recent = slices.Delete(l.recent, 0, 1)
	}
	l.recent = append(l.recent, Line{r.Level, text})
	if l.file == nil {
		return nil
	}
	_, err := fmt.Fprintf(l.file, "%s %-5s %s\n", r.Time.Format("2006-01-02 15:04:05.000"), r.Level, text)
	return err
}
