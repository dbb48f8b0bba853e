package activity

import (
	"cmp"
	"strings"
	"unicode"

	"rerack/internal/engine/measure"
)

// healthWorkout is a Workout element. Until iOS 16 it held its totals as attributes, and since then as statistics.
type healthWorkout struct {
	Activity
	whole Part
	// legMetres adds up the statistics of its activities, which stand in for a missing total.
	legMetres                     float64
	indoor, openWater, unreadable bool
}

func newHealthWorkout(t tag) *healthWorkout {
	w := &healthWorkout{Activity: Activity{Sport: healthSport(string(t.value("workoutActivityType"))), Start: t.time("startDate")}}
	if end := t.time("endDate"); end.After(w.Start) {
		w.Elapsed = end.Sub(w.Start).Seconds()
	}
	w.whole.Seconds = cmp.Or(w.amount(t, "duration", "durationUnit"), w.Elapsed)
	w.whole.Metres, w.Calories = w.amount(t, "totalDistance", "totalDistanceUnit"), w.amount(t, "totalEnergyBurned", "totalEnergyBurnedUnit")
	return w
}

// amount is in seconds, metres or kilocalories.
func (w *healthWorkout) amount(t tag, value, unit string) float64 {
	amount := t.number(value)
	switch string(t.value(unit)) {
	case "s", "sec", "m", "kcal", "Cal":
		return amount
	case "min":
		return amount * 60
	case "hr", "h":
		return amount * 3600
	case "km", "mi", "yd", "ft":
		metres, _ := measure.Metres(amount, string(t.value(unit)))
		return metres
	case "kJ":
		return amount / 4.184
	}
	w.unreadable = w.unreadable || amount > 0
	return 0
}

func (w *healthWorkout) statistic(t tag, ofLeg bool) {
	switch kind := strings.TrimPrefix(string(t.value("type")), "HKQuantityTypeIdentifier"); {
	case strings.HasPrefix(kind, "Distance") && ofLeg:
		w.legMetres += w.amount(t, "sum", "unit")
	case ofLeg:
	case strings.HasPrefix(kind, "Distance"):
		w.whole.Metres = max(w.whole.Metres, w.amount(t, "sum", "unit"))
	case kind == "ActiveEnergyBurned":
		w.Calories = w.amount(t, "sum", "unit")
	case kind == "HeartRate":
		w.AvgHR, w.MaxHR = t.number("average"), t.number("maximum")
	case kind == "CyclingPower", kind == "RunningPower":
		w.AvgWatts = t.number("average")
	}
}

func (w *healthWorkout) metadata(t tag) {
	switch value := t.value("value"); string(t.value("key")) {
	case "HKIndoorWorkout":
		w.indoor = string(value) == "1"
	case "HKSwimmingLocationType":
		w.openWater = string(value) == "2"
	case "HKTimeZone":
		w.Zone = string(value[:min(len(value), 64)])
	}
}

func (w *healthWorkout) activity() Activity {
	if w.indoor {
		w.Sport = indoors(w.Sport)
	} else if w.openWater && w.Sport == "swim" {
		w.Sport = "open water"
	}
	if w.Sport == multisport {
		w.whole.Metres = max(w.whole.Metres, w.legMetres)
	}
	w.whole.Sport, w.whole.Metres = w.Sport, cmp.Or(w.whole.Metres, w.legMetres)
	w.Parts = []Part{w.whole}
	return w.Activity
}

// healthSport reads a name such as HKWorkoutActivityTypeCrossCountrySkiing.
func healthSport(kind string) string {
	var words strings.Builder
	for _, letter := range strings.TrimPrefix(shortName(kind), "HKWorkoutActivityType") {
		if unicode.IsUpper(letter) {
			words.WriteByte(' ')
		}
		words.WriteRune(letter)
	}
	switch sport := Sport(words.String()); sport {
	case "high intensity interval training":
		return "hiit"
	case "mixed cardio", "mixed metabolic cardio training":
		return "cardio training"
	case "cross training":
		return "circuit training"
	case "downhill skiing":
		return "skiing"
	case "climbing":
		return "rock climbing"
	case "stairs":
		return "stair climbing"
	case "dance", "cardio dance", "social dance":
		return "dancing"
	case "cooldown", "preparation and recovery":
		return "stretching"
	case "swim bike run":
		return multisport
	default:
		return sport
	}
}
