package importer

import (
	"errors"
	"io"
	"time"

	"rerack/internal/engine/fault"
	"rerack/internal/engine/history"
	"rerack/internal/importer/activity"
	"rerack/internal/importer/spool"
)

// health streams Apple Health's export.xml.
func (r *reader) health(in io.Reader) (*File, error) {
	export, err := activity.ReadHealth(in)
	if _, refused := errors.AsType[*fault.Error](err); refused || errors.Is(err, spool.ErrNoRoom) {
		return nil, err
	} else if err != nil {
		return nil, refuse("%s", sentence(err))
	}
	for i, a := range export.Activities {
		export.Activities[i].Offset = offsetAway(a.Start, r.Zone)
	}
	file, err := r.fileOf(activity.Recording{Format: activity.HealthFormat, Activities: export.Activities})
	if err != nil {
		return nil, err
	}
	for _, w := range export.Weighings {
		if offsetAway(w.At, r.Zone) == nil {
			w.At = w.At.In(r.Zone)
		}
		weighing := history.BodyWeight{Date: w.At.Format(time.DateOnly), Weight: w.Weight}
		file.Measurements = append(file.Measurements, Measurement{Measurement: weighing.Measurement()})
	}
	file.counted(export.Unreadable, "Workouts and weights whose time, number or unit cannot be read are left out")
	if file.empty() {
		return nil, refuse("This Apple Health export holds no workouts and no body weights, which is all that Rerack takes from one.")
	}
	return file, nil
}

// offsetAway is a moment's offset, or nil if home has it in some season. The export writes every time with
// the offset of the day that it was made, so a summer's may stand on a winter's workout.
func offsetAway(moment time.Time, home *time.Location) *time.Duration {
	_, offset := moment.Zone()
	for months := 0; months < 12; months += 3 {
		if _, atHome := moment.AddDate(0, months, 0).In(home).Zone(); atHome == offset {
			return nil
		}
	}
	return new(time.Duration(offset) * time.Second)
}
