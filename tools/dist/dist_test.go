package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func sources() fs.FS { return os.DirFS("../../packaging") }

// laidOut lays out a package for a system, with empty files in place of the programs.
func laidOut(t *testing.T, system string) (files fs.FS, folder string) {
	t.Helper()
	work := t.TempDir()
	to := target{system, "arm64", "1.2.3"}
	folder = filepath.Join(work, "gyre")
	check.OK(t, to.layOut(sources(), folder, []byte("terms")))
	check.OK(t, writeAll(filepath.Join(folder, to.programFolder()), map[string][]byte{"gyre": nil, "gyre-sim": nil, "gyre-relay": nil}))
	return os.DirFS(work), folder
}

func TestTheLinuxArchiveUnpacksReadyToRunForAnyUser(t *testing.T) {
	files, _ := laidOut(t, "linux")
	data, err := tarball(files, "gyre")
	check.OK(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(data))
	check.OK(t, err)
	listing := ""
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		check.OK(t, err)
		listing += fmt.Sprintf("%s %v, ", strings.TrimPrefix(header.Name, "gyre"), header.FileInfo().Mode())
	}
	check.Equal(t, "the listing", listing, "/ drwxr-xr-x, /LICENCES.txt -rw-r--r--, /README.txt -rw-r--r--, /gyre -rwxr-xr-x, "+
		"/gyre-relay -rwxr-xr-x, /gyre-sim -rwxr-xr-x, /gyre.desktop -rw-r--r--, /gyre.png -rw-r--r--, /install.sh -rwxr-xr-x, ")
}

func TestTheMenuEntryFindsAProgramInAnyFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has one")
	}
	_, folder := laidOut(t, "linux")
	home := t.TempDir()
	output, err := exec.Command("sh", filepath.Join(folder, "install.sh"), home+"/Zoë's 100% $HOME").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	entry, err := os.ReadFile(home + "/Zoë's 100% $HOME/share/applications/gyre.desktop")
	check.OK(t, err)
	_, line, _ := strings.Cut(string(entry), "Exec=")
	check.Equal(t, "its command", line, `"`+home+`/Zoë's 100%% \\$HOME/bin/gyre" %f`+"\n")
}

func TestTheMacBundleHasWhatItsListNames(t *testing.T) {
	files, _ := laidOut(t, "darwin")
	data, err := zipped(files, "gyre")
	check.OK(t, err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check.OK(t, err)
	text, err := fs.ReadFile(archive, "gyre/Gyre.app/Contents/Info.plist")
	check.OK(t, err)
	var list struct {
		Keys   []string `xml:"dict>key"`
		Values []string `xml:"dict>string"`
	}
	check.OK(t, xml.Unmarshal(text, &list))
	values := map[string]string{}
	for i, value := range list.Values {
		values[list.Keys[i]] = value
	}
	check.Equal(t, "the version", values["CFBundleShortVersionString"], "1.2.3")
	program, err := fs.Stat(archive, "gyre/Gyre.app/Contents/MacOS/"+values["CFBundleExecutable"])
	check.OK(t, err)
	check.Equal(t, "the program's mode", program.Mode(), 0o755)
	icon, err := fs.ReadFile(archive, "gyre/Gyre.app/Contents/Resources/"+values["CFBundleIconFile"])
	check.OK(t, err)
	check.Equal(t, "the icon's length", int(binary.BigEndian.Uint32(icon[4:])), len(icon))
	first, err := png.DecodeConfig(bytes.NewReader(icon[16:]))
	check.OK(t, err)
	check.Equal(t, "its first picture", fmt.Sprint(string(icon[8:12]), " ", first.Width), "ic11 32")
}

func TestEachEntryOfTheWindowsIconIsAPictureOfItsSize(t *testing.T) {
	icon, err := windowsIcon(sources())
	check.OK(t, err)
	for i := range int(icon[4]) {
		entry := icon[6+16*i:]
		picture, err := png.Decode(bytes.NewReader(icon[binary.LittleEndian.Uint32(entry[12:]):][:binary.LittleEndian.Uint32(entry[8:])]))
		check.OK(t, err)
		check.Equal(t, "its width", byte(picture.Bounds().Dx()), entry[0])
	}
}

func TestEverythingThatIsLinkedHasItsLicence(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("MinGW's licences are there only in some installations")
	}
	text, err := target{OS: runtime.GOOS, Arch: runtime.GOARCH}.licences()
	check.OK(t, err)
	for _, holder := range []string{"The Go Authors", "Omar Cornut", "Camilla Löwy", "Apache License", "github.com/ebitengine/oto/v3", "github.com/alecthomas/kong", "golang.org/x/time"} {
		check.Equal(t, "it names "+holder, bytes.Contains(text, []byte(holder)), true)
	}
}
