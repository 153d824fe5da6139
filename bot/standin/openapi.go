package standin

import (
	"bytes"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemas holds the request schemas compiled so far, for every stand-in in the process.
var schemas struct {
	sync.Mutex
	compiler *jsonschema.Compiler
	compiled map[string]*jsonschema.Schema
}

// conform checks a body against Discord's OpenAPI description, if DISCORD_OPENAPI names that file.
func conform(route string, payload []byte) *refusal {
	file := os.Getenv("DISCORD_OPENAPI")
	if file == "" {
		return nil
	}
	schema, err := schemaOf(file, route)
	if err != nil {
		return badBody("DISCORD_OPENAPI cannot be used: " + err.Error())
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return badBody(err.Error())
	}
	// The description wants this as a number, but Discord takes a string.
	list, _ := body.([]any)
	for _, item := range list {
		if command, ok := item.(object); ok {
			delete(command, "default_member_permissions")
		}
	}
	if err := schema.Validate(body); err != nil {
		return badBody(err.Error())
	}
	return nil
}

func schemaOf(file, route string) (*jsonschema.Schema, error) {
	method, path, _ := strings.Cut(route, " ")
	location := file + "#/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" +
		strings.ToLower(method) + "/requestBody/content/application~1json/schema"

	schemas.Lock()
	defer schemas.Unlock()
	if schemas.compiler == nil {
		schemas.compiler, schemas.compiled = jsonschema.NewCompiler(), map[string]*jsonschema.Schema{}
	}
	if schema, ok := schemas.compiled[location]; ok {
		return schema, nil
	}
	schema, err := schemas.compiler.Compile(location)
	if err == nil {
		schemas.compiled[location] = schema
	}
	return schema, err
}
