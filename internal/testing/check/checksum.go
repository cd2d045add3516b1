package check

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"unsafe"
)

// Covers changes each number and flag in a value, one at a time, and holds that
// the checksum notices. So a field that is added later cannot be forgotten.
//
// state is a pointer. A field is left alone, with all that is in it, if exempt
// has its name as "Type.field".
func Covers[T any](t testing.TB, state *T, checksum func() uint64, exempt ...string) {
	t.Helper()
	want := checksum()
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if !v.IsNil() {
				visit(path, v.Elem())
			}
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				visit(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				if !slices.Contains(exempt, v.Type().Name()+"."+field.Name) {
					writable := reflect.NewAt(field.Type, unsafe.Pointer(value.UnsafeAddr())).Elem()
					visit(path+"."+field.Name, writable)
				}
			}
		default:
			was := reflect.ValueOf(v.Interface())
			disturb(v)
			if checksum() == want {
				t.Errorf("the checksum leaves out %s", path)
			}
			v.Set(was)
		}
	}
	visit("", reflect.ValueOf(state))
}

func disturb(v reflect.Value) {
	switch {
	case v.CanFloat():
		v.SetFloat(v.Float() + 1)
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	case v.CanUint():
		v.SetUint(v.Uint() + 1)
	default:
		v.SetBool(!v.Bool())
	}
}
