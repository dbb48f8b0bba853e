package catalog

import (
	"fmt"
	"io/fs"
	"strings"
)

// eachLine visits the lines of a data file, without blank ones and comments, and says where an error arose.
func eachLine(files fs.FS, path string, visit func(line string) error) error {
	text, err := fs.ReadFile(files, path)
	if err != nil {
		return fmt.Errorf("read catalog: %w", err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := visit(line); err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	return nil
}

// list splits text at a separator, trimming the items and dropping empty ones.
func list(text, separator string) []string {
	var items []string
	for item := range strings.SplitSeq(text, separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// eachLineOf is eachLine for all the files that match a pattern. It calls start before each file.
func eachLineOf(files fs.FS, pattern string, start func(), visit func(line string) error) error {
	paths, err := fs.Glob(files, pattern)
	for i := 0; i < len(paths) && err == nil; i++ {
		start()
		err = eachLine(files, paths[i], visit)
	}
	return err
}
