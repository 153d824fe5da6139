//go:build unix

package storage

import (
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// giveToOwnerOf returns a function that hands a new file to whoever owns the data file, or else its folder.
// Without it, one command run as root would lock the service out of its own files.
func giveToOwnerOf(database string) func(path string) error {
	owner, _ := nearestOwner(database)
	if owner.Uid == 0 {
		owner, _ = nearestOwner(filepath.Dir(database))
	}
	return func(path string) error {
		if os.Geteuid() != 0 || owner.Uid == 0 {
			return nil
		}
		return os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
}

// nearestOwner describes a path or, if that cannot be seen, the nearest folder above it that can.
func nearestOwner(path string) (*syscall.Stat_t, string) {
	for {
		if info, err := os.Stat(path); err == nil {
			return info.Sys().(*syscall.Stat_t), path
		}
		if filepath.Dir(path) == path {
			return &syscall.Stat_t{}, path
		}
		path = filepath.Dir(path)
	}
}

// permissionCure names what stands in the way of a path, its owner and what to do.
func permissionCure(path string) string {
	owner, at := nearestOwner(path)
	me := userName(os.Geteuid())
	if int(owner.Uid) == os.Geteuid() {
		return at + " belongs to " + me + ", but its mode shuts its owner out. Run: chmod -R u+rwX " + at
	}
	return at + " belongs to " + userName(int(owner.Uid)) + ", and scionbot is running as " + me +
		". Run it as that user or, as root: chown -R " + me + " " + at
}

func userName(id int) string {
	if u, err := user.LookupId(strconv.Itoa(id)); err == nil {
		return u.Username
	}
	return strconv.Itoa(id)
}
