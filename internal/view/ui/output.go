package ui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"

	"gyre/internal/drawlist"
)

// pictureIDs is the first texture id of the game's own pictures. Those below it are font atlases.
const pictureIDs = 1 << 20

// End finishes the frame, and copies its triangles and any new glyphs into f.
func (u *UI) End(f *drawlist.Frame) {
	u.drawKeyboard()
	u.drawToast()
	imgui.End()
	imgui.Render()
	data := imgui.CurrentDrawData()
	u.serveAtlases(f)
	f.Covered = min(u.covered, f.Height) // a tiny window is all strip
	for _, list := range data.CommandLists() {
		base, first := len(f.UI.Vertices), len(f.UI.Indices)
		f.UI.Vertices = append(f.UI.Vertices, view[drawlist.UIVertex](list.GetVertexBuffer())...)
		f.UI.Indices = append(f.UI.Indices, view[uint16](list.GetIndexBuffer())...)
		for _, command := range list.Commands() {
			clip := command.ClipRect()
			f.UI.Batches = append(f.UI.Batches, drawlist.UIBatch{
				Texture:    u.textureName(command.TexID()),
				Clip:       image.Rect(int(clip.X), int(clip.Y), int(math.Ceil(float64(clip.Z))), int(math.Ceil(float64(clip.W)))),
				BaseVertex: base + int(command.VtxOffset()), First: first + int(command.IdxOffset()), Count: int(command.ElemCount()),
			})
		}
	}
}

// Indices counts those of the triangles that have been drawn so far in this frame. End puts them first.
func (u *UI) Indices() int { return len(view[uint16](u.list.GetIndexBuffer())) }

func view[T any](data unsafe.Pointer, bytes int) []T {
	var item T
	return unsafe.Slice((*T)(data), bytes/int(unsafe.Sizeof(item)))
}

func (u *UI) textureName(id imgui.TextureID) string {
	if id >= pictureIDs {
		return u.pictures[id-pictureIDs]
	}
	return "atlas/" + strconv.Itoa(int(id))
}

// serveAtlases answers ImGui's requests to make, change or drop its font textures.
func (u *UI) serveAtlases(f *drawlist.Frame) {
	for _, atlas := range u.atlases() {
		id := imgui.TextureID(atlas.UniqueID() + 1)
		switch atlas.Status() {
		case imgui.TextureStatusWantCreate, imgui.TextureStatusWantUpdates:
			picture := image.NewNRGBA(image.Rect(0, 0, int(atlas.Width()), int(atlas.Height())))
			copy(picture.Pix, cBytes(atlas.Pixels(), len(picture.Pix)))
			f.Textures = append(f.Textures, &drawlist.Texture{Name: u.textureName(id), Image: picture})
			atlas.SetTexID(id)
			atlas.SetStatus(imgui.TextureStatusOK)
		case imgui.TextureStatusWantDestroy:
			if atlas.UnusedFrames() > 0 {
				f.Retired = append(f.Retired, u.textureName(id))
				atlas.SetTexID(0)
				atlas.SetStatus(imgui.TextureStatusDestroyed)
			}
		default:
		}
	}
}

// atlases reads ImGui's vector of texture pointers itself, since the binding's
// Slice is wrong past the first. A TextureData is one C pointer, so that vector
// is an array of them.
func (u *UI) atlases() []imgui.TextureData {
	return slices.Clone(unsafe.Slice((*imgui.TextureData)(unsafe.Pointer(imgui.CurrentPlatformIO().CData.Textures.Data)), imgui.CurrentPlatformIO().CData.Textures.Size))
}
