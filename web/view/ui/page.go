// Package ui is the design system: the page shell and the components that
// every page is made of. It knows nothing of storage or routes beyond the
// navigation and Undo.
package ui

import (
	"maps"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"rerack/static"
)

// Section is a destination in the navigation, named by its path.
type Section string

// Sections.
const (
	Today     Section = "/"
	Workout   Section = "/workout"
	History   Section = "/history"
	Exercises Section = "/exercises"
	Plans     Section = "/plans"
	Settings  Section = "/settings"
)

// Page is what the shell needs to know about the page inside it.
type Page struct {
	Title   string
	Section Section
	// View tells apart what one address can show. When it changes, the page goes back to its top.
	View string
	// Revision is the workspace's when the page was read; any other refreshes it.
	Revision int64
	// Tools are the names that the page offers to a browser's agent.
	Tools []string
	// NeedsZone asks the browser for its time zone.
	NeedsZone bool
	// Live is the workout in progress, shown as a bar outside the Workout page.
	Live *LiveBar
	// Banner and Notices go above the content.
	Banner, Notices templ.Component
	// Overlays are sheets that must keep their place when the content changes.
	Overlays templ.Component
	Toast    *Toast
	// Styles and Scripts are names under static/css and static/js, without extension.
	Styles, Scripts []string
	// Manifest is the address of the web app manifest.
	Manifest string
	// Data holds further attributes of the body, for scripts that run on every page.
	Data templ.Attributes
	// Still turns live refreshes off, for a page that cannot be fetched again.
	Still bool
	// Bare leaves out the navigation and the core scripts.
	Bare bool
}

// LiveBar describes the workout in progress.
type LiveBar struct {
	Name, Detail string
}

func (p Page) documentTitle() string {
	if p.Title == "" {
		return "Rerack"
	}
	return p.Title + " · Rerack"
}

// state is what the core scripts read from the body element.
func (p Page) state() templ.Attributes {
	state := templ.Attributes{
		"data-release":    static.Hash(),
		"data-tools":      strings.Join(p.Tools, " "),
		"data-needs-zone": p.NeedsZone,
	}
	maps.Copy(state, p.Data)
	if p.View != "" {
		state["data-view"] = p.View
	}
	if !p.Still {
		state["data-revision"] = strconv.FormatInt(p.Revision, 10)
	}
	return state
}

type destination struct {
	section     Section
	label, icon string
}

func destinations() []destination {
	return []destination{
		{Today, "Today", "home"},
		{Workout, "Workout", "dumbbell"},
		{History, "History", "calendar"},
		{Exercises, "Exercises", "book"},
		{Plans, "Plans", "clipboard"},
		{Settings, "Settings", "sliders"},
	}
}
