package transfer

import (
	"cmp"
	"fmt"
	"slices"

	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/store"
)

// restoreGyms adds a backup's gyms, so that none is lost and no two share a name.
// Where one turns out to be a gym that the log has, the backup is pointed at the log's.
func restoreGyms(docs *store.Documents, b *Backup, merging bool) {
	if !merging {
		docs.Athlete.Gyms = slices.DeleteFunc(docs.Athlete.Gyms, profile.IsStarterGym)
	}
	ourID := map[string]string{}
	for _, theirs := range b.Gyms {
		known := docs.Athlete.GymWithID(theirs.ID)
		switch namesake := docs.Athlete.GymNamed(theirs.Name); {
		case known != nil:
		case namesake != nil && profile.IsStarterGym(*namesake) && !profile.IsStarterGym(theirs):
			ourID[theirs.ID], namesake.Equipment, namesake.Loads = namesake.ID, theirs.Equipment, theirs.Loads
			namesake.ListedAt = theirs.ListedAt
		case namesake != nil && profile.SameStock(*namesake, theirs):
			ourID[theirs.ID] = namesake.ID
		default:
			theirs.Name = input.FreeName(theirs.Name, func(name string) bool { return docs.Athlete.GymNamed(name) != nil }, ofTheBackup)
			docs.Athlete.Gyms = append(docs.Athlete.Gyms, theirs)
		}
	}
	b.Preferences.Gym = cmp.Or(ourID[b.Preferences.Gym], b.Preferences.Gym)
	b.Preferences.Trip.Usual = cmp.Or(ourID[b.Preferences.Trip.Usual], b.Preferences.Trip.Usual)
	b.Preferences.NextGym.Gym = cmp.Or(ourID[b.Preferences.NextGym.Gym], b.Preferences.NextGym.Gym)
	for _, w := range b.Workouts {
		w.Gym = cmp.Or(ourID[w.Gym], w.Gym)
	}
}

// ofTheBackup marks a name that the log has already.
func ofTheBackup(n int) string {
	if n == 2 {
		return " (backup)"
	}
	return fmt.Sprintf(" (backup %d)", n-1)
}
