package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// browser is a window that shares no storage with any other, as on another machine.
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

// startChromium starts a browser that can reach nothing but loopback.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stop)
	ctx, closeFirstPage := chromedp.NewContext(ctx)
	t.Cleanup(closeFirstPage)
	browser{t, ctx}.do()
	return ctx
}

// silence stops the reports of every request and changed element, which cost more than a game.
func silence(ctx context.Context, _ *chromedp.Target) error {
	_, networkErr := chromedp.Call(ctx, network.Disable, cdp.Empty{})
	_, domErr := chromedp.Call(ctx, dom.Disable, cdp.Empty{})
	return errors.Join(networkErr, domErr)
}

// openBrowser shows the site, with nothing to wait for but the server. The test fails if
// the page throws an exception or breaks its content security policy.
func openBrowser(chromium context.Context, s site, width int64, view string) browser {
	t := s.t
	t.Helper()
	ctx, closePage := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	t.Cleanup(closePage)
	b := browser{t, ctx}
	b.do(chromedp.EmulateViewport(width, 700, chromedp.EmulateScale(0.25)), chromedp.Navigate("http://"+s.address+"/healthz"), chromedp.Func(silence))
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
		const timer = setTimeout(() => reject(new Error('the page stays at: ' + document.body.textContent)), 60000);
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
