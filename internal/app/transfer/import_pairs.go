package transfer

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/engine/progression"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
	"rerack/internal/store"
)

// Paired lists the dumbbell lifts of an import, if their weights look like those of both dumbbells together and the person has yet to say.
func Paired(v *app.View, importID string) []progression.Paired {
	if entry := importWithID(v, importID); entry == nil || entry.PairsAnswered {
		return nil
	}
	type key struct{}
	return history.MemoOfSets(v.History, key{}, func() map[string][]progression.Paired {
		return progression.LoggedAsPairs(v.History.Workouts(), v.Library())
	})[importID]
}

func importWithID(v *app.View, id string) *store.Import {
	if i := slices.IndexFunc(v.Documents.Imports, func(entry store.Import) bool { return entry.ID == id }); i >= 0 {
		return &v.Documents.Imports[i]
	}
	return nil
}

// KeepPairs takes the person's word that each dumbbell weight of an import is that of one already.
func KeepPairs(e *app.Edit, importID string) {
	if entry := importWithID(e.View, importID); entry != nil {
		entry.PairsAnswered = true
		e.Summarise("Kept the dumbbell weights as they are")
	}
}

// HalvePairs gives some of those lifts the weight of one dumbbell, in the sets that the import brought.
func HalvePairs(e *app.Edit, importID string, exercises []string) error {
	paired := Paired(e.View, importID)
	if paired == nil {
		return fault.New(fault.Conflict, "The dumbbell weights of that import no longer look like pairs, so nothing was changed.")
	}
	if len(exercises) == 0 {
		return fault.Invalid("pair", "Choose the lifts whose weights are for both dumbbells.")
	}
	importWithID(e.View, importID).PairsAnswered = true
	e.Summarise("Halved the weight of %s, to that of one dumbbell", prose.Count(halve(e, app.LoggedWorkouts(e), importID, exercises), "imported set"))
	return nil
}

// runWithPairs imports, reports the lifts to ask about, and halves those that the person has chosen.
func (in *importRun) runWithPairs(e *app.Edit) error {
	if err := in.run(e); err != nil || in.report.Sets == 0 || in.file.Format == importer.Backup {
		return err
	}
	log := app.LoggedWorkouts(e)
	for change := range e.Changed() {
		if change.Before == nil && change.After != nil {
			log = append(log, change.After)
		}
	}
	if in.report.Paired = progression.LoggedAsPairs(log, e.View.Library())[in.id]; in.report.Paired != nil {
		importWithID(e.View, in.id).PairsAnswered = halve(e, log, in.id, in.choices.Pairs) > 0
	}
	return nil
}

func halve(e *app.Edit, log []*workout.Workout, importID string, exercises []string) (sets int) {
	paired := func(set workout.Set) bool {
		return set.Value > 0 && slices.Contains(exercises, set.Exercise) && progression.TakesPair(e.View.Movement(set.Exercise)) && app.ImportedID.MatchString(set.ID)
	}
	for _, stored := range log {
		if stored.Origin != importID || !slices.ContainsFunc(stored.Sets, paired) {
			continue
		}
		w := stored.Clone()
		for i, set := range w.Sets {
			if paired(set) {
				w.Sets[i].Weight = progression.OneOfPair(set.Weight)
				sets++
			}
		}
		e.Put(w)
	}
	return sets
}
