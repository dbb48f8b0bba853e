package workouts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/plans"
	"rerack/internal/engine/coach"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/plan"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/store"
)

// DraftRequest asks for a draft. Mode is fresh, plan, routine or shuffle, which keeps
// the last draft's minutes, and its focus when Focus is nil.
type DraftRequest struct {
	Minutes int
	Focus   []string
	Mode    string
	// Routine is the id or name of a routine other than the one that is due or of a template, or the id of a past workout to repeat.
	Routine string
	// Type is a sport, or cardio for the usual one, and Effort is easy, tempo or intervals. Either makes the draft cardio.
	Type, Effort string
	// Text is the workout itself, in the plan notation.
	Text string
}

// MakeDraft proposes a workout, in place of any earlier draft.
func MakeDraft(e *app.Edit, request DraftRequest) (*workout.Workout, error) {
	v := e.View
	if v.Live != nil {
		return nil, fault.New(fault.Conflict, "%s is live. Replan it instead, or finish it first.", v.Live.Name)
	}
	w, err := compose(e, request)
	if err != nil {
		return nil, err
	}
	if d := v.Draft; d != nil && d.Name == w.Name && d.Plan == w.Plan && d.Day == w.Day && d.Week == w.Week && store.SameJSON(d.Rows, w.Rows) {
		d.Asked, d.Date = w.Asked, v.Today()
		return d, nil
	}
	DropDraft(e)
	e.Put(stampNew(e, w, workout.Draft))
	return w, nil
}

// compose is the workout that a request asks for. It is not stored.
func compose(e *app.Edit, request DraftRequest) (w *workout.Workout, err error) {
	v := e.View
	if request.Text != "" {
		return draftWritten(e, request)
	}
	cardio := asCardio(v, &request)
	if due := plans.ScheduledToday(v); due != nil && !cardio && request.Mode+request.Routine == "" && len(request.Focus) == 0 {
		request.Routine = due.ID
	}
	mode, err := input.OneOf("mode", cmp.Or(request.Mode, defaultMode(v, request)), "fresh", "plan", "routine", "shuffle")
	if err != nil {
		return nil, err
	}
	if mode == "shuffle" && v.Draft != nil && !cardio {
		request.Minutes = cmp.Or(request.Minutes, v.Draft.Asked.Minutes)
		if request.Focus == nil {
			request.Focus = FocusAsked(v.Draft)
		}
	}
	// The new draft is made from the plan, and not from the draft that it replaces.
	earlier := v.Draft
	v.Draft = nil
	switch {
	case request.Routine != "" && mode != "routine":
		err = fault.Malformed("routine", "routine goes only with mode routine.")
	case cardio:
		w, err = draftCardio(e, request, mode)
	case mode == "plan":
		w, err = draftFrom(e, StartRequest{From: FromPlan}, request)
	case mode == "routine":
		w, err = draftFrom(e, repeatable(v, request.Routine), request)
	default:
		w, err = draftFresh(e, request, mode == "shuffle")
	}
	if v.Draft = earlier; err != nil {
		return nil, err
	}
	w.Asked = workout.Asked{Minutes: request.Minutes, Focus: focusWords(request.Focus)}
	return w, nil
}

// repeatable is the past workout, template or routine with an id or a name.
func repeatable(v *app.View, idOrName string) StartRequest {
	if v.History.Workout(idOrName) != nil {
		return StartRequest{From: FromLast, ID: idOrName}
	}
	p := cmp.Or(v.Athlete.Plan(idOrName), v.Athlete.PlanNamed(idOrName))
	if p != nil && plan.IsTemplate(p) && p.Status != plan.Archived && (p.ID == idOrName || !p.Scheduled.OneOff) {
		return StartRequest{From: FromTemplate, ID: p.ID}
	}
	return StartRequest{From: FromRoutine, ID: idOrName}
}

// writtenDay is the template that a request's text says.
func writtenDay(e *app.Edit, request DraftRequest) (plan.Plan, error) {
	if request.Minutes != 0 || len(request.Focus) > 0 || request.Routine != "" {
		return plan.Plan{}, fault.Malformed("text", "text says the whole workout, so it takes no minutes, focus or routine.")
	}
	return plans.ReadDay(e, request.Text)
}

func draftWritten(e *app.Edit, request DraftRequest) (*workout.Workout, error) {
	template, err := writtenDay(e, request)
	if err != nil {
		return nil, err
	}
	w, notes := e.View.Coach().PlanDay(&template, &template.Days[0])
	w.Day, w.Week = "", 0
	for i := range w.Rows {
		w.Rows[i].Slot, w.Rows[i].Why = "", ""
	}
	e.Notes = append(e.Notes, withTiredLegs(e.View, w, notes)...)
	return w, nil
}

// FocusAsked is the focus that a draft was asked for.
func FocusAsked(draft *workout.Workout) []string {
	return strings.FieldsFunc(draft.Asked.Focus, func(r rune) bool { return r == ',' })
}

func focusWords(focus []string) string {
	var words []string
	for _, word := range focus {
		if word = movement.FocusName(word); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, ",")
}

// defaultMode is routine when one is named, or is on offer and no focus or cardio was asked for.
func defaultMode(v *app.View, request DraftRequest) string {
	if _, offered := RoutineOnOffer(v); request.Routine != "" || offered && len(request.Focus) == 0 && request.Type+request.Effort == "" {
		return "routine"
	}
	return "fresh"
}

func draftFresh(e *app.Edit, request DraftRequest, shuffle bool) (*workout.Workout, error) {
	focus, err := input.ParseMuscles("focus", request.Focus...)
	if err != nil {
		return nil, err
	}
	wanted := coach.Request{Minutes: request.Minutes, Focus: focus}
	if shuffle {
		// The revision moves on with each draft, so each shuffle differs from the last.
		wanted.Shuffle = int(e.View.Revision) + 1
	}
	return e.View.Coach().Draft(wanted)
}

// draftFrom is a plan's day or a routine, replanned when a time or a focus is asked for.
func draftFrom(e *app.Edit, start StartRequest, request DraftRequest) (*workout.Workout, error) {
	w, notes, err := Preview(e.View, start)
	e.Notes = append(e.Notes, notes...)
	if err != nil || request.Minutes == 0 && len(request.Focus) == 0 {
		return w, err
	}
	minutes := cmp.Or(request.Minutes, w.RemainingMinutes(e.View.Library()))
	return applyOps(e, w, []coach.Op{{Op: "replan", Minutes: &minutes, Focus: request.Focus}})
}

// EditDraft applies ops to the draft, all or nothing.
func EditDraft(e *app.Edit, revision int64, ops []coach.Op) (*workout.Workout, error) {
	if e.View.Draft == nil {
		return nil, fault.New(fault.Conflict, "There is no draft to edit. Make one first.")
	}
	if err := app.CheckRevision(e.View.Draft, revision); err != nil {
		return nil, err
	}
	w, err := applyOps(e, e.View.Draft, ops)
	if err == nil {
		w.Date = e.View.Today()
		e.Put(w)
	}
	return w, err
}

// DraftOnOffer reports whether there is a draft, and it comes first. One that was last made or edited before yesterday gives way
// to what is due today, and one of a day that the plan has left behind does so from the next morning.
func DraftOnOffer(v *app.View) bool {
	d, today := v.Draft, v.Today()
	if d == nil || d.Date >= today {
		return d != nil
	}
	due := plans.ScheduledToday(v) != nil
	if p := PlanOnOffer(v); p != nil {
		s := v.Schedule(p)
		isNext := DraftOf(v, p, s.Next()) != nil
		if d.Plan == p.ID && !isNext {
			return false
		}
		due = due || !isNext && s.DateOf(s.Next()).Format(time.DateOnly) <= today
	}
	return !due || d.Date == summary.AddDays(today, -1)
}

// DropDraft throws the draft away, if there is one.
func DropDraft(e *app.Edit) {
	if e.View.Draft != nil {
		e.Drop(e.View.Draft)
	}
}
