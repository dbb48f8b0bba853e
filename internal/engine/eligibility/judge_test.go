package eligibility_test

import (
	"reflect"
	"testing"
	"time"

	"rerack/internal/engine/eligibility"
	"rerack/internal/engine/gym"
	"rerack/internal/engine/measure"
	"rerack/internal/engine/movement"
)

func now() time.Time { return time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC) }

func hurt(side movement.Side, region movement.Region, severity eligibility.Severity) eligibility.Constraint {
	return eligibility.Constraint{ID: string(side) + string(region), Side: side, Region: region, Severity: severity}
}

func judge(exceptions []eligibility.Exception, constraints ...eligibility.Constraint) *eligibility.Judge {
	return eligibility.NewJudge(constraints, exceptions, gym.Commercial("gym", "Gym", measure.Kg), now())
}

func TestVerdicts(t *testing.T) {
	demands := map[movement.Region]movement.Demand{movement.Shoulder: movement.Heavy, movement.LowerBack: movement.Light}
	press := &movement.Movement{ID: "press", Demands: demands, Implement: movement.OnBarbell}
	oneArm := &movement.Movement{ID: "one-arm", Demands: demands, Spares: movement.Arm}
	custom := &movement.Movement{ID: "custom", Unprofiled: true}
	left, right := hurt(movement.Left, movement.Shoulder, eligibility.Limiting), hurt(movement.Right, movement.Shoulder, eligibility.Out)
	lapsed, resolved := left, right
	lapsed.ExpiresAt, resolved.ResolvedAt = now(), now()
	upTo := func(kg float64) []eligibility.Exception {
		return []eligibility.Exception{{Constraint: left.ID, Exercise: "press", Cap: measure.Of(kg, measure.Kg)}}
	}
	excluded := func(reasons ...string) eligibility.Verdict { return eligibility.Verdict{Reasons: reasons} }
	const rulesOutLeft = "Your sore left shoulder (limiting) rules out heavy shoulder work"
	const rulesOutRight = "Your sore right shoulder (out) rules out heavy shoulder work"

	for name, c := range map[string][2]eligibility.Verdict{
		"both arms work": {judge(nil, left).Verdict(press), excluded(rulesOutLeft)},
		"the other arm": {judge(nil, left).Verdict(oneArm), {
			Eligible: true, OnlySide: movement.Right, Cautions: []string{"Right side only, because of your sore left shoulder (limiting)"},
		}},
		"no side left": {judge(nil, left, right).Verdict(oneArm), excluded(rulesOutLeft, rulesOutRight)},
		"the trunk has no sides": {
			judge(nil, hurt(movement.Left, movement.LowerBack, eligibility.Out)).Verdict(oneArm),
			excluded("Your sore lower back (out) rules out even light lower back work, such as holding or steadying"),
		},
		"nagging": {judge(nil, hurt("", movement.Shoulder, eligibility.Nagging)).Verdict(press), {
			Eligible: true, Nagging: true, Cautions: []string{"Heavy shoulder work: go carefully with your sore shoulder (nagging)"},
		}},
		"over": {judge(nil, lapsed, resolved).Verdict(press), {Eligible: true}},
		"an exception": {judge(upTo(30), left).Verdict(press), {
			Eligible: true, Cap: measure.Of(30, measure.Kg),
			Cautions: []string{"You allowed this despite your sore left shoulder (limiting), up to 30 kg"},
		}},
		"an exception is for one constraint": {judge(upTo(30), left, right).Verdict(press), excluded(rulesOutRight)},
		"a cap under the bar": {
			judge(upTo(10), left).Verdict(press),
			excluded("Your sore left shoulder (limiting) allows this up to 10 kg, but the lightest it can be here is 20 kg"),
		},
		"unprofiled": {
			judge(nil, hurt("", movement.Knee, eligibility.Limiting)).Verdict(custom),
			excluded("Your sore knee (limiting) rules out a custom exercise whose demands are unknown. Say which movement it is like"),
		},
		"unprofiled and only nagging": {judge(nil, hurt("", movement.Knee, eligibility.Nagging)).Verdict(custom), {Eligible: true}},
		"equipment": {
			eligibility.NewJudge(nil, nil, gym.Gym{Name: "Hotel"}, now()).Verdict(&movement.Movement{Equipment: []movement.Equipment{"leg_press"}}),
			excluded("Hotel has no leg press"),
		},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, c[0], c[1])
		}
	}
	if got := left.Title(); got != "Left shoulder, limiting" {
		t.Errorf("title %q", got)
	}
}
