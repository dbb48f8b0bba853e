package shared

import (
	"rerack/internal/app"
	"rerack/internal/engine/measure"
	"rerack/internal/zones"
	"rerack/web/view/ui"
)

// StartingUnit is the unit to offer for a person's own log. The demo athlete's pounds say nothing of them, so their zone decides.
func StartingUnit(p *app.Current) measure.Unit {
	zone := p.Athlete.Preferences.Zone
	if placed := zone != "" && zone != "UTC"; placed && p.Documents.Contents.Demo && !zones.LiftsInPounds(zone) {
		return measure.Kg
	}
	return p.Unit()
}

// StartingUnitChoices asks for that unit.
func StartingUnitChoices(p *app.Current) ui.Choices {
	choices := UnitChoices(p)
	choices.Value = string(StartingUnit(p))
	return choices
}
