package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/endless"
	"github.com/senet/senet/internal/text/record"
)

const twoPeople = `opponent: {level: '', side: 0}`

// resume has the page take up a game, given as the fields in which it differs from a new one
// against the computer. They are those that the first release stored.
func (b browser) resume(fields string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`localStorage['senet.1.game'] = JSON.stringify(
		{rules: 'standard', start: 'start', opponent: {level: 'easy', side: 0}, turns: [], begun: 0, %s}), true`, fields))
	b.reload()
}

// want fails the test unless an expression is true now.
func (b browser) want(expression string) {
	b.t.Helper()
	if !evaluate[bool](b, fmt.Sprintf(`(($) => !!(%s))((selector) => document.querySelector(selector))`, expression)) {
		b.t.Errorf("%s is false, with the page at: %s", expression, evaluate[string](b, `document.querySelector('#stage').innerText`))
	}
}

// inSight is an expression that is true if all of an element is on the screen.
func inSight(selector string) string {
	return fmt.Sprintf(`((box) => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)($(%q).getBoundingClientRect())`, selector)
}

// newTab opens an address beside b, with the same storage.
func (b browser) newTab(address string) browser {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	tab := browser{b.t, ctx}
	tab.do(chromedp.EmulateViewport(1000, windowHeight, chromedp.EmulateScale(0.25)), chromedp.Func(silence))
	tab.visit(address)
	return tab
}

func TestPlayingInChromium(t *testing.T) {
	chromium := startChromium(t)
	t.Run("at one screen", func(t *testing.T) {
		network := relayTo(serve(t))
		b := openBrowser(chromium, network.site, 1000, "")
		for _, scenario := range []func(browser){
			learnToPlay, endGames, nameThePlayers, cancelANewGame, doWithoutPerfect, hideMarbles, holdAPhone,
			func(b browser) { outliveACutLine(b, network) }, playInTwoTabs,
		} {
			scenario(b)
		}
	})
	t.Run("at a table", func(t *testing.T) { sitAtTables(chromium, t) })
	t.Run("after a table", func(t *testing.T) { outlastATable(chromium, t) })
}

func learnToPlay(b browser) {
	b.text("#notice", "You play the cones. Be the first to bring all your pieces off the board.")
	b.text("#players", "Easy AI")
	b.text("#panel", "2:9-11 is a throw of 2")
	b.press("How to play")
	b.want(inSight("#guide .marks"))

	b.resume(`start: '3,5,30/6,7 c', begun: 1`)
	b.click(`[data-remark="5"]`)
	b.text("#says", "The piece on 5 may not land on the piece on 6, which its neighbour protects.")
	b.click(`[data-remark="7"]`)
	b.text("#says", "one of the spools")
	b.click(`[data-square="30"]`)
	b.text("#prompt", "Throw again: a 1 earns another throw.")

	b.resume(twoPeople + `, start: '25,28/1 c', begun: 4`)
	const why = "The piece on 25 must land on 26 before it goes further. The piece on 28 needs a 3."
	b.text("#says", why)
	b.text("[aria-label=Moves]", why)
	b.want(`$('.log span').scrollWidth <= $('.log span').clientWidth`)

	b.resume(`rules: 'common', start: '25/1 c', begun: 3`)
	b.text("#prompt", "one must go backward")
	evaluate[bool](b, `document.activeElement.blur(), true`)
	b.want(`!$('.target:hover') && getComputedStyle($('.target .arrow')).visibility === 'visible'`)
}

func endGames(b browser) {
	b.resume(`rules: 'bell', start: '3,8,20/5 c 0-2', begun: 2`)
	b.click(`[data-square="3"]`)
	b.text("#prompt", "You win with the cones.")
	b.text("#notice", "The score is cones 3, spools 2.")
	b.text(".player.side0", "3 scored")

	b.resume(`start: '30/1 c', opponent: {level: 'easy', side: 1}, begun: 1`)
	b.text("#prompt", "Easy AI wins with the cones.")
	b.press("Review the game")
	b.click(`[aria-label="The next move"]`)
	b.text("[data-view=review] #prompt", "Easy AI wins with the cones.")
	b.press("Play")

	b.resume(`rules: 'seven,exit=on-30,home=21,water=15-only,safe=all', start: '15,17,19,21,23,25,28/16,18,20,22,24,26,29 c'`)
	b.text("[data-step=over] #notice", "could never end")

	// The last turn that a game may have is lost, as were all before it.
	b.resume(fmt.Sprintf(`start: '28/29 c', turns: Array(%d).fill('1:pass'), begun: 1`, endless.MaxTurns-1))
	evaluate[bool](b, `document.body.hidden = true`) // painting the log would take longer than the rest
	b.text("[data-step=over] #prompt", "draw")
	b.want(fmt.Sprint(`$('[aria-label=Moves]').children.length === `, endless.MaxTurns))
}

func nameThePlayers(b browser) {
	const name = `Ann "A\" Lee`
	b.resume(twoPeople)
	b.press("New game")
	b.typeIn("dialog [name=name]", name)
	b.typeIn("dialog [name=friend]", "Bob"+kb.Enter)
	b.text("#prompt", name+", your throw.")
	before := time.Now().Format(time.DateOnly)
	b.press("Throw the sticks")
	b.click(lit)
	b.text("[aria-label=Moves]", ":")
	_, saved, _ := strings.Cut(b.saved(), ",")
	for played, err := range record.Read(strings.NewReader(saved), game.Rules{}) {
		if err != nil || played.Players != [2]string{name, "Bob"} || len(played.Turns) != 1 ||
			played.Tag("Date") < before || played.Tag("Date") > time.Now().Format(time.DateOnly) {
			b.t.Errorf("the page saved %s (%v)", saved, err)
		}
	}
}

func cancelANewGame(b browser) {
	b.resume(twoPeople + `, turns: ['2:9-11']`)
	b.press("New game")
	b.text("dialog [name=level]", "Hard")
	b.holdRequests("")
	b.press("Start")
	b.press("Cancel")
	evaluate[bool](b, `release(), true`)
	b.press("Throw the sticks")
	b.click(lit)
	await[bool](b, `/^2:9-11 \d/.test(`+movesLogged+`)`)
}

func doWithoutPerfect(b browser) {
	b.resume(`opponent: {level: 'perfect', side: 1}`)
	b.text("#notice", "so Hard plays in its place")
	b.text("#players", "Hard AI")
	b.text("#prompt", "Your turn")

	// Mehen needs no tables, so Perfect can be chosen there, and then other rules.
	b.resume(`rules: 'mehen', opponent: {level: 'perfect', side: 0}`)
	b.press("New game")
	b.click(".card")
	await[bool](b, `$('dialog').innerText.includes('so Hard plays in its place')`)
	b.press("Start")
	b.text("#notice", "so Hard plays in its place")
}

func hideMarbles(b browser) {
	b.resume(twoPeople + `, rules: 'mehen', turns: ['2?1']`)
	orders := map[string]bool{}
	for range 6 { // which have one order once in 120 to the power of 5 runs
		b.text("#prompt", "Lioness, how many marbles will you hide?")
		orders[b.text("#offer", "4")] = true
		evaluate[bool](b, `document.querySelector('[aria-label="Hide 4"]').dispatchEvent(new MouseEvent('click', {detail: 1}))`)
		b.text("#prompt", "Pass the screen over")
		b.press("Undo")
	}
	if b.text("#prompt", "will you hide"); len(orders) == 1 || evaluate[string](b, movesLogged) != "2?1" {
		b.t.Errorf("the numbers stood as %v, and the moves are %q", orders, evaluate[string](b, movesLogged))
	}

	b.click(`[aria-label="Hide 4"]`)
	b.text("#offer", "Ready to guess")
	// The second click of a double one, however late it comes.
	b.want(`!$('#offer button').dispatchEvent(new MouseEvent('click', {detail: 2, cancelable: true}))`)
	b.press("Ready to guess")
	b.click(`[aria-label="Guess 1"]`)
	b.text("[aria-label=Moves]", "4?1")
}

func holdAPhone(b browser) {
	evaluate[bool](b, `localStorage['senet.1.chances'] = 'true', true`)
	for _, rules := range []string{"seven", "mehen"} {
		b.resume(fmt.Sprintf(`rules: %q`, rules))
		b.text("#chance", "%")
		for _, size := range [][2]int64{{375, 667}, {568, 320}, {932, 430}} {
			b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateScale(0.25)))
			await[bool](b, `($('#stage').dataset.shape === 'tall') === (innerWidth < innerHeight) || $('#stage').dataset.shape === 'round'`)
			evaluate[bool](b, `scrollTo(0, 0), true`)
			b.want(inSight("#board") + " && " + inSight("#offer") + " && " + inSight("#prompt"))
		}
	}
	b.do(chromedp.EmulateViewport(1000, windowHeight, chromedp.EmulateScale(0.25)))
}

func outliveACutLine(b browser, network *relay) {
	b.resume(twoPeople)
	b.text("#chance", "%")
	network.cut(true)
	b.press("Throw the sticks")
	b.text("#prompt", "The server does not answer. Waiting")
	b.text("#chance", "Waiting")

	// With no control to take it, Space would scroll the page.
	evaluate[bool](b, `addEventListener('keydown', (event) => (window.stopped = event.defaultPrevented), {capture: true}), true`)
	b.keys(" ")
	b.want(`window.stopped`)

	network.cut(false)
	b.text("#prompt", "Move a lit piece")
	b.text("#chance", "%")

	// An alert goes when its cause does.
	network.cut(true)
	b.press("Hint")
	b.text("#alert", "does not answer")
	b.want(apart("#board"))
	network.cut(false)
	b.click(lit)
	b.text("[aria-label=Moves]", ":")
	b.want(`!$('#alert').textContent`)
}

func playInTwoTabs(older browser) {
	older.resume(twoPeople)
	older.text("#offer", "Throw")
	newer := older.newTab(evaluate[string](older, `location.href`))
	newer.press("Throw the sticks")
	newer.click(lit)
	newer.text("[aria-label=Moves]", ":")
	moves := evaluate[string](newer, movesLogged)

	evaluate[bool](older, `document.querySelector('#offer button')?.click(), true`)
	older.text("#notice", "another tab")
	if kept := evaluate[string](older, `JSON.parse(localStorage['senet.1.game']).turns.join(' ')`); kept != moves || evaluate[string](older, movesLogged) != moves {
		older.t.Errorf("%q was played, but %q is kept", moves, kept)
	}
}
