package records

import (
	"rerack/internal/engine/history"
	"rerack/internal/engine/movement"
	"rerack/internal/engine/workout"
)

// Announced is Broken with only each lift's most telling record. Cardio keeps all, since farther and faster are different news.
func Announced(hist *history.Index, w *workout.Workout, lib *movement.Library) []Record {
	return mostTelling(Broken(hist, w, lib), lib)
}

// AnnouncedInLog is Announced for a workout as the log holds it.
func AnnouncedInLog(hist *history.Index, w *workout.Workout, lib *movement.Library) []Record {
	return mostTelling(BrokenInLog(hist, w, lib), lib)
}

func mostTelling(broken []Record, lib *movement.Library) (told []Record) {
	for _, group := range ByExercise(broken) {
		switch {
		case lib.Get(group[0].Exercise).Category == movement.Cardio:
			told = append(told, group...)
		case group[0].Kind == SetVolume && len(group) > 1: // Any extra rep breaks it.
			told = append(told, group[1])
		default:
			told = append(told, group[0])
		}
	}
	return told
}
