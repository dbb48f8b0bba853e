package transfer

import (
	"rerack/internal/app"
	"rerack/internal/app/workouts"
	"rerack/internal/engine/history"
	"rerack/internal/engine/recording"
	"rerack/internal/engine/summary"
	"rerack/internal/engine/workout"
	"rerack/internal/importer"
)

// MaybeSame is a new recording, and a logged workout like it that it was kept apart from.
type MaybeSame struct {
	Recording string `json:"recording_id"`
	Workout   string `json:"workout_id"`
	Question  string `json:"question"`
}

// raiseDoubts reports the new recordings that may be of a logged run. If there is one, and the person has said that it is, it joins them.
func raiseDoubts(in *importRun) []recording.Pair {
	e, doubts := in.edit, doubtsIn(in)
	if len(doubts) == 1 && in.choices.SameWorkout == doubts[0].Told.ID {
		pair := app.RecordingRules(e.View).JoinByHand(doubts[0].Told, doubts[0].Recorded)
		e.Put(pair.Workout)
		e.Drop(pair.Recording)
		return []recording.Pair{pair}
	}
	for _, d := range doubts {
		in.report.MaybeSame = append(in.report.MaybeSame, MaybeSame{Recording: d.Recorded.ID, Workout: d.Told.ID, Question: d.OfTold(e.View)})
	}
	return nil
}

func doubtsIn(in *importRun) (doubts []workouts.Doubt) {
	if in.file.Format == importer.Backup {
		return nil
	}
	e, fresh := in.edit, map[string][]*workout.Workout{}
	for change := range e.Changed() {
		if w := change.After; w != nil && change.Before == nil && recording.Is(w) {
			for _, date := range []string{w.Date, summary.AddDays(w.Date, 1)} {
				fresh[date] = append(fresh[date], w)
			}
		}
	}
	rules := app.RecordingRules(e.View)
	for _, stored := range e.View.History.Where(func(o *history.Outline) bool { return fresh[o.Date] != nil }) {
		told := e.Workout(stored.ID)
		for _, recorded := range fresh[stored.Date] {
			if told != nil && rules.Doubts(told, recorded) {
				doubts = append(doubts, workouts.Doubt{Told: told, Recorded: recorded})
			}
		}
	}
	return doubts
}
