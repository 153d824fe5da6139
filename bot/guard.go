package bot

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// guard calls f, and turns a panic into an error with the stack. Only the runtime's
// own panics are quoted, since any other value may hold what a user typed.
func guard(f func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", cause, debug.Stack())
		default:
			err = fmt.Errorf("panic with a %T\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
