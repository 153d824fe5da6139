package table

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"scionbot/commands/chat"
)

// readUpload reads one byte past the limit at most, so that the command can refuse the file by name.
func readUpload(from, path string, limit int) (chat.File, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(from, path)
	}
	file, err := os.Open(path)
	if err != nil {
		return chat.File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return chat.File{Name: filepath.Base(path), Data: data}, err
}

// folder keeps attachments, numbered so that none replaces another.
type folder struct {
	path  string
	count int
}

func (f *folder) save(attachment chat.File) (string, error) {
	if err := f.create(); err != nil {
		return "", fmt.Errorf("saving %s: %w; name another folder with --out", attachment.Name, err)
	}
	for {
		f.count++
		path := filepath.Join(f.path, fmt.Sprintf("%03d-%s", f.count, filepath.Base(attachment.Name)))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(attachment.Data)
		return path, errors.Join(err, file.Close())
	}
}

func (f *folder) create() (err error) {
	if f.path != "" {
		return os.MkdirAll(f.path, 0o700)
	}
	f.path, err = os.MkdirTemp("", "scionbot-files-")
	return err
}
