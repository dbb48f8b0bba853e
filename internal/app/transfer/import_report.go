package transfer

import (
	"cmp"

	"rerack/internal/app/workouts"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/importer/layout"
)

// ImportReport is what an import added, or would add.
type ImportReport struct {
	// ID is empty for a preview, and when nothing was added.
	ID     string `json:"import_id,omitempty"`
	Format string `json:"format"`
	// Workouts and Sets were added. MatchedSets are those on a catalog exercise.
	Workouts    int `json:"workouts"`
	Sets        int `json:"sets"`
	MatchedSets int `json:"matched_sets"`
	// Measurements counts the body weights and other measurements that were added.
	Measurements int `json:"measurements"`
	// Templates counts the file's routines that were saved.
	Templates int `json:"templates,omitempty"`
	// Duplicates were in the log already; Extended were too, and gain sets.
	Duplicates int `json:"duplicate_workouts"`
	Extended   int `json:"extended_workouts"`
	// Joined were recorded twice, and gain from being one. GuessedSets wait for the person to accept a watch's name for their exercise.
	Joined      int `json:"joined_workouts,omitempty"`
	GuessedSets int `json:"guessed_sets,omitempty"`
	// CorrectedSets and CorrectedMeasurements were changed in the other app, and now are here. Corrected names the first of them.
	CorrectedSets         int         `json:"corrected_sets,omitempty"`
	CorrectedMeasurements int         `json:"corrected_measurements,omitempty"`
	Corrected             []Corrected `json:"corrected,omitempty"`
	// DeletedSets are in the file, and stay out because the person has deleted them from the log.
	DeletedSets int    `json:"deleted_sets,omitempty"`
	FirstDay    string `json:"first_day,omitempty"`
	LastDay     string `json:"last_day,omitempty"`

	SkippedRows int             `json:"skipped_rows"`
	Skipped     []importer.Skip `json:"skipped"`
	Flagged     []workouts.Flag `json:"flagged"`
	Names       []NameMatch     `json:"exercises"`
	RemovesDemo bool            `json:"removes_demo"`
	Notes       []string        `json:"notes,omitempty"`
	MaybeSame   []MaybeSame     `json:"maybe_same,omitempty"`
	// Tables say how the columns of the person's own sheets were read.
	Tables []layout.Table `json:"-"`
	// Paired lists the dumbbell lifts, if their weights look like those of both dumbbells.
	Paired []progression.Paired `json:"-"`
	// Sample shows how the person's own sheet or notes were understood.
	Sample *Sample `json:"-"`
	// AddedTo lists the workouts that Joined counts, as the log had them, oldest first.
	AddedTo []*workout.Workout `json:"-"`
	// Only is the workout that a file of one recording became, or became part of.
	Only *workout.Workout `json:"-"`
	// Recorded is the distance and the moving time in such a file.
	Recorded workout.Measures `json:"-"`

	laps    int
	deleted Contents
}

// Added is what is new to the log.
func (r *ImportReport) Added() Contents {
	return Contents{Workouts: r.Workouts, Sets: r.Sets, Laps: r.laps, Measurements: r.Measurements, Routines: r.Templates}
}

// Corrections is what changes in the log because it changed in the other app.
func (r *ImportReport) Corrections() Contents {
	return Contents{Sets: r.CorrectedSets, Measurements: r.CorrectedMeasurements}
}

// Deleted is what stays out because the person has deleted it from the log.
func (r *ImportReport) Deleted() Contents {
	deleted := r.deleted
	deleted.Sets = r.DeletedSets
	return deleted
}

// Changes reports whether the import adds, joins or corrects anything.
func (r *ImportReport) Changes() bool {
	return r.Added().Any() || r.Corrections().Any() || r.Joined > 0
}

// leaveOut counts a workout that the person has deleted.
func (r *ImportReport) leaveOut(w *workout.Workout) {
	r.deleted.Workouts++
	r.deleted.Laps += lapsIn(w)
	r.DeletedSets += len(w.Sets)
}

func (r *ImportReport) skip(skip importer.Skip) {
	if r.SkippedRows++; len(r.Skipped) < importer.MaxSkipped {
		r.Skipped = append(r.Skipped, skip)
	}
}

// tally counts from the edit's own difference, so the report cannot claim what was not stored.
func (in *importRun) tally() {
	r := &in.report
	for change := range in.edit.Changed() {
		w, before := change.After, change.Before
		if w == nil || !in.brought[w.ID] {
			continue
		}
		// A workout that leaves the bin, or takes a draft's place, is new to the log.
		isNew := before == nil || before.Status == workout.Draft || !before.DeletedAt.IsZero() && w.DeletedAt.IsZero()
		var had []workout.Set
		if !isNew {
			had = before.Sets
		}
		switch added := tallySets(in, w, had); {
		case isNew && !in.standsIn[w.ID]:
			r.Workouts++
		case added > 0:
			r.Extended++
		default:
			r.Duplicates++
			continue
		}
		r.span(w.Date)
	}
}

// tallySets counts the sets that a workout has and did not have, and returns how many.
func tallySets(in *importRun, w *workout.Workout, had []workout.Set) (added int) {
	r, old := &in.report, map[string]bool{}
	for _, set := range had {
		old[set.ID] = true
	}
	for _, set := range w.Sets {
		if old[set.ID] {
			continue
		}
		if added++; workout.Guessed(w, set) {
			r.GuessedSets++
		}
		if isLap(w, set) {
			r.laps++
		}
		if !in.edit.View.Movement(set.Exercise).Custom {
			r.MatchedSets++
		}
	}
	r.Sets += added
	return added
}

func (r *ImportReport) span(date string) {
	r.FirstDay, r.LastDay = min(cmp.Or(r.FirstDay, date), date), max(r.LastDay, date)
}
