package space

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// The registry is filled by init functions and only read afterwards.
var (
	kindNames = map[reflect.Type]string{}
	blanks    = map[string]func() Object{}
)

// Register names the object type T, so that it can be saved. Call it from an
// init function in the object's own file. The name must never change, and
// Register panics if it is taken.
func Register[T any, P interface {
	*T
	Object
}](kind string) {
	if blanks[kind] != nil {
		panic(fmt.Sprintf("space: two object types are called %q", kind))
	}
	kindNames[reflect.TypeFor[P]()] = kind
	blanks[kind] = func() Object { return P(new(T)) }
}

// KindOf returns the name that o's type was registered with, or "".
func KindOf(o Object) string { return kindNames[reflect.TypeOf(o)] }

// Blanks returns a zero object of every registered type, in the order of their
// names, so that a test can check them all.
func Blanks() (objects []Object) {
	for _, kind := range slices.Sorted(maps.Keys(blanks)) {
		objects = append(objects, blanks[kind]())
	}
	return objects
}
