//go:build !unix

package storage

// giveToOwnerOf has nothing to do where a new file takes its folder's rights.
func giveToOwnerOf(string) func(path string) error { return func(string) error { return nil } }

func permissionCure(path string) string {
	return "Give the account that runs scionbot full control of " + path + " and its folder"
}
