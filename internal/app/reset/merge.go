package reset

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/app/transfer"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// mergeLogs returns a new log with all that the person entered in either. It has the earlier log's
// preferences, and the later one's version of a thing that both have.
func mergeLogs(e *app.Edit, earlier, later *store.WholeLog) (log *store.WholeLog, err error) {
	bothDemos := earlier.Documents.Contents.Demo && later.Documents.Contents.Demo
	if earlier.Documents.Contents.Demo && !bothDemos {
		// A fictional athlete must not come back into a real log.
		if log, err = withoutDemo(e, earlier); err == nil {
			notes := log.Documents.Athlete.Preferences.Notes
			log.Documents.Athlete.Preferences = later.Documents.Athlete.Preferences
			log.Documents.Athlete.Preferences.Notes = notes
		}
	} else {
		log, err = copyLog(earlier, nil)
	}
	if err == nil && later.Documents.Contents.Demo {
		later, err = withoutDemo(e, later)
	}
	if err == nil {
		later, err = copyLog(later, sameThings(log.Documents, later.Documents))
	}
	if err != nil {
		return nil, err
	}
	mergeDocuments(log.Documents, later.Documents)
	log.Measurements = transfer.Union(log.Measurements, later.Measurements, func(m history.Measurement) string { return m.Date + m.Kind })
	twins := mergeWorkouts(log, later, e.Config.Catalog.With(log.Documents.Athlete.Custom).Library())
	mergeImports(log, later, twins)
	return log, nil
}

// copyLog returns a copy that shares nothing with log. swaps are as for transfer.SwapIDs.
func copyLog(log *store.WholeLog, swaps []string) (copied *store.WholeLog, err error) {
	swap := transfer.SwapIDs(swaps)
	recode := func(from, to any) {
		text, failure := json.Marshal(from)
		err = cmp.Or(err, failure, json.Unmarshal(swap(text), to))
	}
	copied = &store.WholeLog{}
	recode(log, copied)
	copied.Workouts = make([]*workout.Workout, len(log.Workouts))
	for i, w := range log.Workouts {
		if copied.Workouts[i] = w.Clone(); len(swaps) > 0 {
			recode(w, copied.Workouts[i])
		}
	}
	return copied, err
}

// sameThings pairs the ids of the later log's custom exercises and gyms with the earlier's of the same name.
func sameThings(earlier, later *store.Documents) (swaps []string) {
	swaps = transfer.SameExercises(earlier.Athlete.Custom, later.Athlete.Custom)
	for _, g := range later.Athlete.Gyms {
		namesake := slices.IndexFunc(earlier.Athlete.Gyms, func(other gym.Gym) bool { return strings.EqualFold(other.Name, g.Name) })
		switch {
		case namesake >= 0 && (profile.IsStarterGym(g) || profile.IsStarterGym(earlier.Athlete.Gyms[namesake])):
			swaps = append(swaps, g.ID, earlier.Athlete.Gyms[namesake].ID)
		case profile.IsStarterGym(g) && earlier.Athlete.Gym().ID != "":
			swaps = append(swaps, g.ID, earlier.Athlete.Gym().ID)
		}
	}
	return swaps
}

func mergeDocuments(into, later *store.Documents) {
	if notes := later.Athlete.Preferences.Notes; !strings.Contains(into.Athlete.Preferences.Notes, notes) {
		both := []rune(strings.TrimSpace(into.Athlete.Preferences.Notes + "\n" + notes))
		into.Athlete.Preferences.Notes = string(both[:min(len(both), input.MaxNote)])
	}
	mergeGyms(into, later.Athlete.Gyms)
	lists, whole := later.Athlete, func(w plan.DatedWeight) string { return fmt.Sprint(w) }
	for i := range lists.Exercises {
		s, earlier := &lists.Exercises[i], into.Athlete.Settings(lists.Exercises[i].Exercise)
		s.TrainingMaxes, s.Overrides = transfer.Union(earlier.TrainingMaxes, s.TrainingMaxes, whole), transfer.Union(earlier.Overrides, s.Overrides, whole)
	}
	transfer.MergeLists(&lists, &into.Athlete, input.Numbered)
	lists.Preferences, lists.Gyms = into.Athlete.Preferences, into.Athlete.Gyms
	into.Athlete = lists
	for _, answer := range later.Columns {
		store.RememberColumns(into, answer)
	}
	for name, exercise := range later.Matches {
		into.RememberMatch(name, exercise)
	}
}

func mergeGyms(into *store.Documents, later []gym.Gym) {
	for _, g := range later {
		if profile.IsStarterGym(g) && slices.ContainsFunc(into.Athlete.Gyms, func(other gym.Gym) bool { return other.ID == g.ID }) {
			continue
		}
		taken := func(name string) bool { other := into.Athlete.GymNamed(name); return other != nil && other.ID != g.ID }
		g.Name = input.FreeName(g.Name, taken, func(n int) string { return fmt.Sprint(" ", n) })
		into.Athlete.Gyms = transfer.Union(into.Athlete.Gyms, []gym.Gym{g}, func(g gym.Gym) string { return g.ID })
	}
	if into.Athlete.Gym().ID == "" {
		into.Athlete.Preferences.Gym = into.Athlete.Gyms[0].ID
	}
}

// mergeImports keeps both logs' imports on record, apart from one that brought only twins.
func mergeImports(log, later *store.WholeLog, twins map[string]bool) {
	if log.Ledgers == nil {
		log.Ledgers = store.Ledgers{}
	}
	for _, entry := range later.Documents.Imports {
		ledger, earlier := later.Ledgers[entry.ID], log.Ledgers[entry.ID]
		if ledger == nil {
			continue
		}
		brought := len(ledger.Workouts)
		ledger.Receipts = slices.DeleteFunc(ledger.Receipts, func(r importer.Receipt) bool { return twins[r.Workout] })
		ledger.Workouts = slices.DeleteFunc(ledger.Workouts, func(id string) bool { return twins[id] })
		switch itself := func(id string) string { return id }; {
		case earlier != nil: // A service's syncs share one id.
			earlier.Receipts = transfer.Union(earlier.Receipts, ledger.Receipts, func(r importer.Receipt) string { return fmt.Sprint(r) })
			earlier.Workouts, earlier.Sets = transfer.Union(earlier.Workouts, ledger.Workouts, itself), transfer.Union(earlier.Sets, ledger.Sets, itself)
		case entry.Format != importer.Backup && (brought == 0 || len(ledger.Workouts) > 0):
			// Undoing the restore of a backup would take the earlier log's workouts with it.
			entry.Workouts -= brought - len(ledger.Workouts)
			log.Documents.Imports, log.Ledgers[entry.ID] = append(log.Documents.Imports, entry), ledger
		}
	}
}
