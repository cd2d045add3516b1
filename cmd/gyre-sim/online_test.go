package main

import (
	"log/slog"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/online/transport"
	"gyre/internal/testing/check"
)

func TestHostAndJoinExplainWhatIsWrong(t *testing.T) {
	const listen = " --listen 127.0.0.1:0"
	closed, err := transport.Host(t.Context(), transport.Config{Listen: "127.0.0.1:0", Log: slog.New(slog.DiscardHandler)})
	check.OK(t, err)
	closed.Close()
	closed.Wait()
	invite := closed.Invite().String()
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"join hello", cli.WrongUsage, "invite"},
		{"join " + invite[:len(invite)-5], cli.WrongUsage, "invite"},
		{"join " + invite, cli.Failure, "answer"},
		{"host --target 8", cli.WrongUsage, "--target is 8"},
		{"host --top nothing", cli.WrongUsage, "nothing"},
	} {
		status, stdout, stderr := sim(c.line + listen)
		if status != c.status || stdout != "" || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d, output %q, message %q", c.line, status, stdout, stderr)
		}
	}
}
