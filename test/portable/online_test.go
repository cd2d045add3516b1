package portable

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"gyre/internal/testing/check"
)

func TestAnAmd64HostAndAnArm64GuestAgreeOnline(t *testing.T) {
	const loopback = "127.0.0.1:0"
	emulator := otherCPUs(t)["GOARCH=arm64"][0]
	arm := build(t, "GOARCH=arm64")
	host := exec.CommandContext(t.Context(), build(t, "GOAMD64=v1"), "--json", "host", "--listen", loopback, "--target", "1")
	host.Stderr = t.Output()
	pipe, err := host.StdoutPipe()
	check.OK(t, err)
	check.OK(t, host.Start())
	lines := bufio.NewScanner(pipe)
	lines.Scan()
	guests := output(t, exec.CommandContext(t.Context(), emulator, arm, "--json", "join", lines.Text(), "--listen", loopback, "--top", "fiddler+ballast+hoof"))
	lines.Scan()
	hosts := lines.Text()
	check.OK(t, host.Wait())

	// The keys are written out here because users' scripts depend on them.
	var reports [2]struct {
		Score     []int  `json:"score"`
		Rounds    int    `json:"rounds"`
		Hash      string `json:"hash"`
		Rollbacks *int   `json:"rollbacks"`
		Desyncs   *int   `json:"desyncs"`
	}
	for i, line := range []string{hosts, guests} {
		r := &reports[i]
		check.OK(t, json.Unmarshal([]byte(line), r))
		if r.Rounds == 0 || len(r.Hash) != 16 || r.Rollbacks == nil || r.Desyncs == nil || *r.Desyncs > 0 {
			t.Errorf("the last line is %s", line)
		}
	}
	check.Equal(t, "the guest's result", fmt.Sprint(reports[1].Score, reports[1].Hash), fmt.Sprint(reports[0].Score, reports[0].Hash))
}
