package records

import "reflect"

// Copy returns a record that shares nothing with the one given.
func Copy[T any](record *T) *T {
	fresh := new(*record)
	unshare(reflect.ValueOf(fresh).Elem())
	return fresh
}

// unshare replaces every pointer, list and map inside v with a copy. Arrays in records hold only numbers.
func unshare(v reflect.Value) {
	if !v.CanSet() { // JSON fills no unexported field but those of a time, which never change
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also builds a description of each field, which is slow
			unshare(v.Field(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		fresh := reflect.New(v.Type().Elem())
		fresh.Elem().Set(v.Elem())
		unshare(fresh.Elem())
		v.Set(fresh)
	case kind == reflect.Slice && !v.IsNil():
		fresh := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(fresh, v)
		v.Set(fresh)
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case kind == reflect.Map && !v.IsNil():
		fresh := reflect.MakeMapWithSize(v.Type(), v.Len())
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		for pairs := v.MapRange(); pairs.Next(); {
			key.SetIterKey(pairs)
			item.SetIterValue(pairs)
			unshare(item)
			fresh.SetMapIndex(key, item)
		}
		v.Set(fresh)
	}
}

// unchanged reports that a copy still equals its original. Records hold no cycles, and
// reflect.DeepEqual spends most of its time guarding against them.
func unchanged[T any](record, original *T) bool {
	return same(reflect.ValueOf(record), reflect.ValueOf(original))
}

func same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if !same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Pointer:
		return a.Pointer() == b.Pointer() || !a.IsNil() && !b.IsNil() && same(a.Elem(), b.Elem())
	case reflect.Slice, reflect.Map:
		return a.IsNil() == b.IsNil() && a.Len() == b.Len() && (a.Len() == 0 || sameItems(a, b))
	}
	return a.Equal(b)
}

func sameItems(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		for i := range a.Len() {
			if !same(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	}
	key, item := reflect.New(a.Type().Key()).Elem(), reflect.New(a.Type().Elem()).Elem()
	for pairs := a.MapRange(); pairs.Next(); {
		key.SetIterKey(pairs)
		item.SetIterValue(pairs)
		if other := b.MapIndex(key); !other.IsValid() || !same(item, other) {
			return false
		}
	}
	return true
}
