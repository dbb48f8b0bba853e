package catalog

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
)

// readLadders puts each body-weight movement on its ladder.
func readLadders(files fs.FS, library *movement.Library) error {
	levels := []string{string(athlete.NewToLifting), string(athlete.SomeExperience), string(athlete.Experienced)}
	return eachLine(files, "data/steps.txt", func(line string) error {
		ladder := &movement.Ladder{Starts: map[string]int{}}
		for i, step := range list(line, ",") {
			words := strings.Fields(step)
			m, ok := library.Find(words[0])
			if !ok || m.Ladder != nil {
				return fmt.Errorf("%q is no movement's id, or is on two ladders", words[0])
			}
			if i > 0 && m.Pattern != library.Get(ladder.Steps[0]).Pattern {
				return fmt.Errorf("%s is not of the pattern of %s", m.ID, ladder.Steps[0])
			}
			m.Ladder, ladder.Steps = ladder, append(ladder.Steps, m.ID)
			for _, level := range words[1:] {
				ladder.Starts[level] = i
			}
		}
		if len(ladder.Starts) != len(levels) || slices.ContainsFunc(levels, func(level string) bool { _, ok := ladder.Starts[level]; return !ok }) {
			return fmt.Errorf("mark where each of these starts: %s", strings.Join(levels, ", "))
		}
		return nil
	})
}
