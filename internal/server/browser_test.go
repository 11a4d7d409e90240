package server

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// browser is a Chromium of its own, with one page open.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func findChromium(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: -short leaves out the browser")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("SENET_REQUIRE_BROWSER") != "" {
		t.Fatal("there is no Chromium on the PATH, and SENET_REQUIRE_BROWSER is set")
	}
	t.Skip("skipped: there is no Chromium on the PATH")
	return ""
}

// openBrowser shows the site, with nothing to wait for but the server. The test fails if
// the page throws an exception or breaks its content security policy.
func openBrowser(s site, width, height int64, view string) browser {
	t := s.t
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stopTimer := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closePage := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closePage()
		stopBrowser()
		stopTimer()
	})
	b := browser{t, ctx}
	b.do(chromedp.EmulateViewport(width, height), chromedp.Navigate("http://"+s.address+"/healthz"))
	evaluate[bool](b, `localStorage['senet.1.speed'] = '"instant"', localStorage['senet.1.chances'] = 'false', true`)
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %s", message.Text)
			}
		}
	}()
	b.do(chromedp.Navigate("http://" + s.address + "/" + view))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// await returns the first value of an expression that is not false, empty or missing.
func await[T any](b browser, expression string) T {
	b.t.Helper()
	return evaluate[T](b, fmt.Sprintf(`new Promise((resolve, reject) => {
		const $ = (selector) => document.querySelector(selector);
		const look = () => { const value = %s; if (value) { changes.disconnect(); clearTimeout(timer); resolve(value); } };
		const timer = setTimeout(() => reject(new Error('the page stays at: ' + document.body.innerText)), 60000);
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

// clickOn waits for the element that an expression gives, and clicks it with the mouse.
func (b browser) clickOn(expression string) {
	b.t.Helper()
	at := await[[2]float64](b, fmt.Sprintf(`((found) => {
		if (!found) return;
		found.scrollIntoView({block: 'nearest'});
		const box = found.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(%s)`, expression))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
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
	b.do(chromedp.KeyEvent(keys))
}

// autoplay has the page's player throw, and move the foremost piece that lights up, for
// some clicks. It returns at once.
func (b browser) autoplay(clicks int) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`{
		let left = %d;
		const act = () => {
			const control = document.querySelector('#stage:not([data-step=over]) :is(.target:last-child, #offer > :last-child)');
			if (control && left-- > 0) control.dispatchEvent(new MouseEvent('click'));
		};
		new MutationObserver(act).observe(document, {subtree: true, childList: true});
		act();
		true;
	}`, clicks))
}
