package workout

import (
	"slices"
	"time"

	"rerack/internal/engine/heart"
)

// Joined is what a workout keeps of other recordings of the same training. It is replaced, never changed in place.
type Joined struct {
	// Recordings are whole, so that each can stand alone again. None has any of its own.
	Recordings []*Workout `json:"recordings"`
	// Own is how the workout read without them, and Shown how it read with them. What differs from Shown is the person's edit.
	Own   Readings `json:"own"`
	Shown Readings `json:"shown"`
	// Lent is what they added to its sets.
	Lent []Loan `json:"lent,omitempty"`
	// Lapped is set where their laps stand for its one set.
	Lapped *Lapped `json:"lapped,omitempty"`
	// ByHand holds the ids of those that the person joined, which stay whatever their times say.
	ByHand []string `json:"by_hand,omitempty"`
	// Moved is the sets of those that the workout holds until they are set apart.
	Moved []MovedSet `json:"moved,omitempty"`
}

// Lapped is a run that was told as one set, and the laps that took its place as they were then.
type Lapped struct {
	Whole Set   `json:"whole"`
	Laps  []Set `json:"laps"`
}

// IsLentLap reports whether a set is a recording's lap that stands for part of a run told whole.
func IsLentLap(w *Workout, setID string) bool {
	return w.Joined != nil && w.Joined.Lapped != nil && slices.ContainsFunc(w.Joined.Lapped.Laps, func(lap Set) bool { return lap.ID == setID })
}

// MeasuredByWatch reports whether a set's distance and time are both as a recording lent them.
func MeasuredByWatch(w *Workout, set Set) bool {
	return w.Joined != nil && slices.ContainsFunc(w.Joined.Lent, func(loan Loan) bool {
		return loan.Set == set.ID && loan.Metres == set.Metres && loan.Seconds == set.Seconds
	})
}

// MovedSet is a set's id, and the recording, row, target and time that it goes back to.
type MovedSet struct {
	Set    string    `json:"set"`
	From   string    `json:"from"`
	Row    string    `json:"row"`
	Target int       `json:"target,omitempty"`
	At     time.Time `json:"at"`
}

// Loan is the numbers of one set that came from a recording. Added means that the set itself did.
type Loan struct {
	Set     string  `json:"set"`
	Seconds float64 `json:"duration_s,omitempty"`
	Metres  float64 `json:"distance_m,omitempty"`
	AvgHR   int     `json:"avg_hr,omitempty"`
	Added   bool    `json:"added,omitempty"`
	// ToldSeconds and ToldMetres are the person's rounded numbers, where these took their place.
	ToldSeconds float64 `json:"told_duration_s,omitempty"`
	ToldMetres  float64 `json:"told_distance_m,omitempty"`
	// ToldFlagged means that those were flagged as a slip.
	ToldFlagged bool `json:"told_flagged,omitempty"`
	// Took is the watch's time for the metres, where the person's own stayed: that of the set, or if it was added of all its sport.
	Took float64 `json:"took_s,omitempty"`
}

// Readings are the parts of a workout that a recording can supply.
type Readings struct {
	Name       string      `json:"name,omitempty"`
	Notes      string      `json:"notes,omitempty"`
	RPE        float64     `json:"rpe,omitempty"`
	AvgWatts   float64     `json:"avg_watts,omitempty"`
	AvgHR      int         `json:"avg_hr,omitempty"`
	MaxHR      int         `json:"max_hr,omitempty"`
	Calories   int         `json:"calories,omitempty"`
	HeartRates heart.Times `json:"seconds_at_bpm,omitempty"`

	Date           string    `json:"date,omitempty"`
	Zone           string    `json:"timezone"`
	StartedAt      time.Time `json:"started_at"`
	EndedAt        time.Time `json:"ended_at,omitzero"`
	DurationStated bool      `json:"duration_stated,omitempty"`
	StartUnknown   bool      `json:"start_unknown,omitempty"`
}

// Recordings lists those that were joined to a workout. The caller must not change them.
func Recordings(w *Workout) []*Workout {
	if w.Joined == nil {
		return nil
	}
	return w.Joined.Recordings
}

// JoinedByHand lists the ids of the recordings that the person joined to a workout.
func JoinedByHand(w *Workout) []string {
	if w.Joined == nil {
		return nil
	}
	return w.Joined.ByHand
}

// Names reports whether a workout, or a recording joined to it, has a row of an exercise.
func Names(w *Workout, exercise string) bool {
	return slices.ContainsFunc(w.Rows, func(row Row) bool { return row.Exercise == exercise }) ||
		slices.ContainsFunc(Recordings(w), func(r *Workout) bool { return Names(r, exercise) })
}
