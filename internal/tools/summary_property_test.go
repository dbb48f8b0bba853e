package tools_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rerack/internal/app/transfer"
	"rerack/internal/engine/movement"
)

// oneArmed is logged for both sides at once, or side by side.
const oneArmed = "One-Arm Dumbbell Row"

// recounted is what a person with a spreadsheet knows of an exercise: how often its weight counts, and its sport.
var recounted = map[string]struct {
	weights float64
	sport   string
}{
	"Barbell Bench Press": {1, "strength"}, "Barbell Row": {1, "strength"}, "Barbell Deadlift": {1, "strength"},
	"Dumbbell Bench Press": {2, "strength"}, "Assisted Pull-Up": {0, "strength"}, oneArmed: {2, "strength"},
	"Running": {0, "run"}, "Treadmill Running": {0, "run"}, "Cycling": {0, "ride"},
}

func anyOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

func someDate(r *rand.Rand) string {
	return time.Date(2024, 11, 1+r.IntN(130), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

type object = map[string]any

func someWorkout(r *rand.Rand) object {
	w := object{"started_at": someDate(r) + anyOf(r, "T00:10", "T12:00", "T23:40"), "duration_s": 1800 + r.IntN(3000)}
	if r.IntN(4) == 0 {
		w["type"], w["distance_m"] = anyOf(r, "run", "ride"), 5000+r.IntN(3000)
		return w
	}
	var sets []object
	for range 1 + r.IntN(3) {
		exercise, unit := anyOf(r, "Barbell Bench Press", "Barbell Row", "Barbell Deadlift", "Dumbbell Bench Press", "Assisted Pull-Up", oneArmed), anyOf(r, "kg", "lb")
		for range 1 + r.IntN(4) {
			set := object{"exercise": exercise, "weight": anyOf(r, 40, 42.5, 45, 50, 55, 60, 60, 400), "unit": unit, "reps": 1 + r.IntN(12)}
			if kind := anyOf(r, "", "", "", "warmup", "drop", "failure"); kind != "" {
				set["kind"] = kind
			}
			if side := anyOf(r, "", "left", "right"); side != "" && (exercise == oneArmed || exercise == "Dumbbell Bench Press") {
				set["side"] = side
			}
			sets = append(sets, set)
		}
	}
	if r.IntN(4) == 0 {
		sets = append(sets, object{"exercise": "Treadmill Running", "duration_s": 600, "distance_m": 1500 + r.IntN(500)})
	}
	if r.IntN(4) == 0 {
		sets = append(sets, object{"exercise": anyOf(r, "Treadmill Running", "Cycling"), "kind": "warmup", "duration_s": 300, "distance_m": 600 + r.IntN(300)})
	}
	w["sets"] = sets
	return w
}

func someQuestion(r *rand.Rand) object {
	dates := []string{someDate(r), someDate(r)}
	slices.Sort(dates)
	q := object{"from": dates[0], "to": dates[1], "group_by": anyOf(r, "day", "week", "month", "year", "exercise", "muscle", "type")}
	switch r.IntN(8) {
	case 0:
		return object{"weeks": 1 + r.IntN(20)}
	case 1:
		q["exercise"] = anyOf(r, "Barbell Bench Press", "Barbell Row", "Running")
	case 2, 3:
		q["muscle"] = anyOf(r, "back", "chest", "lats", "legs")
	case 4:
		q["type"] = anyOf(r, "run", "ride", "strength")
	}
	return q
}

// line is a row of the CSV export, by column.
type line map[string]string

func (l line) number(column string) float64 {
	value, _ := strconv.ParseFloat(l[column], 64)
	return value
}

func (a *agent) exported() (lines []line) {
	export, err := transfer.NewExport(a.t.Context(), a.App, a.id, "csv")
	var file bytes.Buffer
	if err != nil || export.Write(&file) != nil {
		a.t.Fatal("the export failed", err)
	}
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file.String(), "\ufeff"))).ReadAll()
	if err != nil {
		a.t.Fatal(err)
	}
	for _, row := range rows[1:] {
		l := line{}
		for i, column := range rows[0] {
			l[column] = row[i]
		}
		lines = append(lines, l)
	}
	return lines
}

// recount adds up lines by the definitions in docs/history.md. duration_s is that of their whole workouts.
func recount(lines []line, unit string) map[string]float64 {
	kg := map[string]float64{"kg": 1, "lb": 0.45359237}
	sums, seen := map[string]float64{}, map[string]bool{}
	for _, l := range lines {
		if !seen[l["workout_id"]] {
			start, _ := time.Parse(time.RFC3339, l["started_at"])
			end, _ := time.Parse(time.RFC3339, l["ended_at"])
			seen[l["workout_id"]] = true
			sums["workouts"]++
			sums["duration_s"] += end.Sub(start).Seconds()
		}
		known := recounted[l["exercise"]]
		if l["flagged"] != "" || l["kind"] == "warmup" && known.sport == "strength" {
			continue
		}
		if l["side"] != "" {
			known.weights = 1
		}
		sums["reps"] += l.number("reps")
		sums["volume"] += known.weights * l.number("weight") * l.number("reps") * kg[l["unit"]] / kg[unit]
		sums["distance_m"] += l.number("distance_m")
		sums["distance_m_by_type."+known.sport] += l.number("distance_m")
		sums["cardio_s"] += l.number("duration_s")
	}
	for _, sets := range setsByExercise(lines) {
		sums["sets"] += sets
	}
	return sums
}

// setsByExercise counts working sets, and no laps. A left and a right are one, and so is a set with its drops.
func setsByExercise(lines []line) map[string]float64 {
	type row struct{ workout, row, exercise string }
	sides := map[row]map[string]float64{}
	for _, l := range lines {
		switch at := (row{l["workout_id"], l["row"], l["exercise"]}); {
		case l["kind"] == "warmup", l["distance_m"] != "":
		case sides[at] == nil:
			sides[at] = map[string]float64{l["side"]: 1}
		case l["kind"] != "drop":
			sides[at][l["side"]]++
		}
	}
	sets := map[string]float64{}
	for at, done := range sides {
		sets[at.exercise] += done[""] + max(done["left"], done["right"])
	}
	return sets
}

func (r answer) number(path string) float64 {
	value, _ := strconv.ParseFloat(r.at(path), 64)
	return value
}

func daysAfter(date string, days int) string {
	day, _ := time.Parse(time.DateOnly, date)
	return day.AddDate(0, 0, days).Format(time.DateOnly)
}

// audit holds the replies of one log to its export.
type audit struct {
	*agent
	lines      []line
	unit       string
	weekStarts time.Weekday
	movements  map[string]*movement.Movement
}

func (a audit) mainMuscle(l line, q object) string {
	asked, _ := movement.ParseMuscles(fmt.Sprint(q["muscle"]))
	for _, muscle := range a.movements[l["exercise"]].Primary {
		if recounted[l["exercise"]].sport == "strength" && (asked == nil || slices.Contains(asked, muscle)) {
			return string(muscle)
		}
	}
	return "other"
}

func (a audit) keyOf(l line, q object) string {
	date, _ := time.Parse(time.DateOnly, l["date"])
	for date.Weekday() != a.weekStarts {
		date = date.AddDate(0, 0, -1)
	}
	return map[any]string{
		"day": l["date"], "week": date.Format(time.DateOnly), nil: date.Format(time.DateOnly), "month": l["date"][:7], "year": l["date"][:4],
		"exercise": a.movements[l["exercise"]].ID, "muscle": a.mainMuscle(l, q), "type": recounted[l["exercise"]].sport,
	}[q["group_by"]]
}

func (a audit) asked(q object, from, to string) []line {
	return slices.DeleteFunc(slices.Clone(a.lines), func(l line) bool {
		return l["date"] < from || l["date"] > to || q["exercise"] != nil && q["exercise"] != l["exercise"] ||
			q["type"] != nil && q["type"] != recounted[l["exercise"]].sport || q["muscle"] != nil && a.mainMuscle(l, q) == "other"
	})
}

func totalled() []string {
	return []string{"workouts", "sets", "reps", "volume", "distance_m", "distance_m_by_type.run", "distance_m_by_type.ride", "cardio_s", "duration_s"}
}

func (a audit) near(q object, what string, got, want, within float64) {
	a.t.Helper()
	if math.Abs(got-want) > within {
		a.t.Fatalf("%v: %s is %v, and %v in the export", q, what, got, want)
	}
}

// checkAreas holds sets_by_area to each set's main muscle.
func (a audit) checkAreas(q object, reply answer, lines []line) {
	if recount(lines, a.unit)["reps"] == 0 || q["exercise"] != nil {
		a.want(reply, "sets_by_area", "")
		return
	}
	want := map[movement.Area]float64{}
	for exercise, sets := range setsByExercise(lines) {
		want[cmp.Or(movement.MuscleAreas()[movement.Muscle(a.mainMuscle(line{"exercise": exercise}, q))], "other")] += sets
	}
	for _, area := range append(movement.Areas(), "other") {
		a.near(q, "sets_by_area."+string(area), reply.number("sets_by_area."+string(area)), want[area], 0)
	}
}

// checkMuscles counts a lift's sets for every muscle that it works, by half where that assists.
func (a audit) checkMuscles(q object, reply answer, lines []line) {
	want := map[string]float64{}
	for exercise, sets := range setsByExercise(lines) {
		if recounted[exercise].sport != "strength" {
			continue
		}
		for _, muscle := range a.movements[exercise].Primary {
			want[string(muscle)] += sets
		}
		for _, muscle := range a.movements[exercise].Secondary {
			want[string(muscle)] += sets / 2
		}
	}
	first := slices.MinFunc(a.lines, func(x, y line) int { return cmp.Compare(x["date"], y["date"]) })["date"]
	days, last := 0.0, min(reply.at("to"), a.view().Today())
	for date := max(reply.at("from"), first); date <= last; date = daysAfter(date, 1) {
		days++
	}
	var muscles []json.RawMessage
	_ = json.Unmarshal([]byte(reply.at("muscles")), &muscles)
	for _, entry := range muscles {
		muscle := answer(entry).at("muscle")
		a.near(q, "the sets of "+muscle, answer(entry).number("sets"), want[muscle], 0)
		a.near(q, "the weekly sets of "+muscle, answer(entry).number("per_week"), want[muscle]/max(days/7, 1), 0.06)
		delete(want, muscle)
	}
	if len(want) > 0 {
		a.t.Fatalf("%v leaves out the muscles %v", q, want)
	}
}

// checkUsualWeek is the mean of those with a workout among the four weeks before this one.
func (a audit) checkUsualWeek(q object, reply answer) {
	thisWeek := a.keyOf(line{"date": a.view().Today(), "exercise": oneArmed}, q)
	want := recount(a.asked(q, daysAfter(thisWeek, -28), daysAfter(thisWeek, -1)), a.unit)
	trained := 0.0
	for back := -28; back < 0; back += 7 {
		trained += min(1, float64(len(a.asked(q, daysAfter(thisWeek, back), daysAfter(thisWeek, back+6)))))
	}
	for _, field := range totalled() {
		rounding := 0.51
		if field == "workouts" || field == "sets" || field == "volume" {
			rounding = 0.06
		}
		a.near(q, "usual_week."+field, reply.number("usual_week."+field), want[field]/max(trained, 1), rounding)
	}
}

func (a audit) agrees(q object, where string, totals answer, lines []line, wholeWorkouts bool) {
	a.t.Helper()
	want := recount(lines, a.unit)
	for _, field := range totalled() {
		if got := totals.number(field); math.Abs(got-want[field]) > 0.06 && (wholeWorkouts || field != "duration_s") {
			a.t.Fatalf("%v: %s of %s is %v, and %v in the export", q, field, where, got, want[field])
		}
	}
}

func (a audit) check(q object) {
	arguments, _ := json.Marshal(q)
	reply := a.must("get_training_summary", "%s", arguments)
	if q["from"] != nil {
		a.want(reply, "from", fmt.Sprint(q["from"]), "to", fmt.Sprint(q["to"]))
	}
	lines, unfiltered := a.asked(q, reply.at("from"), reply.at("to")), q["exercise"] == nil && q["muscle"] == nil && q["type"] == nil
	a.agrees(q, "the total", answer(reply.at("total")), lines, unfiltered)
	if previous := answer(reply.at("previous")); previous != "" {
		a.agrees(q, "the period before", previous, a.asked(q, previous.at("from"), previous.at("to")), unfiltered)
	}
	a.checkAreas(q, reply, lines)
	if q["weeks"] != nil || q["group_by"] == "muscle" {
		a.checkMuscles(q, reply, lines)
	}
	if q["weeks"] != nil {
		a.checkUsualWeek(q, reply)
	}
	for i := range int(reply.number("most_trained.#")) {
		if lift := answer(reply.at(fmt.Sprint("most_trained.", i))); lift.number("sets") != setsByExercise(lines)[lift.at("name")] {
			a.t.Fatalf("%v: most_trained has %s, and the export %v", q, lift, setsByExercise(lines))
		}
	}
	byKey := map[string][]line{}
	for _, l := range lines {
		byKey[a.keyOf(l, q)] = append(byKey[a.keyOf(l, q)], l)
	}
	var groups []json.RawMessage
	_ = json.Unmarshal([]byte(cmp.Or(reply.at("groups"), reply.at("weeks"))), &groups)
	seconds, ofSets := 0.0, q["group_by"] == "exercise" || q["group_by"] == "muscle"
	for _, group := range groups {
		key := cmp.Or(answer(group).at("key"), answer(group).at("start"))
		a.agrees(q, key, answer(group), byKey[key], unfiltered && !ofSets && q["group_by"] != "type")
		seconds += answer(group).number("duration_s")
		delete(byKey, key)
	}
	if len(byKey) > 0 {
		a.t.Fatalf("%v has no group for %v", q, slices.Collect(maps.Keys(byKey)))
	}
	if !ofSets {
		a.want(reply, "total.duration_s", fmt.Sprint(seconds))
	}
}

func TestEveryTotalAgreesWithARecountOfTheExport(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 17))
			a := audit{agent: withNothing(t), unit: anyOf(r, "kg", "lb"), weekStarts: []time.Weekday{time.Monday, time.Sunday, time.Saturday, time.Wednesday}[seed], movements: map[string]*movement.Movement{}}
			a.SetClock(time.Date(2025, 3, 13, 12, 0, 0, 0, time.UTC))
			a.must("update_preferences", `{"unit":%q,"week_starts":%q,"timezone":%q}`, a.unit, a.weekStarts, anyOf(r, "Pacific/Auckland", "America/Los_Angeles"))
			for _, m := range a.view().Library().All() {
				a.movements[m.Name] = m
			}
			for range 40 {
				arguments, _ := json.Marshal(someWorkout(r))
				a.must("log_workout", "%s", arguments)
			}
			a.lines = a.exported()
			for what, is := range map[string]func(line) bool{
				"one-sided set":  func(l line) bool { return l["side"] == "left" },
				"cardio warm-up": func(l line) bool { return l["kind"] == "warmup" && l.number("distance_m") > 0 },
			} {
				if !slices.ContainsFunc(a.lines, is) {
					t.Fatalf("the log has no %s", what)
				}
			}
			for range 80 {
				a.check(someQuestion(r))
			}
		})
	}
}
