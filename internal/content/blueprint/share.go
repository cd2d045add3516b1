package blueprint

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/model/modelfile"
)

var errNewer = errors.New("it was made by a newer version of Gyre")

// A share code is the prefix, the top's FormatVersion, a dash, and then the top's JSON, compressed by zlib and
// written as text. zlib's checksum catches a mistyped character. Version 1 writes base64url. Version 2 writes
// base32, which has only letters and digits, so that chat programs find no markup in it.
const (
	codePrefix    = "GYRE"
	maxCodeLength = 2000
)

// codeDictionary is zlib's preset dictionary, which halves the length of a code. It is part of the format, and
// must never change.
const codeDictionary = `"lock_mNms":"preload_mNms":"restitution":"friction":"tip_radius_mm":"patch_mm":"rolling_mm":"inertia_g_cm2":,"manual":{"mass_g":` +
	`{"design":{"blades":4,"depth_mm":3,"sweep_deg_per_mm":2,"radius_mm":24,"thickness_mm":3.6,"material":"zinc"},"clockwise":true,` +
	`shrikemantisripsawhalcyonnautiluspetrelredoubtpangolinbarbicankestrelmarlinthistle` +
	`anviltrivetsprockethoopquoitmillstonerosettelozengeskatesprinthoofquillthornstyluspebblemarbleacornbutton` +
	`{"name":"","layer":{"part":"","colours":["#","#"]},"disc":{"part":""},"driver":{"part":""]}}`

// Code encodes the top as a share code. It fails for a top with an imported part, since a code cannot carry a
// model.
func (t Top) Code() (string, error) {
	t.ID = ""
	if len(t.Files()) > 0 {
		return "", errors.New("a top with an imported part is shared as a file")
	}
	text, err := json.Marshal(t)
	if err != nil {
		return "", err
	}
	return encodeCode(text, t.FormatVersion())
}

func encodeCode(text []byte, version int) (string, error) {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(codeDictionary))
	if err != nil {
		return "", err
	}
	_, err = packer.Write(text)
	err = errors.Join(err, packer.Close())
	return fmt.Sprint(codePrefix, version, "-", codeEncoding(version).EncodeToString(packed.Bytes())), err
}

// A textEncoding writes bytes as text, like base32.Encoding and base64.Encoding.
type textEncoding interface {
	EncodeToString(data []byte) string
	DecodeString(text string) ([]byte, error)
}

func codeEncoding(version int) textEncoding {
	if version == 1 {
		return base64.RawURLEncoding
	}
	return base32.StdEncoding.WithPadding(base32.NoPadding)
}

// decodeLetters returns the bytes of a code's text, which may be broken by spaces and followed by other words. Those
// words decode as more bytes, which zlib ignores.
func decodeLetters(text string, version int) []byte {
	const group = 8 // characters that make whole bytes in both encodings
	letters := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }), "")
	letters = letters[:min(len(letters), maxCodeLength)]
	if version > 1 {
		inAlphabet := regexp.MustCompile(`^[A-Z2-7]*`)
		letters = inAlphabet.FindString(strings.ToUpper(letters))
	}
	letters += strings.Repeat("A", group-len(letters)%group)
	packed, _ := codeEncoding(version).DecodeString(letters) // zlib refuses whatever a fault leaves
	return packed
}

// IsCode reports whether the text begins like a share code.
func IsCode(text string) bool { return strings.HasPrefix(text, codePrefix) }

// ReadCode finds a code in text as it comes from a chat: among other words, in quotes, or broken over lines.
func ReadCode(text string) (Top, error) {
	found := regexp.MustCompile(codePrefix + `(\d+)-([\w\s\x{200B}\x{AD}-]*)`).FindStringSubmatch(text[:min(len(text), 4*maxCodeLength)])
	if found == nil {
		return Top{}, errors.New("there is no share code in it; a code begins with GYRE1- or GYRE2-")
	}
	version, err := strconv.Atoi(found[1])
	if err != nil || version < 1 || version > Version {
		return Top{}, errNewer
	}
	packed := decodeLetters(found[2], version)
	var plain []byte
	unpacker, err := zlib.NewReaderDict(bytes.NewReader(packed), []byte(codeDictionary))
	if err == nil {
		plain, err = io.ReadAll(io.LimitReader(unpacker, 4*maxCodeLength))
	}
	if err != nil {
		return Top{}, errors.New("the share code is cut short or has a wrong letter; copy it again")
	}
	t, err := datafile.ReadJSON[Top]("the share code", bytes.NewReader(plain))
	t.ID = ""
	if err == nil && len(t.Files()) > 0 {
		err = errors.New("the share code names a model, which only a file can carry")
	}
	return t, cmp.Or(err, t.Check())
}

// FileExtension is the extension of a share file, which is a zip archive of top.json and the top's attachments.
const FileExtension = ".gyretop"

// MaxFileBytes is the maximum size of a share file or an attachment.
const MaxFileBytes = modelfile.MaxBytes + 1<<20

type sharedTop struct {
	Version int `json:"version"`
	Top     Top `json:"top"`
}

// Pack encodes the top as a share file. read supplies the content of each attachment.
func (t Top) Pack(read func(name string) ([]byte, error)) ([]byte, error) {
	t.ID = ""
	text, err := json.MarshalIndent(sharedTop{t.FormatVersion(), t}, "", "  ")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err = errors.Join(err, datafile.AddToZip(archive, "top.json", text))
	for _, name := range t.Files() {
		data, readErr := read(name)
		err = errors.Join(err, readErr, datafile.AddToZip(archive, name, data))
	}
	err = errors.Join(err, archive.Close())
	if packed.Len() > MaxFileBytes {
		err = errors.New("its models together are over the limit of 200 MB")
	}
	return packed.Bytes(), err
}

// Unpack reads a share file. It returns the top, and the content of each of its Files.
func Unpack(data []byte) (t Top, files [][]byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return t, nil, errors.New("it is cut short, or is not a shared top")
	}
	text, err := datafile.ReadFile(archive, "top.json", datafile.MaxJSON)
	if err != nil {
		return t, nil, err
	}
	if datafile.Version(text) > Version {
		return t, nil, errNewer
	}
	shared, err := datafile.ReadJSON[sharedTop]("top.json", bytes.NewReader(text))
	if err = cmp.Or(err, shared.Top.Check()); err != nil {
		return t, nil, err
	}
	left := int64(MaxFileBytes)
	for _, name := range shared.Top.Files() {
		file, err := datafile.ReadFile(archive, name, left)
		if err != nil || FileName(file, ModelExtension) != name {
			return t, nil, cmp.Or(err, fmt.Errorf("its model %s is damaged", name))
		}
		files = append(files, file)
		left -= int64(len(file))
	}
	shared.Top.ID = ""
	return shared.Top, files, nil
}
