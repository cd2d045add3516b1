package portmap

import (
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/huin/goupnp/soap"
)

// maxReply is the most that is read of any answer from a router, in bytes.
const maxReply = 256 << 10

// An upnpRouter speaks UPnP's protocol for internet gateways.
type upnpRouter struct {
	own     netip.Addr
	service string // the type of its connection service
	client  *soap.SOAPClient
}

// findUPnP returns nil if the gateway does not speak UPnP. goupnp's own search is not used, because it waits out its
// whole time, and fetches whatever address any computer on the network answers with.
func findUPnP(ctx context.Context, own, gateway netip.Addr) router {
	location, ok := search(ctx, own, gateway)
	if !ok {
		return nil
	}
	web := http.Client{Transport: gatewayOnly{gateway}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil
	}
	response, err := web.Do(request)
	if err != nil {
		return nil
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	for _, offered := range connectionServices(response.Body, location) {
		r := upnpRouter{own, offered.kind, &soap.SOAPClient{EndpointURL: *offered.control, HTTPClient: web}}
		if _, err := r.externalAddress(ctx); err == nil { // a router may list connections that are not in use
			return r
		}
	}
	return nil
}

// search asks the network for internet gateways, and returns where the gateway keeps its description.
func search(ctx context.Context, own, gateway netip.Addr) (location *url.URL, ok bool) {
	const port = 1900
	const question = "M-SEARCH * HTTP/1.1\r\nHOST: 239.255.255.250:1900\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\n" +
		"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n\r\n" // later versions answer to this too
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: own.AsSlice()})
	if err != nil {
		return nil, false
	}
	defer func() { _ = conn.Close() }() // nothing is waiting to be sent
	buffer := make([]byte, 2048)
	for ctx.Err() == nil {
		for _, to := range [...]netip.Addr{gateway, netip.AddrFrom4([4]byte{239, 255, 255, 250})} {
			_, _ = conn.WriteToUDPAddrPort([]byte(question), netip.AddrPortFrom(to, port)) // the next round tries again
		}
		if conn.SetReadDeadline(time.Now().Add(patience/8)) != nil {
			break
		}
		for {
			size, from, err := conn.ReadFromUDPAddrPort(buffer)
			if errors.Is(err, os.ErrDeadlineExceeded) {
				break
			}
			if err == nil && from.Addr().Unmap() == gateway {
				if location, ok := readLocation(buffer[:size]); ok {
					return location, true
				}
			}
		}
	}
	return nil, false
}

func readLocation(answer []byte) (location *url.URL, ok bool) {
	response, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(answer)), nil)
	if err != nil {
		return nil, false
	}
	location, err = response.Location()
	return location, err == nil
}

// A service is one of a router's connections to the internet, and where requests about it go.
type service struct {
	kind    string
	control *url.URL
}

// connectionServices returns the first few that a description lists, at any depth.
func connectionServices(description io.Reader, base *url.URL) (found []service) {
	const maxServices = 4
	decoder := xml.NewDecoder(description)
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // what is needed is ASCII
	for len(found) < maxServices {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		start, _ := token.(xml.StartElement)
		var entry struct {
			Text    string `xml:",chardata"`
			Kind    string `xml:"serviceType"`
			Control string `xml:"controlURL"`
		}
		if start.Name.Local != "service" && start.Name.Local != "URLBase" || decoder.DecodeElement(&entry, &start) != nil {
			continue
		}
		kind := strings.TrimSpace(entry.Kind)
		address, err := base.Parse(strings.TrimSpace(entry.Text) + strings.TrimSpace(entry.Control))
		switch {
		case err != nil:
		case start.Name.Local == "URLBase":
			base = address
		case strings.Contains(kind, ":WANIPConnection:"), strings.Contains(kind, ":WANPPPConnection:"):
			found = append(found, service{kind, address})
		}
	}
	return found
}

// gatewayOnly is an http.RoundTripper that uses no proxy, refuses every server but the gateway, and bounds each reply.
type gatewayOnly struct{ gateway netip.Addr }

func (g gatewayOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != "http" || request.URL.Hostname() != g.gateway.String() {
		return nil, errors.New("the router named another server")
	}
	response, err := (&http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxReply}).RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxReply)
	}
	return response, err
}

func (r upnpRouter) externalAddress(ctx context.Context) (netip.Addr, error) {
	var reply struct{ NewExternalIPAddress string }
	if err := r.client.PerformActionCtx(ctx, r.service, "GetExternalIPAddress", nil, &reply); err != nil {
		return netip.Addr{}, err
	}
	address, err := netip.ParseAddr(strings.TrimSpace(reply.NewExternalIPAddress))
	if err != nil || !address.Is4() || address.IsUnspecified() {
		return netip.Addr{}, errors.New("it is not connected")
	}
	return address, nil
}

func (r upnpRouter) forward(ctx context.Context, internal, external uint16) (uint16, time.Duration, error) {
	request := struct { // in the order that the standard gives
		NewRemoteHost, NewExternalPort, NewProtocol, NewInternalPort               string
		NewInternalClient, NewEnabled, NewPortMappingDescription, NewLeaseDuration string
	}{
		"", strconv.Itoa(int(external)), "UDP", strconv.Itoa(int(internal)),
		r.own.String(), "1", "Gyre", strconv.Itoa(int(lease.Seconds())),
	}
	err := r.client.PerformActionCtx(ctx, r.service, "AddPortMapping", &request, nil)
	if err != nil { // older routers grant only mappings that never expire
		request.NewLeaseDuration = "0"
		err = r.client.PerformActionCtx(ctx, r.service, "AddPortMapping", &request, nil)
	}
	return external, lease, err
}

func (r upnpRouter) remove(ctx context.Context, _, external uint16) error {
	request := struct{ NewRemoteHost, NewExternalPort, NewProtocol string }{"", strconv.Itoa(int(external)), "UDP"}
	return r.client.PerformActionCtx(ctx, r.service, "DeletePortMapping", &request, nil)
}
