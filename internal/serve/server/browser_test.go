package server

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// browser is a window that shares no storage with any other, as on another machine.
type browser struct {
	t   *testing.T
	ctx context.Context
}

// window is what each make of browser does in its own way.
type window interface {
	navigate(address string) error
	reload() error
	evaluate(script string) (json.RawMessage, error) // awaits a promise
	clickAt(x, y float64) error
	typeKeys(keys string) error // named as in package kb
}

const (
	windowHeight = 700
	// plainHost is a name for loopback that a browser does not trust, as it does 127.0.0.1.
	plainHost = "senet.test"
)

// findBrowser returns the first of a browser's names that is on the PATH.
func findBrowser(t *testing.T, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("SENET_REQUIRE_BROWSER") != "" {
		t.Fatalf("there is no %s on the PATH, and SENET_REQUIRE_BROWSER is set", names[0])
	}
	t.Skipf("skipped: there is no %s on the PATH", names[0])
	return ""
}

// openBrowser shows the site, with nothing to wait for but the server. The test fails if
// the page throws an exception or breaks its content security policy. The context is that
// of startChromium or startFirefox.
func openBrowser(started context.Context, s site, width int64, view string) browser {
	s.t.Helper()
	return openAt(started, s.t, "http://"+s.address, width, "/"+view)
}

// openAt is openBrowser for any origin that answers /healthz.
func openAt(started context.Context, t *testing.T, origin string, width int64, path string) browser {
	t.Helper()
	open := openChromiumWindow
	if started.Value(firefoxKey{}) != nil {
		open = openFirefoxWindow
	}
	b := browser{t, open(started, t, width)}
	b.visit(origin + "/healthz")
	evaluate[bool](b, `localStorage['senet.1.speed'] = '"instant"', localStorage['senet.1.chances'] = 'false', true`)
	b.visit(origin + path)
	return b
}

func (b browser) window() window {
	if firefox, ok := b.ctx.Value(firefoxWindowKey{}).(firefoxWindow); ok {
		return firefox
	}
	return chromiumWindow{b.ctx}
}

func (b browser) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) visit(address string) {
	b.t.Helper()
	b.check(b.window().navigate(address))
}

func (b browser) reload() {
	b.t.Helper()
	b.check(b.window().reload())
}

// keys types wherever the focus is.
func (b browser) keys(keys string) {
	b.t.Helper()
	b.check(b.window().typeKeys(keys))
}

func evaluate[T any](b browser, script string) (value T) {
	b.t.Helper()
	text, err := b.window().evaluate(script)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// await returns the first value of an expression that is not false, empty or missing. It gives
// up when the page has not changed for a minute.
func await[T any](b browser, expression string) T {
	b.t.Helper()
	return evaluate[T](b, fmt.Sprintf(`new Promise((resolve, reject) => {
		const $ = (selector) => document.querySelector(selector);
		let timer;
		const look = () => {
			const value = %s;
			clearTimeout(timer);
			if (value) return changes.disconnect(), resolve(value);
			timer = setTimeout(() => reject(new Error('the page stays at: ' + document.body.textContent)), 60000);
		};
		const changes = new MutationObserver(look);
		changes.observe(document, {subtree: true, childList: true, attributes: true});
		look();
	})`, expression))
}

// text waits until an element holds some words, and returns all that it holds.
func (b browser) text(selector, words string) string {
	b.t.Helper()
	return await[string](b, fmt.Sprintf(`$(%q)?.textContent.includes(%q) && $(%[1]q).textContent`, selector, words))
}

// aim gives the middle of an element. A late reply may move the element before the click comes, so
// it also watches that click, and keeps it from the page if it would miss.
const aim = `((find) => {
	let found = find();
	if (!found) return;
	found.scrollIntoView({block: 'nearest'});
	const middle = () => {
		const box = found.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	};
	const aimed = middle(), watch = window.watch = new AbortController();
	for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
		addEventListener(type, (event) => {
			if (type === 'pointerdown') found = find();
			watch.missed ||= !found || found.isConnected && String(middle()) !== String(aimed);
			if (watch.missed) event.preventDefault(), event.stopImmediatePropagation();
			else if (type === 'click') watch.abort();
		}, {capture: true, signal: watch.signal});
	}
	return aimed;
})(() => %s)`

// clickOn waits for the element that an expression gives, and clicks it with the mouse.
func (b browser) clickOn(expression string) {
	b.t.Helper()
	for range 20 {
		at := await[[2]float64](b, fmt.Sprintf(aim, expression))
		b.check(b.window().clickAt(at[0], at[1]))
		if !evaluate[bool](b, `window.watch?.abort(), Boolean(window.watch?.missed)`) {
			return
		}
	}
	b.t.Fatalf("%s does not hold still", expression)
}

func (b browser) click(selector string) {
	b.t.Helper()
	b.clickOn(fmt.Sprintf(`$(%q)`, selector))
}

// press clicks the button or link with a label.
func (b browser) press(label string) {
	b.t.Helper()
	b.clickOn(fmt.Sprintf(`[...($('dialog[open]') ?? document).querySelectorAll('button:enabled, a')].find((e) => e.textContent === %q)`, label))
}

func (b browser) typeIn(selector, keys string) {
	b.t.Helper()
	b.click(selector)
	b.keys(keys)
}

// autoplay has the page's player throw, and move the foremost piece that lights up, for
// some clicks. It returns at once. The page is hidden meanwhile, as painting every step
// without a graphics card takes many times as long as playing it.
func (b browser) autoplay(clicks int) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`{
		let left = %d;
		const act = () => {
			const control = document.querySelector('.target:last-child, #offer > :last-child');
			if (left === 0 || document.querySelector('[data-step=over]')) {
				changes.disconnect();
				document.body.hidden = false;
			} else if (control) {
				left--;
				control.dispatchEvent(new MouseEvent('click'));
			}
		};
		const changes = new MutationObserver(act);
		changes.observe(document, {subtree: true, childList: true});
		document.body.hidden = true;
		act();
		true;
	}`, clicks))
}
