package portmap

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// Nothing here opens a socket. Mapping is tested in test/network, against a router in a namespace.

const wan = `<service><serviceType> urn:schemas-upnp-org:service:WANIPConnection:2 </serviceType><controlURL>ctl/ip</controlURL></service>`

func controls(description string) (found []string) {
	for _, s := range connectionServices(strings.NewReader(description), &url.URL{Scheme: "http", Host: "10.0.0.1:5000", Path: "/upnp/root.xml"}) {
		found = append(found, s.control.String())
	}
	return found
}

func TestADescriptionGivesItsConnections(t *testing.T) {
	for description, want := range map[string]string{
		"<root><device><deviceList>" + wan + "</deviceList></device></root>": "[http://10.0.0.1:5000/upnp/ctl/ip]",
		"<root><URLBase>http://10.0.0.1:80/</URLBase>" + wan + "</root>":     "[http://10.0.0.1:80/ctl/ip]",
		strings.Replace(wan, "WANIPConnection", "Layer3Forwarding", 1):       "[]",
		wan[:90]: "[]",
	} {
		check.Equal(t, description, fmt.Sprint(controls(description)), want)
	}
}

func FuzzRouterReplies(f *testing.F) {
	f.Add(strings.Repeat(wan, 5))
	f.Add("HTTP/1.1 200 OK\r\nLocation: http://10.0.0.1/\r\n\r\n")
	f.Fuzz(func(t *testing.T, reply string) {
		location, ok := readLocation([]byte(reply))
		check.Equal(t, "there is a location", location != nil, ok)
		check.Equal(t, "the services are few", len(controls(reply)) <= 4, true)
	})
}
