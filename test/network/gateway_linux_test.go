package network

import (
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// A Gateway describes a router's port-mapping service.
type Gateway struct {
	PMP, UPnP       bool
	Inside, Outside string // the router's addresses
	// Fussy makes UPnP refuse the port that the game listens at, and any lease that expires.
	Fussy bool
	// Elsewhere is where UPnP says that its description is, if not on the router.
	Elsewhere string
}

// Mappings are what a gateway has been asked.
type Mappings struct{ Open, Granted, Fetched int }

// A gateway is a stand-in for a router's service. It forwards ports for real, through the router's nftables.
type gateway struct {
	Gateway
	mutex sync.Mutex
	Mappings
	forwarded map[uint16]netip.AddrPort
}

func (a *Agent) Gateway(described Gateway, _ *None) error {
	g := &gateway{Gateway: described, forwarded: map[uint16]netip.AddrPort{}}
	a.gateway = g
	if g.PMP {
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(g.Inside), Port: 5351})
		if err != nil {
			return err
		}
		go answerEach(conn, g.answerPMP)
	}
	if !g.UPnP {
		return nil
	}
	inside, err := net.InterfaceByName("lan")
	if err != nil {
		return err
	}
	conn, err := net.ListenMulticastUDP("udp4", inside, &net.UDPAddr{IP: net.IPv4(239, 255, 255, 250), Port: 1900})
	if err != nil {
		return err
	}
	go answerEach(conn, g.answerSearch)
	web, err := net.Listen("tcp4", ":5000")
	if err != nil {
		return err
	}
	go func() { panic(http.Serve(web, g)) }()
	return shell(fmt.Sprintf("nft add rule inet wall input ip daddr %s udp dport 1900 drop", g.Inside)) // like many, it hears only multicast
}

func (a *Agent) Mappings(_ None, mappings *Mappings) error {
	a.gateway.mutex.Lock()
	defer a.gateway.mutex.Unlock()
	*mappings = a.gateway.Mappings
	return nil
}

func answerEach(conn *net.UDPConn, answer func(request []byte, from netip.Addr) []byte) {
	buffer := make([]byte, 2048)
	for {
		size, from, err := conn.ReadFromUDPAddrPort(buffer)
		if err != nil {
			panic(err)
		}
		_, _ = conn.WriteToUDPAddrPort(answer(buffer[:size], from.Addr()), from)
	}
}

// forward opens an external port, or closes it if the target is zero.
func (g *gateway) forward(external uint16, target netip.AddrPort) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	delete(g.forwarded, external)
	if target.IsValid() {
		g.forwarded[external] = target
		g.Granted++
	}
	g.Open = len(g.forwarded)
	rules := "flush chain ip nat mapped"
	for port, to := range g.forwarded {
		rules += fmt.Sprintf("; add rule ip nat mapped iifname wan udp dport %d dnat to %v", port, to)
	}
	if err := shell("nft '" + rules + "'"); err != nil {
		panic(err)
	}
}

// answerPMP always gives another port than the one asked for, and for only two seconds.
func (g *gateway) answerPMP(request []byte, from netip.Addr) []byte {
	const external = 40404
	reply := []byte{0, 128 + request[1], 0, 0, 0, 0, 0, 1}
	if request[1] == 0 {
		return append(reply, netip.MustParseAddr(g.Outside).AsSlice()...)
	}
	reply = append(reply, request[4:6]...)
	if binary.BigEndian.Uint32(request[8:]) == 0 {
		g.forward(external, netip.AddrPort{})
		return append(reply, 0, 0, 0, 0, 0, 0)
	}
	g.forward(external, netip.AddrPortFrom(from, binary.BigEndian.Uint16(request[4:])))
	return append(binary.BigEndian.AppendUint16(reply, external), 0, 0, 0, 2)
}

func (g *gateway) answerSearch([]byte, netip.Addr) []byte {
	server := g.Inside
	if g.Elsewhere != "" {
		server = g.Elsewhere
	}
	return fmt.Appendf(nil, "HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\nLOCATION: http://%s:5000/root.xml\r\n\r\n", server)
}

// description lists a connection that is not in use before the one that is.
const description = `<?xml version="1.0" encoding="ISO-8859-1"?><root xmlns="urn:schemas-upnp-org:device-1-0"><device><deviceList><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType><controlURL>/unused</controlURL></service>
<service>
  <serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>
  <controlURL>/control</controlURL>
</service>
</serviceList></device></deviceList></device></root>`

func (g *gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/root.xml" {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.Fetched++
		_, _ = io.WriteString(w, description)
		return
	}
	var envelope struct {
		Body struct {
			Action struct {
				XMLName                          xml.Name
				NewExternalPort, NewInternalPort uint16
				NewInternalClient                netip.Addr
				NewLeaseDuration                 int
				NewProtocol                      string
			} `xml:",any"`
		}
	}
	err := xml.NewDecoder(r.Body).Decode(&envelope)
	action := envelope.Body.Action
	name := action.XMLName.Local
	refused := g.Fussy && (action.NewLeaseDuration != 0 || action.NewExternalPort == action.NewInternalPort)
	result := ""
	switch {
	case err != nil || r.URL.Path != "/control" || !strings.Contains(r.Header.Get("SOAPAction"), "WANIPConnection:1#"+name):
		w.WriteHeader(http.StatusInternalServerError)
	case name == "GetExternalIPAddress":
		result = "<NewExternalIPAddress>" + g.Outside + "</NewExternalIPAddress>"
	case name == "AddPortMapping" && action.NewProtocol == "UDP" && !refused:
		g.forward(action.NewExternalPort, netip.AddrPortFrom(action.NewInternalClient, action.NewInternalPort))
	case name == "DeletePortMapping":
		g.forward(action.NewExternalPort, netip.AddrPort{})
	default:
		w.WriteHeader(http.StatusInternalServerError)
	}
	_, _ = fmt.Fprintf(w, `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body><%sResponse>%s</%[1]sResponse></s:Body></s:Envelope>`, name, result)
}
