package server

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/record"
)

const (
	untilTheEnd = math.MaxInt32
	lit         = ".target:last-child .reach"
	movesLogged = `[...document.querySelectorAll('[aria-label=Moves] code')].map((e) => e.textContent).join(' ')`
)

// wantFinished checks that the page has logged a whole, legal game, and gives its result.
func wantFinished(b browser, rules string) (moves string) {
	b.t.Helper()
	result := b.text("[data-step=over] #prompt", ".")
	moves = evaluate[string](b, movesLogged)
	played, err := record.ParseTurns(must.Get(game.ParseRules(rules)).Start(), moves)
	if err != nil || !slices.Contains(strings.Fields(strings.ToLower(strings.TrimSuffix(result, "."))), played.Result()) {
		b.t.Errorf("the page says %q after %s: %v", result, moves, err)
	}
	return moves
}

func TestInChromium(t *testing.T) {
	chromium := startChromium(t)
	t.Run("one player", func(t *testing.T) {
		b := openBrowser(chromium, serve(t), 1000, "")
		playTheComputer(b)
		setUpAPosition(b)
		playMehen(b)
	})
	t.Run("two players online", func(t *testing.T) { playOnline(chromium, t) })
}

func playTheComputer(b browser) {
	// Every first throw has a move. This turn is played by keyboard alone.
	b.text("#offer", "Throw")
	b.do(chromedp.KeyEvent(kb.Enter))
	asked := b.text("#prompt", "Move a lit piece")
	b.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent(kb.Enter))
	b.text("[aria-label=Moves]", ":")

	b.press("Undo")
	b.text("#prompt", asked)
	b.do(chromedp.Reload())
	b.text("#prompt", asked)
	if moves := evaluate[string](b, movesLogged); moves != "" {
		b.t.Errorf("after undoing the first move, the moves are %s", moves)
	}
	b.press("Hint")
	b.text("#says", "Hint: ")
	b.click(lit)

	b.autoplay(untilTheEnd)
	moves := wantFinished(b, "standard")
	b.do(chromedp.Reload())
	if kept := wantFinished(b, "standard"); kept != moves {
		b.t.Errorf("a reload changed the game from %s to %s", moves, kept)
	}
	b.press("Review the game")
	b.text(".totals", "Hard AI")
}

func setUpAPosition(b browser) {
	b.press("Analyse")
	b.press("Set up")
	b.press("Clear board")
	b.click(`[data-square="30"]`)
	b.press("Spools")
	b.click(`[data-square="29"]`)
	b.press("Done")
	b.text("#prompt", "Cones to throw: 47.06%")
	b.text(".ranks", "exact")
}

func playMehen(b browser) {
	b.press("Play")
	b.press("New game")
	b.click(".card:last-child")
	b.press("Start")
	b.text("#prompt", "will you hide")
	b.autoplay(untilTheEnd)
	wantFinished(b, "mehen")
}

// outliveADeadLine loses the request with which a page tests its line, and hurries its clock until then.
func outliveADeadLine(b, opponent browser) {
	b.text(".chat", "You")
	evaluate[bool](b, `{
		const {send} = WebSocket.prototype, later = setTimeout;
		window.setTimeout = (then, ms) => later(then, ms === 10000 ? 0 : ms);
		WebSocket.prototype.send = function () {
			window.dead = this;
			WebSocket.prototype.send = send;
			queueMicrotask(() => (window.setTimeout = later));
		};
		true;
	}`)
	opponent.typeIn("[name=chat]", "?"+kb.Enter) // news sets the page's clock going afresh
	await[bool](b, `window.dead?.readyState > WebSocket.OPEN && $('#panel').textContent.includes('is here')`)
}

func playOnline(chromium context.Context, t *testing.T) {
	config := testConfig(t)
	s := serveAt(t, "127.0.0.1:0", config)
	host, guest := openBrowser(chromium, s, 1000, "#online?rules=bell"), openBrowser(chromium, s, 390, "#online")

	host.typeIn("[name=name]", "<i>Host")
	host.press("Open a table")
	guest.typeIn("[name=code]", strings.ToLower(host.text("#code", ""))+kb.Enter)
	guest.text("#players", "<i>Host")
	const markup = "<img src=x onerror=alert(1)>"
	guest.typeIn("[name=chat]", markup+kb.Enter)
	host.text(".chat", markup)
	outliveADeadLine(guest, host)

	// The guest stops after a few moves, so the game is still going when the page is
	// reloaded and when the server goes away.
	host.autoplay(untilTheEnd)
	guest.autoplay(10)
	await[bool](guest, `$('[aria-label=Moves]').children.length >= 5`)
	players := guest.text("#players strong", "")
	guest.do(chromedp.Reload())
	guest.text(".chat", markup)
	guest.text("#players strong", players)
	s.stop()
	guest.text("#prompt", "Reconnecting")
	serveAt(t, s.address, config)

	guest.autoplay(untilTheEnd)
	if hosts, guests := wantFinished(host, "bell"), wantFinished(guest, "bell"); hosts != guests {
		t.Errorf("the host saw %s, and the guest %s", hosts, guests)
	}
	if evaluate[bool](guest, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the page is wider than a phone")
	}
	host.text("#offer", "Review the game")
	host.press("Rematch")
	guest.press("Accept a new game")
	await[bool](host, `$('#stage').dataset.step !== 'over'`)
}
