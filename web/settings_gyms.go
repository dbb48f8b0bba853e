package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"rerack/internal/app"
	"rerack/internal/app/profile"
	"rerack/internal/engine/fault"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
	"rerack/web/view/settings"
)

// maxUnreadWords keeps the address of a gym's page short.
const maxUnreadWords = 20

func (s *Server) gymRoutes() {
	s.page("/settings/gyms/:id", s.gymPage)
	s.action("/settings/gyms", addGym)
	s.action("/settings/gyms/:id/switch", withGym(func(e *app.Edit, f *form, g gym.Gym) error {
		_, err := profile.SwitchGym(e, profile.GymRequest{Name: g.ID, From: f.Text("from"), Until: f.Given("until")})
		return err
	}))
	s.action("/settings/gyms/:id/delete", withGym(func(e *app.Edit, f *form, g gym.Gym) error {
		f.To = "/settings"
		return profile.DeleteGym(e, g.ID)
	}))
	s.action("/settings/gyms/:id/name", changeGym(func(f *form, g *gym.Gym) { g.Name = f.Text("name") }))
	s.action("/settings/gyms/:id/describe", changeGym(describeGym))
	s.action("/settings/gyms/:id/equipment", changeGym(readEquipment))
	s.action("/settings/gyms/:id/weights", changeGym(readLoads))
	s.action("/settings/gyms/:id/standard", changeGym(func(f *form, g *gym.Gym) {
		unit, _ := measure.ParseUnit(f.Text("unit"))
		g.Loads = gym.DefaultLoads(cmp.Or(unit, g.Loads.Unit))
	}))
}

func (s *Server) gymPage(c echo.Context, v *app.View) error {
	g, err := gymWithID(&v.Current, c.Param("id"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, settings.Gym(s.settingsShell(c, v, g.Name), &v.Current, g, c.QueryParams()["unread"]))
}

func gymWithID(p *app.Current, id string) (gym.Gym, error) {
	if i := slices.IndexFunc(p.Athlete.Gyms, func(g gym.Gym) bool { return g.ID == id }); i >= 0 {
		return p.Athlete.Gyms[i], nil
	}
	return gym.Gym{}, fault.New(fault.NotFound, "That gym is not in your list any more. Settings shows the ones that are.")
}

func withGym(apply func(*app.Edit, *form, gym.Gym) error) func(*app.Edit, *form) error {
	return func(e *app.Edit, f *form) error {
		g, err := gymWithID(&e.View.Current, f.Param("id"))
		if err != nil {
			return err
		}
		return apply(e, f, g)
	}
}

func changeGym(change func(*form, *gym.Gym)) func(*app.Edit, *form) error {
	return withGym(func(e *app.Edit, f *form, g gym.Gym) error {
		f.To = gymAddress(g, nil)
		change(f, &g)
		return profile.SaveGym(e, g)
	})
}

// gymAddress is a gym's page, which lists the words of a description that meant nothing.
func gymAddress(g gym.Gym, unread []string) string {
	address := url.URL{Path: settings.GymPath(g), RawQuery: url.Values{"unread": unread[:min(len(unread), maxUnreadWords)]}.Encode()}
	return address.String()
}

func addGym(e *app.Edit, f *form) error {
	result, err := profile.SwitchGym(e, profile.GymRequest{Name: f.Text("name"), Description: cmp.Or(f.Text("description"), "commercial gym"), Until: f.Given("until")})
	if err == nil && !result.Created {
		return fault.Invalid("name", "You already have a gym called %s. Choose another name.", result.Gym.Name)
	}
	f.To = gymAddress(result.Gym, result.NotUnderstood)
	return err
}

func describeGym(f *form, g *gym.Gym) {
	words := f.Text("description")
	if words == "" || len(words) > gym.MaxDescription {
		f.refuse("description", "Say in a sentence or two what changed, such as “no barbell, also has bands”.")
		return
	}
	var unread []string
	*g, unread = g.Amend(words)
	f.To = gymAddress(*g, unread)
}

func readEquipment(f *form, g *gym.Gym) {
	g.Equipment = nil
	for _, word := range f.Values["equipment"] {
		item, known := movement.ParseEquipment(word)
		if !known {
			f.refuse("equipment", "%q is not equipment Rerack knows. Reload the page and tick it again.", word)
		}
		g.Equipment = append(g.Equipment, item)
	}
}

func readLoads(f *form, g *gym.Gym) {
	if unit := measure.Unit(f.Text("unit")); unit != g.Loads.Unit {
		f.refuse("unit", "%s now counts its weights in %s. Reload the page and check the numbers.", g.Name, g.Loads.Unit)
	}
	number := func(name string) float64 { return orZero(f.Number(name)) }
	before := g.Loads
	g.Loads = gym.Loads{
		Unit: g.Loads.Unit, Bar: number("bar"), EZBar: number("ez_bar"), TrapBar: number("trap_bar"), Smith: number("smith_bar"),
		DumbbellMin: number("dumbbell_min"), DumbbellMax: number("dumbbell_max"), DumbbellStep: number("dumbbell_step"),
		StackStep: number("stack_step"), StackMax: number("stack_max"),
		Plates: readPlates(f), Kettlebells: readWeights(f, "kettlebells"), Dumbbells: readWeights(f, "dumbbells"),
	}
	if !f.Has("dumbbell_max") { // The form of a list shows no range.
		g.Loads.DumbbellMin, g.Loads.DumbbellMax, g.Loads.DumbbellStep = before.DumbbellMin, before.DumbbellMax, before.DumbbellStep
	}
	// The form always sends the step, so only a changed one was given. An emptied one is taken back.
	g.Loads.DumbbellStepSet = g.Loads.DumbbellStep != 0 && (before.DumbbellStepSet || g.Loads.DumbbellStep != before.WithDefaults().DumbbellStep)
	g.Loads = g.Loads.WithDefaults()
}

// readPlates leaves out a size with no weight or no pairs, and adds up one that is listed twice.
func readPlates(f *form) []gym.Plate {
	var plates []gym.Plate
	for i := 0; f.Has(fmt.Sprint("plate-", i)); i++ {
		weight, pairs := f.Number(fmt.Sprint("plate-", i)), f.Whole(fmt.Sprint("pairs-", i))
		if weight == nil || pairs != nil && *pairs == 0 {
			continue
		}
		if pairs == nil {
			f.refuse("plates", "Say how many pairs of %s there are, or 0 to remove that size.", measure.Number(*weight))
			continue
		}
		if same := slices.IndexFunc(plates, func(p gym.Plate) bool { return p.Weight == *weight }); same >= 0 {
			plates[same].Pairs += *pairs
		} else {
			plates = append(plates, gym.Plate{Weight: *weight, Pairs: *pairs})
		}
	}
	if len(plates) == 0 {
		f.refuse("plates", "Keep at least one size of plate. If the gym has none, untick its barbells under Equipment.")
	}
	return plates
}

// readWeights takes a comma for a separator, except in a half such as 12,5.
func readWeights(f *form, name string) []float64 {
	var weights []float64
	for _, word := range strings.FieldsFunc(f.Text(name), func(r rune) bool { return unicode.IsSpace(r) || r == ';' }) {
		parts := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		if len(parts) == 2 && parts[1] == "5" {
			parts = []string{parts[0] + ".5"}
		}
		for _, part := range parts {
			weight, err := measure.ParseNumber(part)
			if err != nil {
				f.refuse(name, "%q is not a weight. List the %s as numbers, such as 8, 12, 16.", part, name)
			}
			weights = append(weights, weight)
		}
	}
	return weights
}
