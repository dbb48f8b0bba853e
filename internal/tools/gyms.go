package tools

import (
	"slices"

	"rerack/internal/app"
	"rerack/internal/app/input"
	"rerack/internal/app/profile"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

// usualPairs is the stock assumed of a plate size that is new to a gym.
const usualPairs = 10

func gymOf(p *app.Current, g gym.Gym) Reply {
	reply := Reply{
		"id": g.ID, "name": g.Name, "current": g.ID == p.Athlete.Preferences.Gym,
		"equipment": append([]movement.Equipment{}, g.Equipment...), "loads": g.Loads,
	}
	if trip := p.Athlete.Preferences.Trip; g.ID == p.Athlete.Preferences.Gym && p.Athlete.GymWithID(trip.Usual) != nil {
		reply["until"], reply["then"] = trip.Until, p.Athlete.GymWithID(trip.Usual).Name
	}
	if next := p.Athlete.Preferences.NextGym; next.Gym == g.ID {
		reply["from"] = next.From
		setIf(reply, "until", next.Until)
	}
	return reply
}

func listGyms() *Tool {
	return readCurrent(Tool{
		Name: "list_gyms", Title: "Gyms", Scopes: on(Today, Workout, Settings),
		Description: "List their gyms, equipment and weights, and all equipment names.",
	}, func(p *app.Current, _ nothing) (Reply, error) {
		return Reply{"gyms": listOf(p.Athlete.Gyms, func(g gym.Gym) Reply { return gymOf(p, g) }), "equipment_vocabulary": movement.AllEquipment()}, nil
	})
}

type loadsInput struct {
	Unit         measure.Unit `json:"unit"`
	Plates       []float64    `json:"plates"`
	Pairs        []int        `json:"pairs" doc:"Of each size, if limited"`
	Dumbbells    []float64    `json:"dumbbells"`
	DumbbellStep *float64     `json:"dumbbell_step"`
	DumbbellMax  *float64     `json:"dumbbell_max"`
	Bar          *float64     `json:"bar"`
	StackStep    *float64     `json:"stack_step"`
}

func (in loadsInput) applyTo(loads *gym.Loads) {
	known := loads.Plates
	if in.Plates != nil {
		loads.Plates = nil
	}
	for i, weight := range in.Plates {
		pairs := usualPairs
		if i < len(in.Pairs) {
			pairs = in.Pairs[i]
		} else if at := slices.IndexFunc(known, func(p gym.Plate) bool { return p.Weight == weight }); at >= 0 {
			pairs = known[at].Pairs
		}
		if !slices.ContainsFunc(loads.Plates, func(p gym.Plate) bool { return p.Weight == weight }) {
			loads.Plates = append(loads.Plates, gym.Plate{Weight: weight, Pairs: pairs})
		}
	}
	if in.DumbbellStep != nil || in.DumbbellMax != nil {
		var most, step float64
		input.Assign(&most, in.DumbbellMax)
		input.Assign(&step, in.DumbbellStep)
		*loads = gym.RangeDumbbells(*loads, 0, most, step)
	}
	input.Assign(&loads.DumbbellStep, in.DumbbellStep)
	input.Assign(&loads.DumbbellMax, in.DumbbellMax)
	if in.Dumbbells != nil {
		*loads = gym.ListDumbbells(*loads, in.Dumbbells)
	}
	input.Assign(&loads.Bar, in.Bar)
	input.Assign(&loads.StackStep, in.StackStep)
}

func switchGym() *Tool {
	type input struct {
		Name        string     `json:"name" is:"required"`
		Description string     `json:"description" doc:"Their words"`
		Equipment   []string   `json:"equipment" doc:"The whole list, instead"`
		Loads       loadsInput `json:"loads"`
		From        string     `json:"from" doc:"A later first date, or none"`
		Until       *string    `json:"until" doc:"Last date there"`
	}
	return writing(Tool{
		Name: "switch_gym", Title: "Switch gym", Scopes: on(Today, Workout, Settings),
		Description: "Use another gym, creating or amending it for good (for busy kit, use op unavailable). " +
			"Then replan or replace rows in conflict.",
	}, func(e *app.Edit, in input) (replier, error) {
		result, err := profile.SwitchGym(e, profile.GymRequest{
			Name: in.Name, Description: in.Description, Equipment: in.Equipment, Unit: in.Loads.Unit, Loads: in.Loads.applyTo, From: in.From, Until: in.Until,
		})
		return func(done *app.Outcome) Reply {
			g := *done.Athlete.GymWithID(result.Gym.ID)
			reply := Reply{"gym": gymOf(&done.Current, g), "created": result.Created, "not_understood": append([]string{}, result.NotUnderstood...)}
			if most := g.Loads.DumbbellMax; result.Created && g.Has(movement.Dumbbell) && len(g.Loads.Dumbbells) == 0 && most == gym.DefaultLoads(g.Loads.Unit).DumbbellMax {
				reply["ask"] = "How heavy do the dumbbells go? Until loads.dumbbell_max or a list in loads.dumbbells says, " + measure.Of(most, g.Loads.Unit).Label() + " is assumed."
			}
			return withConflicts(done.View, reply)
		}, err
	})
}
