package server

import (
	"context"
	"errors"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/text/record"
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
	useInEachBrowser(chromium, t)
	t.Run("a leaflet", func(t *testing.T) { matchALeaflet(chromium, t) })
	t.Run("a die", func(t *testing.T) { playWithADie(chromium, t) })
	t.Run("a pass by choice", func(t *testing.T) { waitInTheWater(chromium, t) })
	t.Run("two players online", func(t *testing.T) { playOnline(chromium, t) })
	t.Run("a disk that fails", func(t *testing.T) { outliveAFailingDisk(chromium, t) })
}

func TestInFirefox(t *testing.T) { useInEachBrowser(startFirefox(t), t) }

func useInEachBrowser(started context.Context, t *testing.T) {
	t.Run("one player", func(t *testing.T) {
		b := openBrowser(started, serve(t), 1000, "")
		playTheComputer(b)
		setUpAPosition(b)
		playMehen(b)
	})
	t.Run("behind a TLS proxy", func(t *testing.T) { playBehindAProxy(started, t) })
	t.Run("over plain HTTP", func(t *testing.T) { copyALinkOverPlainHTTP(started, t) })
}

func playTheComputer(b browser) {
	// Every first throw has a move. This turn is played by keyboard alone.
	b.text("#offer", "Throw")
	b.keys(kb.Enter)
	asked := b.text("#prompt", "Move a lit piece")
	b.keys(kb.ArrowLeft + kb.Enter)
	b.text("[aria-label=Moves]", ":")

	b.press("Undo")
	b.text("#prompt", asked)
	b.reload()
	b.text("#prompt", asked)
	if moves := evaluate[string](b, movesLogged); moves != "" {
		b.t.Errorf("after undoing the first move, the moves are %s", moves)
	}
	b.press("Hint")
	b.text("#says", "Hint: ")
	b.click(lit)

	b.autoplay(untilTheEnd)
	moves := wantFinished(b, "standard")
	b.reload()
	if kept := wantFinished(b, "standard"); kept != moves {
		b.t.Errorf("a reload changed the game from %s to %s", moves, kept)
	}
	b.press("Review the game")
	b.text(".totals", "Easy AI")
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

func playOnline(chromium context.Context, t *testing.T) {
	config := testConfig(t)
	s := serveAt(t, "127.0.0.1:0", config)
	host, guest := openBrowser(chromium, s, 1000, "#online?rules=bell"), openBrowser(chromium, s, 390, "#online")

	host.typeIn("[name=name]", "<i>Host")
	host.press("Open a table")
	guest.typeIn("[name=code]", strings.ToLower(host.text("#code", ""))+kb.Enter)
	guest.text("#panel", "<i>Host invites you to play")
	guest.press("Join")
	guest.text("#players", "<i>Host")
	const markup = "<img src=x onerror=alert(1)>"
	guest.typeIn("[name=chat]", markup+kb.Enter)
	host.text(".chat", markup)

	// The guest stops after a few moves, so the game is still going when the page is
	// reloaded and when the server goes away.
	host.autoplay(untilTheEnd)
	guest.autoplay(10)
	await[bool](guest, `$('[aria-label=Moves]').children.length >= 5`)
	players := guest.text("#players strong", "")
	guest.reload()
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

func outliveAFailingDisk(chromium context.Context, t *testing.T) {
	dir, config := t.TempDir(), testConfig(t)
	config.Lobby = claim(t, dir, 1)
	var logged strings.Builder
	config.Log = log.New(&logged, "", 0)
	s := serveAt(t, "127.0.0.1:0", config)
	host := openBrowser(chromium, s, 1000, "#online")
	host.press("Open a table")
	code := host.text("#code", "")
	guest := s.arrive(Request{Type: "join", Code: code, Secret: guestSecret})
	// The guest plays until it is the page's throw.
	for guest.last.Scene.Actor == guest.last.You {
		request := Request{Type: "act", At: guest.last.At, Action: lobby.ThrowSticks}
		if choices := guest.last.Scene.Choices; len(choices) > 0 {
			request.Action = choices[0].Action
		}
		guest.send(request)
		guest.until(func() bool { return guest.last.At > request.At })
	}
	at := guest.last.At

	// A folder in the place of the room's file fails every write, even for root.
	path := filepath.Join(dir, code+".table")
	if err := errors.Join(os.Remove(path), os.Mkdir(path, 0o700)); err != nil {
		t.Fatal(err)
	}
	host.press("Throw the sticks")
	host.text("#alert", "The server could not save that")
	host.press("Dismiss")
	host.typeIn("[name=chat]", "Still there?"+kb.Enter)
	await[bool](host, `$('#alert').textContent && $('[name=chat]').value === 'Still there?'`)

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	host.press("Throw the sticks")
	guest.until(func() bool { return guest.last.At > at })
	await[bool](host, `!$('#alert').textContent`)
	if s.stop(); strings.Count(logged.String(), "could not be saved") != 1 {
		t.Errorf("the log says %q", &logged)
	}
}
