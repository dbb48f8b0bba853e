package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/cdproto/webmcp"
	"github.com/chromedp/chromedp"
)

// visitor is what a person's tabs share.
type visitor struct {
	kind
	line *line
	tabs []*Tab
}

// Option changes a visitor's browser.
type Option func(*visitor)

// WithoutWebMCP gives the visitor a browser that has no document.modelContext.
func WithoutWebMCP() Option { return func(v *visitor) { v.withoutWebMCP = true } }

// WholeBrowser gives the visitor all of Chromium, for what its headless shell lacks, such as notifications.
func WholeBrowser() Option { return func(v *visitor) { v.whole = true } }

// Tab is one browser tab. Use it from the test's goroutine.
type Tab struct {
	t       testing.TB
	ctx     context.Context
	close   context.CancelFunc
	owner   context.Context
	visitor *visitor
	screen  screen
	pressed press

	mu       sync.Mutex
	problems []string
	tools    map[string]*webmcp.Tool
	outcomes map[Invocation]*webmcp.EventToolResponded
}

// Visit returns a blank tab of a new visitor, which closes when the test ends.
// Start the server first: clean-ups run backwards, and an open stream keeps httptest's Close waiting.
func Visit(t testing.TB, options ...Option) *Tab {
	t.Helper()
	v := &visitor{line: openLine(t)}
	for _, option := range options {
		option(v)
	}
	shared, err := sharedBrowser(v.kind)
	if err != nil {
		t.Fatal(err)
	}
	created, err := chromedp.CallBrowser(shared, target.CreateBrowserContext, target.CreateBrowserContextParams{
		ProxyServer: v.line.proxyURL(), ProxyBypassList: "<-loopback>",
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_, _ = chromedp.CallBrowser(shared, target.DisposeBrowserContext, target.DisposeBrowserContextParams(created))
	})
	owner, release := chromedp.NewContext(shared, chromedp.WithExistingBrowserContext(created.BrowserContextID))
	t.Cleanup(release)
	return newTab(owner, t, v)
}

// NewTab opens another tab for the same visitor. Both count as visible.
func (tab *Tab) NewTab() *Tab {
	tab.t.Helper()
	return newTab(tab.owner, tab.t, tab.visitor)
}

func newTab(owner context.Context, t testing.TB, v *visitor) *Tab {
	t.Helper()
	tab := &Tab{
		t: t, owner: owner, visitor: v,
		tools: map[string]*webmcp.Tool{}, outcomes: map[Invocation]*webmcp.EventToolResponded{},
	}
	tab.ctx, tab.close = chromedp.NewContext(owner, chromedp.WithListener(tab.observe))
	t.Cleanup(func() {
		tab.Close()
		for _, problem := range tab.Problems() {
			t.Errorf("in the browser: %s", problem)
		}
	})
	if err := chromedp.Do(tab.ctx); err != nil {
		t.Fatal(err)
	}
	v.tabs = append(v.tabs, tab)
	Send(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if !v.withoutWebMCP {
		Send(tab, webmcp.Enable, cdp.Empty{})
	}
	return tab
}

// Close closes the tab. The visitor's storage stays, and NewTab still works.
func (tab *Tab) Close() {
	tab.visitor.tabs = slices.DeleteFunc(tab.visitor.tabs, func(open *Tab) bool { return open == tab })
	tab.close()
}

func (tab *Tab) observe(event any) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		tab.problems = append(tab.problems, describe(event.ExceptionDetails))
	case *log.EventEntryAdded:
		if strings.Contains(event.Entry.Text, "Content Security Policy") {
			tab.problems = append(tab.problems, event.Entry.Text)
		}
	case *page.EventJavascriptDialogOpening:
		// An open dialog would block every command.
		go func() {
			_, _ = chromedp.Call(tab.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}()
	default:
		tab.observeAgent(event)
	}
}

// Problems returns the uncaught script errors and Content-Security-Policy
// violations since it was last called. Those it returns no longer fail the test.
func (tab *Tab) Problems() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	problems := tab.problems
	tab.problems = nil
	return problems
}

// Send runs any DevTools command on the tab.
func Send[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		tab.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

// Do runs any chromedp actions on the tab.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		tab.t.Fatal(err)
	}
}

// Open goes to the URL and waits for the page to load.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.leave(chromedp.Navigate(url))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.leave(chromedp.Reload())
}

func (tab *Tab) leave(navigation chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	// The headless shell can crash if a page is left while it loads.
	tab.WaitFor(`document.readyState === "complete"`)
	tab.Do(navigation)
	tab.WaitFor(pageShows)
}

// pageShows is false of an offline copy until its script has brought it up to date.
const pageShows = `document.getElementById("main")?.checkVisibility({ visibilityProperty: true }) !== false`

type screen struct {
	width, height int
	scheme        string
}

// Screen sets the viewport and the colour scheme, "light" or "dark".
func (tab *Tab) Screen(width, height int, scheme string) {
	tab.t.Helper()
	tab.screen = screen{width, height, scheme}
	Send(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: int64(width), Height: int64(height), DeviceScaleFactor: 1})
	Send(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	if width > 0 {
		tab.WaitFor(fmt.Sprintf("innerWidth === %d || location.href === 'about:blank'", width))
	}
}

// Cookie gives the visitor a cookie for a site.
func (tab *Tab) Cookie(site, name, value string) {
	tab.t.Helper()
	Send(tab, network.SetCookie, network.SetCookieParams{URL: site, Name: name, Value: value, Path: "/"})
}

// TimeZone puts the tab in an IANA time zone.
func (tab *Tab) TimeZone(name string) {
	tab.t.Helper()
	Send(tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
}

// ScriptsOff stops pages opened from now on from running scripts. The tab's own methods still work, but for Axe.
func (tab *Tab) ScriptsOff() {
	tab.t.Helper()
	Send(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// BeforeLoad runs a script ahead of the page's own, in every page opened from now on.
func (tab *Tab) BeforeLoad(script string) {
	tab.t.Helper()
	Send(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Screenshot saves the viewport as a PNG file.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	image := Send(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		tab.t.Fatal(err)
	}
	if err := os.WriteFile(path, image, 0o600); err != nil {
		tab.t.Fatal(err)
	}
}

// poll reports whether holds became true in time.
func poll(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
