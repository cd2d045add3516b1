// Package progressbar shows a long job in a terminal. It is apart from cli because its library links an HTTP client.
package progressbar

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gyre/internal/base/jobs"
)

// Wait waits for a batch, with a progress bar if the output is a terminal.
func Wait(batch *jobs.Batch, what string, out io.Writer) error {
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		done, total, _ := batch.Progress()
		bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(what),
			progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
		for ; done < total; done, _, _ = batch.Progress() {
			_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
			time.Sleep(50 * time.Millisecond)
		}
		_ = bar.Finish()
	}
	return batch.Wait()
}
