package spacetest

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/quarter/quarter/space"
)

// CheckState fails the test unless every field of o, however deeply nested,
// comes back from a save. It changes one field at a time, saves and loads, and
// so finds a type that is not registered, a field that State leaves out, two
// fields under one name, and a field that is not plain data.
//
// To check every type that a program has, call it on each of [space.Blanks].
func CheckState(t testing.TB, o space.Object) {
	t.Helper()
	o = space.BlueprintOf(o).Build() // a copy to meddle with
	c := stateCheck{object: o, mix: New(o).Mix}
	if _, err := reloaded(c.mix); err != nil {
		t.Errorf("%v", err)
		return
	}
	c.walk(reflect.TypeOf(o).Elem().Name(), reflect.ValueOf(o).Elem())
	for _, fault := range c.faults {
		t.Errorf("%s", fault)
	}
}

type stateCheck struct {
	object space.Object
	mix    *space.Mix // of the object alone
	faults []string
}

// walk tries every field in v, which is a part of the object.
func (c *stateCheck) walk(path string, v reflect.Value) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // unexported fields too
	switch {
	case v.Addr().Interface() == any(space.BodyOf(c.object)), v.Type() == reflect.TypeFor[space.Coin]():
		// The mix saves these itself.
	case v.Type() == reflect.TypeFor[space.Blueprint]():
		c.try(path, v, space.BlueprintOf(c.object))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			c.walk(path+"."+v.Type().Field(i).Name, v.Field(i))
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			c.walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
		}
	case v.Kind() == reflect.Slice:
		c.walkList(path, v)
	case v.Kind() == reflect.Bool:
		c.try(path, v, !v.Bool())
	case v.Kind() == reflect.String:
		c.try(path, v, v.String()+"x")
	case v.CanInt():
		c.try(path, v, v.Int()+1, v.Int()-1)
	case v.CanUint():
		c.try(path, v, v.Uint()+1, v.Uint()-1)
	default:
		c.faults = append(c.faults, fmt.Sprintf("%s is a %s, which a save cannot hold", path, v.Kind()))
	}
}

// walkList tries the items of a list. An empty one is given an item for the purpose.
func (c *stateCheck) walkList(path string, list reflect.Value) {
	if list.Len() == 0 {
		list.Set(reflect.MakeSlice(list.Type(), 1, 1))
		defer list.SetZero()
	}
	if _, err := reloaded(c.mix); err != nil {
		c.faults = append(c.faults, fmt.Sprintf("to check %s, give it an item that can be saved: %v", path, err))
		return
	}
	for i := range list.Len() {
		c.walk(fmt.Sprintf("%s[%d]", path, i), list.Index(i))
	}
}

// try gives a field the first of the values that is in its range, and sees
// whether the object then comes back whole.
func (c *stateCheck) try(path string, field reflect.Value, values ...any) {
	was := reflect.ValueOf(field.Interface())
	defer field.Set(was)
	var err error
	for _, value := range values {
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
		var loaded *space.Mix
		loaded, err = reloaded(c.mix)
		if err != nil {
			continue
		}
		got := loaded.Objects()[0]
		if !alike(reflect.ValueOf(got), reflect.ValueOf(c.object)) {
			c.faults = append(c.faults, fmt.Sprintf("a change to %s does not survive a save: saved %+v, loaded %+v", path, c.object, got))
		}
		return
	}
	c.faults = append(c.faults, fmt.Sprintf("%s can be given no other value: %v", path, err))
}

// alike is reflect.DeepEqual, except that an empty list or map is like a nil one.
func alike(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		return a.Elem().Type() == b.Elem().Type() && alike(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if !alike(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice, reflect.Array:
		for i := range min(a.Len(), b.Len()) {
			if !alike(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	return fmt.Sprint(a) == fmt.Sprint(b)
}
