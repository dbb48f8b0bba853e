package imports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/app/workouts"
)

// apart splits flags into those about sets and those about whole workouts.
func apart(flags []workouts.Flag) (sets, workouts []workouts.Flag) {
	for _, d := range flags {
		if d.SetID != "" {
			sets = append(sets, d)
		} else if !d.Guess {
			workouts = append(workouts, d)
		}
	}
	return sets, workouts
}

func guessesAmong(flags []workouts.Flag) []workouts.Flag {
	return slices.DeleteFunc(slices.Clone(flags), func(flag workouts.Flag) bool { return !flag.Guess })
}

// acceptPath is where a flag of this kind is accepted.
func acceptPath(flag workouts.Flag) string {
	if flag.Guess {
		return Path + "/guesses"
	}
	return Path + "/accept"
}

func flagID(d workouts.Flag) string { return cmp.Or(d.SetID, d.WorkoutID) }

func flagIDs(flags []workouts.Flag) string {
	ids := make([]string, len(flags))
	for i, d := range flags {
		ids[i] = flagID(d)
	}
	return strings.Join(ids, " ")
}

func flagDetail(d workouts.Flag) string {
	if d.Line > 0 {
		return fmt.Sprintf("%s, line %d. %s", day(d.Date), d.Line, d.Reason)
	}
	return day(d.Date) + ". " + d.Reason
}
