// Package browsertest drives real Chromium for tests, as a person and as a browser's agent.
//
// A test binary shares one Chromium, and each Visit is a visitor with cookies and
// storage of their own. Methods fail the test instead of returning errors, and a
// script error or a Content-Security-Policy violation fails it at its end.
//
//	func TestMain(m *testing.M) {
//		defer browsertest.Close()
//		testpg.Main(m)
//	}
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is long because only a failing test uses it up.
const patience = 90 * time.Second

type browser struct {
	ctx  context.Context
	stop func()
}

// kind is what is settled when Chromium starts, so each kind is a Chromium of its own.
type kind struct{ withoutWebMCP, whole bool }

// browsers belongs to the test binary, which has nowhere but a global to keep it.
var browsers struct {
	sync.Mutex
	byKind map[kind]browser
}

// Close stops Chromium and removes its profile. Call it when TestMain ends.
func Close() {
	browsers.Lock()
	defer browsers.Unlock()
	for _, b := range browsers.byKind {
		b.stop()
	}
	clear(browsers.byKind)
}

func sharedBrowser(k kind) (context.Context, error) {
	browsers.Lock()
	defer browsers.Unlock()
	if b, ok := browsers.byKind[k]; ok {
		return b.ctx, nil
	}
	b, err := launch(k)
	if err != nil {
		return nil, err
	}
	if browsers.byKind == nil {
		browsers.byKind = map[kind]browser{}
	}
	browsers.byKind[k] = b
	return b.ctx, nil
}

func launch(k kind) (browser, error) {
	path, err := findChromium(k.whole)
	if err != nil {
		return browser{}, err
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), launchOptions(path, !k.withoutWebMCP)...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := browser{ctx: ctx, stop: func() {
		closing, done := context.WithTimeout(ctx, 10*time.Second)
		defer done()
		_ = chromedp.Cancel(closing) // If it will not close, cancel kills it.
		cancel()
		release()
	}}
	if err := chromedp.Do(ctx); err != nil {
		b.stop()
		return browser{}, fmt.Errorf("start %s: %w", path, err)
	}
	return b, nil
}

func launchOptions(path string, webMCP bool) []chromedp.ExecAllocatorOption {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.WindowSize(1280, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("password-store", "basic"),
	}
	for _, flag := range []string{
		"headless", "hide-scrollbars", "mute-audio", "no-first-run", "no-default-browser-check", "use-mock-keychain",
		"disable-gpu", "disable-software-rasterizer", "disable-smooth-scrolling", "enable-bfcache",
		"disable-dev-shm-usage", "disable-breakpad", "disable-extensions", "disable-default-apps",
		"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync",
		"disable-background-timer-throttling", "disable-backgrounding-occluded-windows", "disable-renderer-backgrounding",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	// Each window would otherwise spend a second on parts of a toolbar that nobody sees, and on a spare process.
	const toolbar = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
	if webMCP {
		return append(options, chromedp.Flag("enable-features", "WebMCP"), chromedp.Flag("disable-features", toolbar))
	}
	return append(options, chromedp.Flag("disable-features", "WebMCP,"+toolbar))
}

// findChromium prefers the headless shell: the same engine, which opens a visitor in far less time.
func findChromium(whole bool) (string, error) {
	names := []string{
		"chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
	}
	if !whole {
		names = append([]string{"chromium-headless-shell"}, names...)
	}
	if chosen := os.Getenv("CHROME"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("found none of %q: run `make test`, which installs Chromium or says how, or set CHROME", names)
}
