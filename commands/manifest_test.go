package commands_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scionbot/commands"
)

var (
	update = flag.Bool("update", false, "rewrite docs/commands.md")
	freeze = flag.Bool("freeze", false, "add what is new to the manifests, which promises it for ever: for just before a release")
)

// qualifier is the package before a type's name. A type may move among the internal packages.
var qualifier = regexp.MustCompile(`([^\w.])[a-z]\w*\.([A-Z])`)

func withoutPackages(lines []string) (bare []string) {
	for _, line := range lines {
		bare = append(bare, qualifier.ReplaceAllString(line, "$1$2"))
	}
	return bare
}

// keepsPromises fails if a line of a manifest is no longer offered. Freezing only ever adds lines.
func keepsPromises(t *testing.T, path string, offered []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	barePromised, bareOffered := withoutPackages(promised), withoutPackages(offered)
	for i, line := range barePromised {
		if !slices.Contains(bareOffered, line) {
			t.Errorf("a release offered this, so it must stay: %s", promised[i])
		}
	}
	for i, line := range bareOffered {
		if !slices.Contains(barePromised, line) {
			t.Logf("not promised yet: %s", offered[i])
			promised = append(promised, offered[i])
		}
	}
	if *freeze {
		slices.Sort(promised)
		if err := os.WriteFile(path, []byte(strings.Join(promised, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryCommandOptionAndButtonStays(t *testing.T) {
	var offered []string
	for _, d := range declared {
		var required []string
		for _, o := range d.Options {
			offered = append(offered, fmt.Sprintf("/%s %s: %s", d.Name, o.Name, o.Kind))
			for _, choice := range o.Choices {
				offered = append(offered, fmt.Sprintf("/%s %s: takes %s", d.Name, o.Name, choice))
			}
			if o.Required {
				required = append(required, o.Name)
			}
		}
		offered = append(offered, fmt.Sprintf("/%s (needs %v)", d.Name, required))
	}
	// What each verb's fields mean is held by the buttons of testdata/format-1.
	for _, verb := range commands.Verbs() {
		offered = append(offered, fmt.Sprintf("button 1:%s", verb))
	}
	keepsPromises(t, "testdata/manifest.txt", offered)
}

// The JSON names are those of play --json.
func TestEveryExportedNameStays(t *testing.T) {
	exported := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	var offered []string
	for _, path := range []string{"bot", "commands", "engine", "engine/dice", "storage"} {
		pkg, err := exported.Import("scionbot/" + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				offered = append(offered, describe(pkg.Name()+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	keepsPromises(t, "testdata/api.txt", offered)
}

// describe gives one line for a name, and for a type one more for each of its fields and methods.
func describe(name string, object types.Object) []string {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + shape(object.Type())}
	}
	lines := []string{name}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() {
				key, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", name, f.Name(), shape(f.Type()), strings.Trim(key, "-"))))
			}
		}
	}
	receiver := object.Type()
	if !types.IsInterface(receiver) {
		receiver = types.NewPointer(receiver)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+shape(method.Type()))
		}
	}
	return lines
}

// shape writes a type without the names of parameters, which are no part of the promise.
func shape(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(vars *types.Tuple) string {
		var shapes []string
		for v := range vars.Variables() {
			shapes = append(shapes, shape(v.Type()))
		}
		return "(" + strings.Join(shapes, ", ") + ")"
	}
	return "func" + list(signature.Params()) + " " + list(signature.Results())
}
