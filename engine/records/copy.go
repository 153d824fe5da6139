package records

import (
	"reflect"
	"sync"
)

// Copy returns a record that shares nothing with the one given.
func Copy[T any](record *T) *T {
	fresh := new(*record)
	unshare(reflect.ValueOf(fresh).Elem())
	return fresh
}

// unshare replaces every pointer, list and map inside v with a copy. Arrays in records hold only numbers.
func unshare(v reflect.Value) {
	if own := unsharerOf(v.Type()); own != nil {
		own(v)
	}
}

// An unsharer gives a value its own copy of all that it points to. A type that points to nothing has none.
type unsharer func(reflect.Value)

// unsharers are worked out once for each type, so that copying a record visits only the fields that need it.
var unsharers sync.Map

func unsharerOf(t reflect.Type) unsharer {
	own, known := unsharers.Load(t)
	if !known {
		own, _ = unsharers.LoadOrStore(t, newUnsharer(t))
	}
	return own.(unsharer)
}

func newUnsharer(t reflect.Type) unsharer {
	switch t.Kind() {
	case reflect.Struct:
		return fieldsUnsharer(t)
	case reflect.Pointer:
		return unsharePointer
	case reflect.Slice:
		return unshareSlice
	case reflect.Map:
		return unshareMap
	}
	return nil
}

func fieldsUnsharer(t reflect.Type) unsharer {
	var fields []int
	var owns []unsharer
	for field := range t.Fields() {
		// JSON fills no unexported field but those of a time, which never change.
		if own := unsharerOf(field.Type); own != nil && field.IsExported() {
			fields = append(fields, field.Index[0])
			owns = append(owns, own)
		}
	}
	if len(fields) == 0 {
		return nil
	}
	return func(v reflect.Value) {
		for i, own := range owns {
			own(v.Field(fields[i]))
		}
	}
}

func unsharePointer(v reflect.Value) {
	if v.IsNil() {
		return
	}
	fresh := reflect.New(v.Type().Elem())
	fresh.Elem().Set(v.Elem())
	unshare(fresh.Elem())
	v.Set(fresh)
}

func unshareSlice(v reflect.Value) {
	if v.IsNil() {
		return
	}
	fresh := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
	reflect.Copy(fresh, v)
	v.Set(fresh)
	if own := unsharerOf(v.Type().Elem()); own != nil {
		for i := range v.Len() {
			own(v.Index(i))
		}
	}
}

func unshareMap(v reflect.Value) {
	if v.IsNil() {
		return
	}
	fresh, own := reflect.MakeMapWithSize(v.Type(), v.Len()), unsharerOf(v.Type().Elem())
	key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for pairs := v.MapRange(); pairs.Next(); {
		key.SetIterKey(pairs)
		item.SetIterValue(pairs)
		if own != nil {
			own(item)
		}
		fresh.SetMapIndex(key, item)
	}
	v.Set(fresh)
}
