package transfer

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/history"
	"rerack/internal/engine/plan"
	"rerack/internal/store"
)

// dropDeleted takes out of a backup the measurements, plans, gyms and exceptions that the person has removed from the log.
// It returns a test for the exercises that they merged away, which the rest of the backup may still need.
func dropDeleted(in *importRun, b *Backup) (mergedAway func(id string) bool) {
	v, removed, deleted := in.edit.View, among(in.stored.Removed()), &in.report.deleted
	measurements := b.AllMeasurements()
	deleted.Measurements = drop(&measurements, func(m history.Measurement) bool {
		return removed(store.MeasurementKey(m)) && app.StoredMeasurement(v, m) == nil
	})
	b.SetMeasurements(measurements)
	deleted.Plans = drop(&b.Plans, func(p plan.Plan) bool { return removed(p.ID) && v.Athlete.Plan(p.ID) == nil })
	deleted.Gyms = drop(&b.Gyms, func(g gym.Gym) bool { return removed(g.ID) && v.Athlete.GymWithID(g.ID) == nil })

	library := v.Library()
	mergedAway = func(id string) bool {
		_, known := library.Find(id)
		return removed(id) && !known
	}
	drop(&b.Exceptions, func(x eligibility.Exception) bool { return removed(store.ExceptionKey(x)) })
	drop(&b.Exercises, func(s athlete.ExerciseSettings) bool { return mergedAway(s.Exercise) })
	return mergedAway
}

// dropUnused removes those of some custom exercises that nothing in the log names.
func dropUnused(e *app.Edit, isOne func(id string) bool) {
	used := app.ExercisesInUse(e)
	drop(&e.View.Documents.Athlete.Custom, func(c athlete.CustomExercise) bool { return isOne(c.ID) && !used[c.ID] })
}

// drop removes some items from a list, and returns how many.
func drop[T any](list *[]T, goes func(T) bool) int {
	before := len(*list)
	*list = slices.DeleteFunc(*list, goes)
	return before - len(*list)
}
