package blueprint_test

import (
	"os"
	"testing"

	"gyre/internal/content/blueprint"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

func TestTheChoiceOfSignatureSurvivesACodeAndAFile(t *testing.T) {
	for fromDriver, version := range map[bool]int{false: 1, true: 2} {
		top := blueprint.Copy(partstest.Catalogue(t).Tops[0])
		top.DriverSignature = fromDriver
		check.Equal(t, "the format", top.FormatVersion(), version)

		code, err := top.Code()
		check.OK(t, err)
		decoded, err := blueprint.ReadCode(code)
		check.OK(t, err)
		check.Equal(t, "in a code", decoded.DriverSignature, fromDriver)

		packed, err := top.Pack(nil)
		check.OK(t, err)
		unpacked, _, err := blueprint.Unpack(packed)
		check.OK(t, err)
		check.Equal(t, "in a file", unpacked.DriverSignature, fromDriver)
	}
}

func TestATopFromBeforeSignaturesTakesItsLayers(t *testing.T) {
	data, err := os.ReadFile("testdata/top-2.gyretop")
	check.OK(t, err)
	top, _, err := blueprint.Unpack(data)
	check.OK(t, err)
	check.Equal(t, "it takes the driver's", top.DriverSignature, false)
}
