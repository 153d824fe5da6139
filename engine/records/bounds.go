package records

import (
	"errors"
	"fmt"
	"reflect"
	"time"
)

// Sizes that no record written by the rules comes near.
const (
	maxNumber = 1 << 30
	maxLength = 1 << 15
)

// boundedPart is a part of a record that has bounds of its own.
type boundedPart interface{ InBounds() error }

// Bounded walks a record from an untrusted file. It refuses a huge number or list, a
// null in a list, and any part that fails its own Check.
func Bounded[T any](record *T) error { return walk(reflect.ValueOf(record)) }

func walk(v reflect.Value) error {
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return nil
		}
		v = v.Elem()
	}
	if err := walkParts(v); err != nil {
		return err
	}
	if checker, ok := reflect.TypeAssert[boundedPart](v); ok {
		return checker.InBounds()
	}
	return nil
}

func walkParts(v reflect.Value) error {
	switch v.Kind() {
	case reflect.Int:
		if v.Int() < -maxNumber || v.Int() > maxNumber {
			return fmt.Errorf("the number %d is out of range", v.Int())
		}
	case reflect.Struct:
		for i := 0; i < v.NumField() && v.Type() != reflect.TypeFor[time.Time](); i++ {
			if err := walk(v.Field(i)); err != nil {
				return err
			}
		}
	case reflect.String, reflect.Slice, reflect.Map:
		return walkItems(v)
	}
	return nil
}

func walkItems(v reflect.Value) error {
	if v.Len() > maxLength {
		return errors.New("a text or list is too long")
	}
	if v.Kind() == reflect.String {
		return nil
	}
	for _, item := range v.Seq2() {
		if item.Kind() == reflect.Pointer && item.IsNil() {
			return errors.New("a list holds a null")
		}
		if err := walk(item); err != nil {
			return err
		}
	}
	return nil
}
