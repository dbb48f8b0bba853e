package workouts

import (
	"cmp"
	"slices"
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/plans"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/workout"
	"rerack/internal/zones"
)

// Source is what a workout starts from.
type Source string

// Sources.
const (
	FromPlan     Source = "plan"
	FromDraft    Source = "draft"
	FromTemplate Source = "template"
	FromRoutine  Source = "routine"
	FromLast     Source = "last"
	FromEmpty    Source = "empty"
)

// StartRequest says what to start. ID picks a plan, a plan's day, a template, a routine or a past
// workout. Name picks one of the last three when there is no ID, and
// otherwise names the new workout.
type StartRequest struct {
	From     Source
	ID, Name string
	// Week is the week of a plan that its day is for, where that is not the one it would take.
	Week int
}

// Start makes a workout live.
func Start(e *app.Edit, start StartRequest) (*workout.Workout, error) {
	return StartAs(e, app.NewID("w"), start)
}

// StartAs is Start under an id that a page has made.
func StartAs(e *app.Edit, id string, start StartRequest) (*workout.Workout, error) {
	v := e.View
	if v.Live != nil {
		return nil, fault.New(fault.Conflict, "%s is already live. Carry on with it, or finish it first.", v.Live.Name)
	}
	if err := input.TidyText("name", &start.Name, input.MaxName); err != nil {
		return nil, err
	}
	if !app.IsID("w", id) || v.Workout(id) != nil {
		return nil, fault.New(fault.Conflict, "That workout has been started already. Open the Workout page again.")
	}
	w, notes, err := Preview(v, start)
	if err != nil {
		return nil, err
	}
	e.Notes = append(e.Notes, notes...)
	if picksByName := start.ID == "" && (start.From == FromTemplate || start.From == FromRoutine || start.From == FromLast); !picksByName {
		w.Name = cmp.Or(start.Name, w.Name)
	}
	DropDraft(e)
	w.Asked = workout.Asked{}
	stampNew(e, w, workout.Live).ID = id
	e.Put(w)
	return w, nil
}

// Preview is the workout that Start would make, with notes on what had to be swapped, and a warning of tired legs.
func Preview(v *app.View, start StartRequest) (*workout.Workout, []string, error) {
	w, notes, err := prescribe(v, start)
	if err != nil {
		return nil, nil, err
	}
	return w, withTiredLegs(v, w, notes), nil
}

func prescribe(v *app.View, start StartRequest) (*workout.Workout, []string, error) {
	switch start.From {
	case FromPlan, FromTemplate:
		p, turn, err := planTurn(v, start)
		if err != nil {
			return nil, nil, err
		}
		w, notes := PlanWorkout(v, p, turn)
		return w, notes, nil
	case FromDraft:
		return freshDraft(v)
	case FromRoutine:
		return routineWorkout(v, cmp.Or(start.ID, start.Name))
	case FromLast:
		past, err := lastTime(v, start)
		if err != nil {
			return nil, nil, err
		}
		w, notes := v.Coach().Repeat(past)
		return w, notes, nil
	case FromEmpty:
		return &workout.Workout{Name: nameForHour(v.Local().Hour())}, nil, nil
	}
	return nil, nil, fault.Malformed("from", "Start from plan, draft, template, routine, last or empty.")
}

// UpNext is what the Start button starts: the draft if it is on offer, else what is scheduled for today, else the
// running plan's next day, else the routine that is due, else a fresh draft.
func UpNext(v *app.View) StartRequest {
	if DraftOnOffer(v) {
		return StartRequest{From: FromDraft}
	}
	if due := plans.ScheduledToday(v); due != nil {
		return StartRequest{From: FromTemplate, ID: due.ID}
	}
	if PlanOnOffer(v) != nil {
		return StartRequest{From: FromPlan}
	}
	if due, ok := RoutineOnOffer(v); ok {
		return StartRequest{From: FromRoutine, ID: due.ID}
	}
	return StartRequest{From: FromDraft}
}

// FillFrom gives a live workout that is still empty the exercises of a past one.
func FillFrom(e *app.Edit, pastID string) error {
	w, err := liveCopy(e, app.AnyRevision)
	if err != nil {
		return err
	}
	if len(w.Rows) > 0 {
		return fault.New(fault.Conflict, "%s already has exercises, so nothing was copied in.", w.Name)
	}
	repeat, notes, err := Preview(e.View, StartRequest{From: FromLast, ID: pastID})
	if err != nil {
		return err
	}
	e.Notes = append(e.Notes, notes...)
	if w.Name == nameForHour(zones.Start(w).Hour()) {
		w.Name = repeat.Name
	}
	for _, row := range repeat.Rows {
		w.AddRow(row)
	}
	e.Put(w)
	return nil
}

// Repeatable lists the past workouts to fill an empty one from: the latest of that name, then the latest of other names.
func Repeatable(v *app.View, name string) (found []*workout.Workout) {
	const most, searched = 6, 100 // In a split of up to six days, the one that is due is the oldest.
	for _, w := range slices.Backward(v.History.Latest(searched)) {
		switch offered := func(other *workout.Workout) bool { return strings.EqualFold(other.Name, w.Name) }; {
		case len(w.Sets) == 0 || slices.ContainsFunc(found, offered):
		case strings.EqualFold(w.Name, name):
			found = slices.Insert(found, 0, w)
		default:
			found = append(found, w)
		}
	}
	return found[:min(len(found), most)]
}

// stampNew gives a new workout its id, status, start time and gym.
func stampNew(e *app.Edit, w *workout.Workout, status workout.Status) *workout.Workout {
	v := e.View
	w.ID, w.Status, w.Origin = app.NewID("w"), status, workout.Own
	w.StartedAt, w.Date, w.Zone = v.Now, v.Today(), v.Zone.String()
	w.Gym = v.Athlete.Preferences.Gym
	w.Away = v.Athlete.AwayAt(w.Gym)
	return w
}

// freshDraft is the stored draft as it can be done now, or with none a new one.
func freshDraft(v *app.View) (*workout.Workout, []string, error) {
	if v.Draft == nil {
		w, err := v.Coach().Draft(coach.Request{})
		return w, nil, err
	}
	w, notes := v.Coach().Resume(v.Draft)
	return w, notes, nil
}

// lastTime is the workout with an id, or the latest of a name, else of a type, else of all.
func lastTime(v *app.View, start StartRequest) (*workout.Workout, error) {
	if start.ID != "" {
		return Finished(v, start.ID)
	}
	matches := []func(*workout.Workout) bool{
		func(w *workout.Workout) bool { return start.Name == "" || strings.EqualFold(w.Name, start.Name) },
		func(w *workout.Workout) bool { return isOfType(v, w, start.Name) },
	}
	for _, match := range matches {
		for w := range v.History.Backward() {
			if len(w.Sets) > 0 && match(w) {
				return w, nil
			}
		}
	}
	if start.Name == "" {
		return nil, fault.New(fault.NotFound, "There is no earlier workout to repeat. Start from a draft or an empty one.")
	}
	return nil, fault.New(fault.NotFound, "No earlier workout has the name or type %q.", start.Name).With("near", recentNames(v))
}

func recentNames(v *app.View) []string {
	const most = 8
	var names []string
	for w := range v.History.Backward() {
		if !slices.Contains(names, w.Name) {
			names = append(names, w.Name)
		}
		if len(names) == most {
			break
		}
	}
	return names
}

func nameForHour(hour int) string {
	switch {
	case hour >= 4 && hour < 12:
		return "Morning workout"
	case hour >= 12 && hour < 18:
		return "Afternoon workout"
	}
	return "Evening workout"
}
