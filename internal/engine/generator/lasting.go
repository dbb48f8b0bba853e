package generator

import (
	"strings"
	"time"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
)

// passingDays is how soon a trip or a precaution must end for a block of weeks to be built without it.
const passingDays = 14

// lasting returns the person without what will soon pass, and notes on what the block is and is not built around.
func lasting(a *athlete.Athlete, now time.Time) (person *athlete.Athlete, notes []string) {
	then := now.AddDate(0, 0, passingDays)
	later := *athlete.On(a, then)
	if later.Preferences.Gym != a.Preferences.Gym {
		notes = append(notes, "It is built for "+later.Gym().Name+". While you are at "+a.Gym().Name+", lifts are swapped on the day.")
	}
	later.Constraints = nil
	for _, c := range a.Constraints {
		switch title := strings.ToLower(c.Title()); {
		case c.Active(then):
			if later.Constraints = append(later.Constraints, c); c.Severity == eligibility.Limiting || c.Severity == eligibility.Out {
				notes = append(notes, "It leaves out the lifts that your sore spot ("+title+") rules out. Build it again when that is over.")
			}
		case c.Active(now):
			notes = append(notes, "Your precaution ("+title+") lapses soon, so the plan is not built around it. While it holds, lifts are swapped or left out on the day.")
		}
	}
	return &later, notes
}
