package profile

import (
	"cmp"
	"slices"
	"time"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/engine/athlete"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// GymRequest names a gym and says what is in it. Whatever is left out stays as it is.
type GymRequest struct {
	Name        string
	Description string
	// Equipment, when not nil, is the whole list.
	Equipment []string
	// Unit, when it differs from the gym's, brings the standard weights of that unit.
	Unit measure.Unit
	// Loads changes the gym's weights further.
	Loads func(*gym.Loads)
	// Until is the last date there, after which the usual gym returns. Empty takes such a date away.
	Until *string
	// From is a later date on which to switch, or "none" to call that off.
	From string
}

// GymResult is what became of a GymRequest.
type GymResult struct {
	Gym           gym.Gym
	Created       bool
	NotUnderstood []string
}

// SwitchGym makes a gym the current one, adding or changing it as described.
func SwitchGym(e *app.Edit, request GymRequest) (GymResult, error) {
	if err := cmp.Or(input.TidyName(&request.Name), input.TidyText("description", &request.Description, input.MaxNote)); err != nil {
		return GymResult{}, err
	}
	result, err := describedGym(e, request)
	if err != nil {
		return result, err
	}
	g := &result.Gym
	if request.Unit != "" && request.Unit != g.Loads.Unit {
		g.Loads = gym.DefaultLoads(request.Unit)
	}
	if request.Loads != nil {
		request.Loads(&g.Loads)
	}
	later, err := planNextGym(e, *g, request)
	if err == nil && !later {
		err = planTrip(e, *g, request.Until)
		e.View.Athlete.Preferences.Gym = g.ID
	}
	if err != nil {
		return result, err
	}
	if !result.Created && passingWords.MatchString(request.Description) {
		e.Note("This changes %s for good. If it is only for one workout, undo it and %s.", g.Name,
			e.Wording("mark the equipment as taken in that workout", "edit the workout with op unavailable"))
	}
	if err := SaveGym(e, *g); err != nil {
		return result, err
	}
	result.Gym = *e.View.Athlete.GymWithID(g.ID)
	return result, nil
}

func describedGym(e *app.Edit, request GymRequest) (GymResult, error) {
	v := e.View
	var result GymResult
	if known := cmp.Or(v.Athlete.GymWithID(request.Name), v.Athlete.GymNamed(request.Name)); known != nil {
		result.Gym = *known
	} else if request.Description == "" && request.Equipment == nil {
		names := make([]string, len(v.Athlete.Gyms))
		for i, g := range v.Athlete.Gyms {
			names[i] = g.Name
		}
		return result, fault.Invalid("description", "%s is a new gym, so say what it has: a description or a list of equipment.", request.Name).With("near", names)
	} else {
		result.Created = true
		result.Gym = gym.Gym{ID: app.NewID("g"), Name: request.Name, Loads: gym.DefaultLoads(cmp.Or(request.Unit, v.Unit()))}
	}
	g := &result.Gym
	if request.Equipment != nil {
		g.Equipment = nil
	}
	for _, word := range request.Equipment {
		if item, ok := movement.ParseEquipment(word); ok {
			g.Equipment = append(g.Equipment, item)
		} else {
			result.NotUnderstood = append(result.NotUnderstood, word)
		}
	}
	var unknown []string
	if request.Description != "" && result.Created && request.Equipment == nil {
		described := gym.Describe(request.Description, g.Loads.Unit)
		g.Equipment, g.Loads, unknown = described.Equipment, described.Loads, described.NotUnderstood
	} else if request.Description != "" {
		*g, unknown = g.Amend(request.Description)
	}
	result.NotUnderstood = append(result.NotUnderstood, unknown...)
	return result, nil
}

// SaveGym stores a gym whole. One with no id is new.
func SaveGym(e *app.Edit, g gym.Gym) error {
	g.ID = cmp.Or(g.ID, app.NewID("g"))
	g.Equipment = slices.DeleteFunc(movement.AllEquipment(), func(item movement.Equipment) bool { return !g.Has(item) })
	g.Loads.Plates = slices.SortedStableFunc(slices.Values(g.Loads.Plates), func(a, b gym.Plate) int { return cmp.Compare(b.Weight, a.Weight) })
	g.Loads.Kettlebells = slices.Compact(slices.Sorted(slices.Values(g.Loads.Kettlebells)))
	g.Loads = gym.ListDumbbells(g.Loads, g.Loads.Dumbbells)
	if err := cmp.Or(input.TidyName(&g.Name), g.Loads.Validate()); err != nil {
		return err
	}
	if other := cmp.Or(e.View.Athlete.GymWithID(g.Name), e.View.Athlete.GymNamed(g.Name)); other != nil && other.ID != g.ID {
		return fault.Invalid("name", "You already have a gym called %s. Choose another name.", other.Name)
	}
	docs := e.View.Documents
	stored := docs.Athlete.GymWithID(g.ID)
	if len(g.Loads.Dumbbells) == 0 {
		g.ListedAt = time.Time{}
	} else if stored == nil || g.ListedAt.IsZero() || !slices.Equal(stored.Loads.Dumbbells, g.Loads.Dumbbells) {
		g.ListedAt = e.View.Now
	}
	switch {
	case stored == nil:
		docs.Athlete.Gyms = append(docs.Athlete.Gyms, g)
	case sameEquipment(*stored, g):
		stored.Name, stored.Loads, stored.ListedAt = g.Name, g.Loads, g.ListedAt // The same equipment in another order is no change.
	default:
		*stored = g
	}
	app.FollowGym(e)
	return nil
}

// DeleteGym removes a gym other than the current one.
func DeleteGym(e *app.Edit, id string) error {
	if id == e.View.Athlete.Preferences.Gym {
		return fault.New(fault.Conflict, "%s is the gym you are in. Switch to another before removing it.", e.View.Athlete.Gym().Name)
	}
	a := e.View.Athlete
	if a.Preferences.Trip.Usual == id {
		a.Preferences.Trip = athlete.Trip{}
	}
	if a.Preferences.NextGym.Gym == id {
		a.Preferences.NextGym = athlete.NextGym{}
	}
	a.Gyms = slices.DeleteFunc(a.Gyms, func(g gym.Gym) bool { return g.ID == id })
	return nil
}
