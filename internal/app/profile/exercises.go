package profile

import (
	"strings"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/movement"
)

// CreateExercise adds a custom exercise. It takes its muscles, equipment and
// demands from the movement it is like; with none, they are unknown.
func CreateExercise(e *app.Edit, name, like string) (*movement.Movement, error) {
	custom := athlete.CustomExercise{ID: app.NewID("custom-")}
	a := e.View.Athlete
	a.Custom = append(a.Custom, custom)
	if err := ChangeExercise(e, custom.ID, name, like); err != nil {
		return nil, err
	}
	if like == "" {
		e.Note("It is like no other movement, so it counts towards no muscle and is excluded while any sore spot is limiting.")
	}
	return e.View.Movement(custom.ID), nil
}

// ChangeExercise renames a custom exercise and says what it is like.
func ChangeExercise(e *app.Edit, id, name, like string) error {
	v := e.View
	custom := v.Athlete.CustomExercise(id)
	if custom == nil {
		return notCustom()
	}
	if err := input.TidyName(&name); err != nil {
		return err
	}
	if m := ExerciseCalled(&v.Current, name); m != nil && m.ID != id {
		return fault.New(fault.Conflict, "There is already an exercise called %s. Use that one, or choose another name.", m.Name).
			With("existing", fault.Choice{ID: m.ID, Name: m.Name})
	}
	custom.Name, custom.Like = name, ""
	if like != "" {
		model, err := v.Resolve(like, nil)
		if err != nil {
			return err
		}
		custom.Like = model.ID
		if other := v.Athlete.CustomExercise(model.ID); other != nil {
			custom.Like = other.Like
		}
	}
	e.Refresh()
	return nil
}

// ExerciseCalled finds the exercise with just that name, in any letter case, or nil.
func ExerciseCalled(cur *app.Current, name string) *movement.Movement {
	for _, m := range cur.Library().All() {
		if strings.EqualFold(m.Name, name) {
			return m
		}
	}
	return nil
}

func notCustom() error {
	return fault.New(fault.NotFound, "That is not one of your own exercises, and the catalog's cannot be changed.")
}
