package coach

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"rerack/internal/engine/athlete"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/prose"
	"rerack/internal/engine/workout"
)

// Effort is the kind of a cardio session.
type Effort string

// Efforts.
const (
	Easy      Effort = "easy"
	Tempo     Effort = "tempo"
	Intervals Effort = "intervals"
)

const (
	usualCardioMinutes = 30
	// mostHardMinutes and mostTempoMinutes are all that one session takes. The rest of a long one is easy.
	mostHardMinutes  = 24
	mostTempoMinutes = 40
)

// CardioRequest is what a cardio draft is asked to be.
type CardioRequest struct {
	// Sport is nil for the person's usual one.
	Sport  *movement.Movement
	Effort Effort
	// Minutes is the time to fill; 0 is what the sport has usually taken.
	Minutes int
}

// DraftCardio writes a run, a ride or the like that takes exactly the minutes. The notes say if the sport had to change.
func DraftCardio(c *Coach, req CardioRequest) (w *workout.Workout, notes []string, err error) {
	sports, m, why := Sports(c), req.Sport, "The sport that was asked for."
	switch {
	case m == nil && len(sports) == 0:
		return nil, nil, notEligible("No cardio can be drafted.", []string{"Every usual sport is ruled out by a sore spot, the gym or a dislike."}, nil)
	case m == nil:
		m, why = sports[0], "Your most frequent cardio of late that is possible today."
		if c.hist.Times(m.ID) == 0 {
			why = "Common cardio that is possible today."
		}
	case !c.Judge.Allows(m):
		reasons := c.Judge.Verdict(m).Reasons
		at := slices.IndexFunc(sports, func(other *movement.Movement) bool { return other.Family == m.Family })
		if at < 0 {
			return nil, nil, notEligible(m.Name+" cannot be drafted now.", reasons, sports).With("field", "type")
		}
		notes = append(notes, fmt.Sprintf("Swapped %s for %s. %s", m.Name, sports[at].Name, prose.Sentences(reasons...)))
		m, why = sports[at], "The nearest to "+m.Name+" that is possible today."
	}
	minutes := cmp.Or(req.Minutes, usualMinutes(c, m))
	if err := checkMinutes(minutes); err != nil {
		return nil, nil, err
	}
	for _, caution := range c.Judge.Verdict(m).Cautions {
		notes = append(notes, m.Name+": "+prose.Sentences(caution))
	}
	targets, because := cardioTargets(req.Effort, minutes)
	if req.Minutes == 0 && c.knows(m) {
		because = prose.Sentences(because, "A draft keeps to your usual length. To build up, ask for more minutes or follow a plan.")
	}
	w = &workout.Workout{Name: m.Name + " intervals"}
	if req.Effort != Intervals {
		w.Name = prose.Capital(string(req.Effort)) + " " + strings.ToLower(m.Name)
	}
	w.AddRow(workout.Row{Exercise: m.ID, Targets: targets, Why: why, Because: because})
	return w, notes, nil
}

// Sports lists the cardio that is possible today: what the person did in the last twelve weeks, most often first, then the common kinds.
func Sports(c *Coach) (sports []*movement.Movement) {
	const weeks = 12
	var ids []string
	times := map[string]int{}
	for _, w := range slices.Backward(c.hist.Since(c.now.AddDate(0, 0, -7*weeks))) {
		for _, id := range w.Exercises() {
			if times[id]++; times[id] == 1 {
				ids = append(ids, id)
			}
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return times[b] - times[a] })
	for _, id := range append(ids, "running", "cycling", "stationary-bike", "treadmill-running", "rowing-machine", "elliptical", "swimming", "walking") {
		m, known := c.lib.Find(id)
		if known && m.Category == movement.Cardio && m.Timed() && !slices.Contains(sports, m) &&
			c.Judge.Allows(m) && c.athlete.Settings(id).Opinion != athlete.Dislike {
			sports = append(sports, m)
		}
	}
	return sports
}

// usualMinutes is the middle one of the sport's last few outings, to five minutes. A warm-up before lifting is no outing.
func usualMinutes(c *Coach, m *movement.Movement) int {
	const few = 5
	var lengths []float64
	for _, o := range slices.Backward(c.hist.Occasions(m.ID)) {
		if w := o.Open(); len(w.Rows) == 1 && w.Seconds() >= 60*2*MinMinutes {
			if lengths = append(lengths, w.Seconds()/60); len(lengths) == few {
				break
			}
		}
	}
	if len(lengths) == 0 {
		return usualCardioMinutes
	}
	slices.Sort(lengths)
	return min(5*int(math.Round(lengths[(len(lengths)-1)/2]/5)), MaxMinutes)
}

func cardioTargets(effort Effort, minutes int) (targets []workout.Target, because string) {
	left := minutes
	add := func(length, zone int, kind workout.Kind) {
		if left -= length; length > 0 {
			targets = append(targets, workout.Target{Measures: workout.Measures{Seconds: float64(60 * length), Kind: kind}, HRZone: zone})
		}
	}
	if effort == Easy {
		add(minutes, 2, workout.Working)
		return targets, "Slow enough to talk in full sentences."
	}
	cooldown := min(max(minutes/6, 1), 5)
	add(min(max(minutes/4, 1), 10), 2, workout.Warmup)
	if effort == Tempo {
		add(min(left-cooldown, mostTempoMinutes), 3, workout.Working)
		because = "Hold a pace that allows short sentences, then cool down."
	} else {
		work := min(max(minutes/14, 1), 4)
		recovery := min(work, 2)
		for round := range min((left-cooldown+recovery)/(work+recovery), mostHardMinutes/work) {
			add(min(round, 1)*recovery, 1, workout.Working)
			add(work, 4, workout.Working)
		}
		because = "The hard parts allow a few words at a time. Keep moving gently between them, then cool down."
	}
	if left > 2*cooldown {
		add(left-cooldown, 2, workout.Working)
	}
	add(left, 1, workout.Working)
	return targets, because
}
