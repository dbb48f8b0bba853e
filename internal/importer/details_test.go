package importer_test

import (
	"reflect"
	"strings"
	"testing"

	"rerack/internal/engine/workout"
)

// ownCSV has the columns of the first release's export.
const ownCSV = "\ufeffdate,workout_id,workout,exercise,kind,weight,unit,reps,duration_s,distance_m,rpe,notes,side,flagged,logged_at,row,superset," +
	"exercise_notes,started_at,ended_at,timezone,workout_type,workout_notes,avg_watts,avg_hr,calories\n" +
	"2025-06-03,w1,Ride,Cycling,,,,,3600,30000,,,both,,2025-06-03T19:00:00+02:00,r1,,,2025-06-03T18:00:00+02:00,2025-06-03T19:00:00+02:00,Europe/Berlin,ride,windy,212.125,141,780\n"

const multisportTCX = `<TrainingCenterDatabase><Activities><MultiSportSession>
<FirstSport><Activity Sport="Biking"><Notes>race</Notes><Lap StartTime="2025-06-03T06:00:00"><TotalTimeSeconds>600</TotalTimeSeconds><DistanceMeters>5000,5</DistanceMeters>
<Track><Trackpoint><Extensions><TPX><Watts>0</Watts></TPX></Extensions></Trackpoint><Trackpoint><Extensions><TPX><Watts>300</Watts></TPX></Extensions></Trackpoint></Track></Lap></Activity></FirstSport>
<NextSport><Transition StartTime="2025-06-03T06:10:00Z"><TotalTimeSeconds>60</TotalTimeSeconds></Transition>
<Activity Sport="Running"><Lap StartTime="2025-06-03T06:11:00Z"><TotalTimeSeconds>300</TotalTimeSeconds><DistanceMeters>1000</DistanceMeters></Lap></Activity></NextSport>
</MultiSportSession></Activities></TrainingCenterDatabase>`

const sensorGPX = `<gpx><metadata><name>Other</name></metadata><trk><type>cycling</type><desc>wet <![CDATA[& cold]]></desc><trkseg>
<trkpt lat="50.00" lon="8"><time>2025-06-03T06:00:00Z</time><extensions><power>100</power><x:TrackPointExtension><x:hr>120</x:hr></x:TrackPointExtension></extensions></trkpt>
<trkpt lat="50.01" lon="8"><time>2025-06-03T06:03:00Z</time><extensions><power>200</power><x:TrackPointExtension><x:hr>140</x:hr></x:TrackPointExtension></extensions></trkpt>
</trkseg><trkseg><trkpt lat="51" lon="8"><time>2025-06-03T06:30:00Z</time></trkpt></trkseg></trk></gpx>`

func TestAWorkoutsReadings(t *testing.T) {
	for _, c := range []struct {
		file, sets string
		want       workout.Details
	}{
		{ownCSV, "Cycling: 30000m 3600s;", workout.Details{Type: "ride", Notes: "windy", AvgWatts: 212.125, AvgHR: 141, Calories: 780}},
		{multisportTCX, "Ride: 5000.5m 600s;\nTransition: 60s;\nRun: 1000m 300s;", workout.Details{Type: "multisport", Notes: "race", AvgWatts: 150}},
		{sensorGPX, "Ride: 1111.95m 180s;", workout.Details{Type: "ride", Notes: "wet & cold", AvgWatts: 150, AvgHR: 130, MaxHR: 140}},
		{"Date,Exercise,Weight (kg),Reps,Calories\n2025-06-03,Row,50,5,12\n", "Row: 50kgx5;", workout.Details{}},
	} {
		file := read(t, c.file)
		if _, sets, _ := strings.Cut(outline(file), "\n"); !reflect.DeepEqual(file.Workouts[0].Details, c.want) || sets != c.sets {
			t.Errorf("got %+v and %q, want %+v and %q", file.Workouts[0].Details, sets, c.want, c.sets)
		}
	}
}
