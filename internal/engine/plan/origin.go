package plan

import "rerack/internal/engine/movement"

// Origin is what a generated plan was asked to be, and the regions that it spares, so that it can be built again. It is never changed.
type Origin struct {
	Days       int               `json:"days"`
	Minutes    int               `json:"minutes"`
	Goal       string            `json:"goal,omitempty"`
	Priorities []string          `json:"priorities,omitempty"`
	Spared     []movement.Region `json:"spared"`
}
