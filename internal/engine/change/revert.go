package change

import (
	"slices"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
)

// Revert undoes the change from before to after on current, and leaves what
// happened since. It refuses with a conflict when a later edit touched the same thing.
func Revert(before, after, current *workout.Workout) (*workout.Workout, error) {
	r := &reversal{before: before, after: after, result: current.Clone()}
	r.heading()
	r.details()
	r.today()
	r.takeBackSets()
	r.order()
	r.rows()
	r.restoreSets()
	r.keepLeavingRows()
	if r.overlap != "" {
		return nil, fault.New(fault.Conflict,
			"That change cannot be undone, because %s changed again afterwards. Edit the workout directly instead.", r.overlap)
	}
	return r.result, nil
}

type reversal struct {
	before, after, result *workout.Workout
	// overlap names something that both the change and a later edit touched.
	overlap string
	// leaving lists rows that the change brought in and that have been begun since.
	leaving []string
}

// restore puts one value back if the change set it and nothing has since.
func restore[T comparable](r *reversal, what string, before, after T, current *T) {
	switch {
	case before == after || *current == before:
	case *current == after:
		*current = before
	default:
		r.overlap = what
	}
}

func (r *reversal) restoreTime(before, after time.Time, current *time.Time) {
	switch {
	case before.Equal(after) || current.Equal(before):
	case current.Equal(after):
		*current = before
	default:
		r.overlap = "the workout's time"
	}
}

func (r *reversal) heading() {
	before, after, w := r.before, r.after, r.result
	restore(r, "the name", before.Name, after.Name, &w.Name)
	restore(r, "the gym", before.Gym, after.Gym, &w.Gym)
	restore(r, "the gym", before.Away, after.Away, &w.Away)
	day := workout.PlanDayOf(w)
	restore(r, "the plan's day", workout.PlanDayOf(before), workout.PlanDayOf(after), &day)
	workout.CountAs(w, day)
	restore(r, "the plan's day", before.OffPlan, after.OffPlan, &w.OffPlan)
	// A draft's date only says when it was last wanted.
	if w.Status != workout.Draft || w.Date == after.Date {
		restore(r, "the date", before.Date, after.Date, &w.Date)
	}
	restore(r, "the time zone", before.Zone, after.Zone, &w.Zone)
	// Whether a workout is live is the caller's to decide, and its times go with that.
	if before.Status == after.Status {
		r.restoreTime(before.StartedAt, after.StartedAt, &w.StartedAt)
		r.restoreTime(before.EndedAt, after.EndedAt, &w.EndedAt)
	}
}

func (r *reversal) details() {
	before, after, w := r.before, r.after, r.result
	restore(r, "the type", before.Type, after.Type, &w.Type)
	restore(r, "the workout's notes", before.Notes, after.Notes, &w.Notes)
	restore(r, "the effort", before.RPE, after.RPE, &w.RPE)
	restore(r, "the power", before.AvgWatts, after.AvgWatts, &w.AvgWatts)
	restore(r, "the heart rate", before.AvgHR, after.AvgHR, &w.AvgHR)
	restore(r, "the heart rate", before.MaxHR, after.MaxHR, &w.MaxHR)
	restore(r, "the heart rate", before.HeartRates, after.HeartRates, &w.HeartRates)
	restore(r, "the energy", before.Calories, after.Calories, &w.Calories)
	restore(r, "the duration", before.DurationStated, after.DurationStated, &w.DurationStated)
	restore(r, "the start time", before.StartUnknown, after.StartUnknown, &w.StartUnknown)
	restore(r, "what it is kept apart from", before.ApartFrom, after.ApartFrom, &w.ApartFrom)
	restore(r, "the warning", before.Flag, after.Flag, &w.Flag)
	// A later rest is another rest, so it is no overlap.
	if w.Rest == after.Rest {
		w.Rest = before.Rest
	}
}

// takeBackSets removes the sets that the change logged or corrected. restoreSets
// brings back the originals once their rows are in place.
func (r *reversal) takeBackSets() {
	for _, set := range r.after.Sets {
		old, current := r.before.Set(set.ID), r.result.Set(set.ID)
		switch {
		case old != nil && sameSet(*old, set), old == nil && current == nil:
		case current == nil || !sameSet(*current, set):
			r.overlap = "one of its sets"
		case old != nil && old.Row == set.Row && old.Exercise == set.Exercise && old.At.Equal(set.At):
			*current = *old
		default:
			r.result.Sets = slices.DeleteFunc(r.result.Sets, func(s workout.Set) bool { return s.ID == set.ID })
		}
	}
}

func (r *reversal) restoreSets() {
	for i, old := range r.before.Sets {
		set := r.after.Set(old.ID)
		if set != nil && sameSet(old, *set) || r.result.Set(old.ID) != nil {
			continue
		}
		r.result.AddSet(old)
		r.restoreOrder(old, r.before.Sets[i+1:])
	}
}

// restoreOrder puts a restored set back ahead of later ones that share its time, as sets logged together do.
func (r *reversal) restoreOrder(set workout.Set, later []workout.Set) {
	sets := r.result.Sets
	for i := slices.IndexFunc(sets, func(s workout.Set) bool { return s.ID == set.ID }); i > 0; i-- {
		ahead := sets[i-1]
		if !ahead.At.Equal(set.At) || !slices.ContainsFunc(later, func(s workout.Set) bool { return s.ID == ahead.ID && s.At.Equal(set.At) }) {
			return
		}
		sets[i-1], sets[i] = sets[i], ahead
	}
}
