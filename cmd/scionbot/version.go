package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is stamped into releases with -ldflags "-X main.version=v1.0.0".
var version string

type versionCommand struct{}

func (versionCommand) Run(std streams) error {
	_, err := fmt.Fprintf(std.out, "scionbot %s (%s, %s/%s)\n", buildVersion(), runtime.Version(), runtime.GOOS,
		runtime.GOARCH)
	return err
}

func buildVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		return build.Main.Version
	}
	return version
}
