package transport

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
)

// The handshake proves each side to the other with nothing but the invite's secret.
//
// The host has a random key, and the secret is a hash of that key and a random salt. The guest's TLS key is derived
// from the secret, and the host accepts no other. Once it has, it opens the link's stream and sends the salt, with
// which the guest checks the host's key against the secret. So a stranger learns nothing by connecting, and someone
// who has the invite cannot pose as the host. A guest may get this far on several paths, and sends one byte on the
// path that it keeps.

// protocol names the version of the handshake and of a link's framing.
const protocol = "gyre/1"

// handshakePatience is how long one path may stay silent before it is given up.
const handshakePatience = 4 * time.Second

func quicConfig() *quic.Config {
	return &quic.Config{
		Versions:             []quic.Version{quic.Version1},
		HandshakeIdleTimeout: handshakePatience,
		// The idle time counts from the first unanswered keep-alive, so a vanished peer is noticed in 5 s.
		KeepAlivePeriod:            500 * time.Millisecond,
		MaxIdleTimeout:             4500 * time.Millisecond,
		MaxIncomingStreams:         1,
		MaxIncomingUniStreams:      -1,
		MaxStreamReceiveWindow:     2 << 20,
		MaxConnectionReceiveWindow: 2 << 20,
		// QUIC's smallest packets fit any path, even with a relay's header.
		InitialPacketSize:       1200,
		DisablePathMTUDiscovery: true,
		EnableDatagrams:         true,
	}
}

// derive hashes some bytes for one purpose, so that no result says anything about another.
func derive(purpose string, parts ...[]byte) []byte {
	sum := sha256.Sum256(append([]byte("gyre "+purpose+"\x00"), slices.Concat(parts...)...))
	return sum[:]
}

func secretOf(host ed25519.PublicKey, salt packet.Token) invite.Secret {
	return invite.Secret(derive("secret", host, salt[:]))
}

func guestKey(secret invite.Secret) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(derive("guest", secret[:]))
}

// roomID is what a relay knows a room by.
func roomID(secret invite.Secret) packet.Token { return packet.Token(derive("room", secret[:])) }

// A door is one way into a room. A host has one for its invite, and another for the LAN list.
type door struct {
	salt   packet.Token
	secret invite.Secret
	guest  ed25519.PublicKey
}

func newDoor(host ed25519.PrivateKey) door {
	d := door{salt: packet.NewToken()}
	d.secret = secretOf(host.Public().(ed25519.PublicKey), d.salt)
	d.guest = guestKey(d.secret).Public().(ed25519.PublicKey)
	return d
}

func (d door) opensFor(state tls.ConnectionState) bool { return d.guest.Equal(peerKey(state)) }

// peerKey returns the key whose possession the peer has proved, or nil if it is not of our kind.
func peerKey(state tls.ConnectionState) ed25519.PublicKey {
	if len(state.PeerCertificates) == 0 {
		return nil
	}
	key, _ := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	return key
}

// tlsConfig returns the settings of either side. A certificate is only the wrapper that TLS demands for a key.
func tlsConfig(key ed25519.PrivateKey) *tls.Config {
	blank := &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, key.Public(), key)
	if err != nil {
		panic(err) // a blank template and an Ed25519 key are always valid
	}
	return &tls.Config{
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{protocol},
		ServerName:             "gyre",
		SessionTicketsDisabled: true,
		ClientAuth:             tls.RequireAnyClientCert,
		InsecureSkipVerify:     true, // no authority vouches for a host; knock checks its key
	}
}

// A path is a connection on which both sides have proved themselves.
type path struct {
	conn   *quic.Conn
	stream *quic.Stream
}

// welcome is the host's side of the handshake after TLS. It fails if the guest keeps another path.
func welcome(conn *quic.Conn, d door) (path, error) {
	stream, err := conn.OpenStream()
	if err != nil {
		return path{}, err
	}
	timeout := time.AfterFunc(handshakePatience, func() { hangUp(conn, codeClosed) })
	defer timeout.Stop()
	if _, err := stream.Write(d.salt[:]); err != nil {
		return path{}, err
	}
	_, err = io.ReadFull(stream, make([]byte, 1))
	return path{conn, stream}, err
}

// knock is the guest's side of the handshake on one path. Its error is one of this package's kinds.
func (s *socket) knock(ctx context.Context, address net.Addr, secret invite.Secret) (path, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*handshakePatience)
	defer cancel()
	conn, err := s.quic.Dial(ctx, address, tlsConfig(guestKey(secret)), quicConfig())
	if err != nil {
		return path{}, kindOf(err)
	}
	keep := context.AfterFunc(ctx, func() { hangUp(conn, codeClosed) })
	var salt packet.Token
	stream, err := conn.AcceptStream(ctx)
	if err == nil {
		_, err = io.ReadFull(stream, salt[:])
	}
	switch {
	case err != nil:
		return path{}, kindOf(err)
	case secretOf(peerKey(conn.ConnectionState().TLS), salt) != secret:
		return path{}, ErrWrongInvite
	case !keep():
		return path{}, ErrNoAnswer
	}
	return path{conn, stream}, nil
}

// choose tells the host that the guest keeps this path.
func (p path) choose() {
	_, _ = p.stream.Write([]byte{0}) // a connection that has failed ends the link that is made of it
}

// kindOf says what a failed handshake means.
func kindOf(err error) error {
	const ( // QUIC's codes for two of TLS's alerts
		badCertificate = 0x100 + 42
		noProtocol     = 0x100 + 120
	)
	if refusal, ok := errors.AsType[*quic.TransportError](err); ok {
		switch refusal.ErrorCode {
		case badCertificate:
			return ErrWrongInvite
		case noProtocol:
			return ErrVersion
		case quic.ConnectionRefused:
			return ErrBusy
		}
	}
	if refusal, ok := errors.AsType[*quic.ApplicationError](err); ok {
		switch refusal.ErrorCode {
		case codeUninvited:
			return ErrWrongInvite
		case codeBusy:
			return ErrBusy
		}
	}
	return ErrNoAnswer
}
