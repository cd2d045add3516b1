package invite

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// sample has an endpoint of every kind.
func sample(t testing.TB) Invite {
	t.Helper()
	sample := Invite{Secret: Secret([]byte("0123456789abcdef")), Relay: Endpoint{Name: "relay.example", Port: 27400}}
	for _, text := range []string{"192.168.1.7", "[2001:db8::7]", "203.0.113.9:40404", "home.example:40404"} {
		endpoint, err := ParseEndpoint(text, 27410)
		check.OK(t, err)
		sample.Add(endpoint)
	}
	return sample
}

func TestVersion1StillReadsAndIsStillWritten(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.txt")
	check.OK(t, err)
	read, err := Parse(string(text))
	check.OK(t, err)
	check.Equal(t, "the invite", read, sample(t))
	check.Equal(t, "its text", read.String(), strings.TrimSpace(string(text)))
}

func TestAnyInviteIsPlainAndReadsBack(t *testing.T) {
	random := rand.NewChaCha8([32]byte{7})
	pick := rand.New(random)
	endpoint := func() (e Endpoint) {
		var bytes [16]byte
		_, _ = random.Read(bytes[:])
		switch pick.IntN(4) {
		case 0:
			e.Addr = netip.AddrFrom4([4]byte(bytes[:]))
		case 1:
			e.Addr = netip.AddrFrom16(bytes)
		default:
			e.Name = strings.Repeat("x", []int{1, maxName}[pick.IntN(2)])
		}
		e.Port = uint16(1 + pick.IntN(3)*30000)
		return e
	}
	plain := regexp.MustCompile(`^GYRE1[0-9A-Z]+$`)
	for range 2000 {
		var made Invite
		_, _ = random.Read(made.Secret[:])
		for range pick.IntN(7) {
			made.Add(endpoint())
		}
		if relay := endpoint(); relay.IsValid() && pick.IntN(2) == 0 {
			made.Relay = relay
		}
		read, err := Parse(made.String())
		check.OK(t, err)
		check.Equal(t, "the invite", read, made)
		check.Equal(t, made.String()+" is plain", plain.MatchString(made.String()), true)
	}
}

func TestAnInviteSurvivesAChatProgram(t *testing.T) {
	text := sample(t).String()
	broken := func(by string) string { return text[:2] + by + text[2:6] + by + text[6:40] + by + text[40:] }
	for name, pasted := range map[string]string{
		"words around it":    "Gyre 1v1 tonight? here: " + text + "see you at 8",
		"small letters":      strings.ToLower(text),
		"quoted lines":       "> " + broken("\r\n> "),
		"odd spaces":         broken("\u00a0\u200b\ufeff\u2060"),
		"hyphenation":        broken("\u00ad-\n"),
		"markdown":           "**`" + text + "`**",
		"curly quotes":       "“" + text + "”.",
		"HTML":               broken("<br>&gt;&nbsp;<wbr>"),
		"a link":             "http://" + broken("%20"),
		"retyped lookalikes": strings.NewReplacer("0", "O", "1", "l").Replace(text),
		"full-width":         strings.Map(func(r rune) rune { return r - '0' + '０' }, text),
		"a cut copy first":   text[:30] + "… oops, again: " + text,
		"invalid UTF-8":      broken("\xff"),
	} {
		read, err := Parse(pasted)
		if err != nil || read != sample(t) {
			t.Errorf("with %s, it reads as %v, %v", name, read, err)
		}
	}
}

func TestEachFaultIsNamed(t *testing.T) {
	text := sample(t).String()
	var secret Secret
	for pasted, want := range map[string]error{
		"":                              ErrMissing,
		"Gyre is on, let's play gyre":   ErrMissing,
		strings.Repeat("GYRE", 1<<20):   ErrMissing,
		text[:len(text)-1]:              ErrCut,
		text[:6]:                        ErrCut,
		text[:30] + text[31:] + " okay": ErrDamaged,
		seal('2', []byte("new")) + "!":  ErrVersion,
		seal(version, secret[:15]):      ErrDamaged,
		seal(version, append(secret[:], tagIPv4, 224, 0, 0, 1, 0, 1)):      ErrDamaged, // a multicast address
		seal(version, append(secret[:], tagName, 3, 'a', '\n', 'b', 0, 1)): ErrDamaged,
	} {
		if _, err := Parse(pasted); !errors.Is(err, want) {
			t.Errorf("%.60q gives %q, want %q", pasted, err, want)
		}
	}
}

func TestNoWrongCharacterGivesAnotherInvite(t *testing.T) {
	want := sample(t)
	text := want.String()
	for i := range text {
		for _, digit := range digits {
			if read, err := Parse(text[:i] + string(digit) + text[i+1:]); err == nil && read != want {
				t.Errorf("%c at %d gives %v", digit, i, read)
			}
		}
	}
}

func TestEndpointsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.7": "192.0.2.7:9", "192.0.2.7:80": "192.0.2.7:80", "::1": "[::1]:9", "[::1]": "[::1]:9", "[::1]:80": "[::1]:80",
		"::ffff:192.0.2.7": "192.0.2.7:9", "LocalHost:80": "127.0.0.1:80", ":80": "[::]:80", "Club.Example": "club.example:9",
	} {
		endpoint, err := ParseEndpoint(" "+text+"\n", 9)
		check.OK(t, err)
		check.Equal(t, text, endpoint.String(), want)
	}
	for _, text := range []string{"", ":", "a b", "a..b", "192.0.2.777", "club:70000", "club:", "udp://club:1", "clüb", strings.Repeat("x", maxName+1)} {
		_, err := ParseEndpoint(text, 9)
		check.Says(t, err, text)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("> " + sample(f).String())
	f.Add(string(sample(f).body()))
	f.Fuzz(func(t *testing.T, text string) {
		// The text is also sealed as a body, since a fuzzer would never get past the checksum.
		for _, pasted := range []string{text, seal(version, []byte(text[:min(len(text), 1000)]))} {
			if read, err := Parse(pasted); err == nil {
				again, err := Parse(read.String())
				check.OK(t, err)
				check.Equal(t, "the invite, written and read again", again, read)
			}
		}
	})
}
