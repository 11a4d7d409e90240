package server

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	threeGames    = "[Cones \"first\"]\n2:9-11 2:10-12\n\n" + lastTwoGames
	lastTwoGames  = "[Cones \"second\"]\n2:9-11 2:25-27\n\n[Cones \"third\"]\n3:1x4 2:10-12\n"
	badGuess      = "[Rules \"mehen\"]\n[Start \"20:5/27:5 lion\"]\n5?4 5?1\n"
	twoBlunders   = "[Spools \"Bo\"]\n[Start \"22/21,23,25,28 s\"]\n3:28-off\n\n[Spools \"Al\"]\n[Start \"22/21,23,25,28 s\"]\n3:28-off\n"
	pressedThrow  = `$('#panel .tabs [aria-pressed=true]')?.firstChild.textContent`
	positionTyped = `$('[name=position]')?.value`
)

func TestStudyingInChromium(t *testing.T) {
	chromium, s := startChromium(t), serve(t)
	for name, use := range map[string]func(browser){
		"review": reviewAFile, "openings": walkOpenings, "analyse": analyseWhatIsTyped, "set up": editAPosition,
		"practice": practise, "rules": chooseRulesInWords,
	} {
		t.Run(name, func(t *testing.T) { use(openAt(chromium, t, "http://"+s.address, 1200, "/#review")) })
	}
	t.Run("a phone", func(t *testing.T) {
		b := openAt(chromium, t, "http://"+s.address, 360, "/#analyse")
		b.text(".ranks", "best")
		if !evaluate[bool](b, `document.querySelector('#stage .tabs').getBoundingClientRect().bottom <= innerHeight && document.documentElement.scrollWidth <= innerWidth`) {
			t.Error("the throws are off the first screen, or the page is too wide")
		}
		b.click(`#stage .tabs > :nth-child(4)`)
		b.awaitEqual(pressedThrow, "4")
	})
}

func (b browser) awaitEqual(expression, want string) {
	b.t.Helper()
	await[bool](b, fmt.Sprintf(`(%s) === %q`, expression, want))
}

func (b browser) openFile(text string) {
	b.t.Helper()
	await[bool](b, fmt.Sprintf(`((input, files) => {
		if (!input) return;
		files.items.add(new File([%q], 'games.txt'));
		input.files = files.files;
		return input.dispatchEvent(new Event('change'));
	})($('[type=file]'), new DataTransfer())`, text))
}

func (b browser) enterPosition(text string) {
	b.t.Helper()
	await[bool](b, fmt.Sprintf(`$('[name=position]') && ($('[name=position]').value = %q, true)`, text))
	b.press("Go")
}

// copiedLink presses Copy link, and returns what it gave the clipboard.
func (b browser) copiedLink() string {
	b.t.Helper()
	evaluate[bool](b, `navigator.clipboard.writeText = async (text) => (document.body.dataset.copied = text), delete document.body.dataset.copied`)
	b.clickOn(`[...($('dialog[open]') ?? document).querySelectorAll('button')].find((e) => /^Cop(y link|ied)$/.test(e.textContent))`)
	return await[string](b, `document.body.dataset.copied`)
}

// openDialog presses a button, and waits until the dialog that it opens has its full size.
func (b browser) openDialog(label string) {
	b.t.Helper()
	b.press(label)
	await[bool](b, `!!$('dialog[open] .card') && $('dialog [name=level]')?.length !== 2`)
}

func (b browser) changeRulesTo(label string) {
	b.t.Helper()
	b.openDialog("Change")
	b.clickOn(fmt.Sprintf(`[...document.querySelectorAll('.card strong')].find((e) => e.textContent === %q)`, label))
	b.text("dialog footer strong", label)
	b.press("Use these rules")
}

func reviewAFile(b browser) {
	b.openFile("")
	b.text("#alert", "That file is empty")
	b.openFile(threeGames)
	b.text(".totals", "first")
	b.press("Later")
	b.text("#says", "Game 2, line 5")
	b.keys(kb.Enter) // the focus is still on Later
	b.text(".totals", "third")
	b.click(`[aria-label=Moves] li:last-child button`)
	b.text("#says", "Move 2.")
	b.click(`#tools > :last-child`)
	b.awaitEqual(pressedThrow, "2")
	evaluate[bool](b, `history.back(), true`)
	b.text("#says", "Move 2.")
	b.reload()
	b.text("#says", "Move 2.")
	b.text(".games", "Game 3 of 3")

	b.press("Another")
	b.openFile(lastTwoGames + badGuess)
	b.text("#says", "Game 1, line 2")
	b.press("Go to game 2")
	b.text(".totals", "third")
	b.press("Later")
	b.text("#prompt", "Blunder by the lion: guessing 1 loses")
	b.text("#prompt", "Best is guessing 3")
	b.text("#says", "Move 2.")
	b.text("[aria-label=Moves]", "lion’s blunder")
	b.press("‹")
	b.text("#says", "Move 1.")
	b.click(".worst button")
	b.text("#says", "Move 2.")
}

func walkOpenings(b browser) {
	b.goTo("opening?rules=mehen")
	b.click(`[name=hide][value="2"]`)
	b.click(`[name=guess][value="4"]`)
	b.press("Play these two numbers")
	b.text(".trail", "2?4")
	b.press("Start")
	b.awaitEqual(`$('.trail')?.textContent`, "Start")
	b.press("Openings")
	if link := await[string](b, `$('.lines') && location.hash.includes('rules') && location.hash`); link != "#opening?rules=mehen" {
		b.t.Errorf("the link is %s", link)
	}

	b.goTo("opening?rules=bell&throw=3")
	b.text("#prompt", "with draws as half")
	b.click(".ranks button")
	b.text(".trail", "3:")
	await[bool](b, `!!$('.ranks button:focus')`)
	b.keys(kb.Enter)
	await[bool](b, `$('.trail').children.length === 3 && !!$('.ranks button:focus')`)
	b.click(`#panel .tabs > :nth-child(4)`)
	b.awaitEqual(pressedThrow, "4")
	const answer = `$('.ranks li') && $('#says').textContent + $('#prompt').textContent + $('.ranks').textContent`
	inOpenings := await[string](b, answer)
	b.click(`#tools > :nth-child(3)`)
	b.text("#tools", "Set up")
	if analysed := await[string](b, answer); analysed != inOpenings {
		b.t.Errorf("Openings says %s, and Analyse %s", inOpenings, analysed)
	}
}

func analyseWhatIsTyped(b browser) {
	b.goTo("analyse?throw=3")
	b.enterPosition(" ")
	b.text("#alert", "Type or paste a position")
	const seven = "1,2,3,5,6,8,9/20 c"
	b.enterPosition(seven)
	b.text("#alert", "these rules have 5 a side")
	b.changeRulesTo("Seven pieces")
	b.text(".heading", "Seven")
	b.awaitEqual(pressedThrow+"+"+positionTyped, "3"+seven)
	link := b.copiedLink()
	b.changeRulesTo("Standard")
	b.text(".fault", "There are 7 cones")
	b.enterPosition("10:3/14:4 lioness")
	b.text("#prompt", "Lioness to hide")
	b.enterPosition("28/29 c 1-1")
	b.text("#prompt", "a score of 50.00%, with draws as half")
	b.enterPosition(link)
	b.awaitEqual(pressedThrow+"+"+positionTyped, "3"+seven)
}

func editAPosition(b browser) {
	b.goTo("analyse?rules=bell&position=28/29+c+1-1&throw=4")
	b.press("Set up")
	retype := func(number string) { b.typeIn("[type=number]", kb.End+kb.Backspace+number) }
	retype("2")
	b.click(`[data-square="20"]`)
	b.awaitEqual(positionTyped, "20,28/29 c 2-1")
	b.press("Set up")
	if link := b.copiedLink(); !strings.HasSuffix(link, "position=20,28/29+c+2-1&throw=4") {
		b.t.Errorf("the link is %s", link)
	}
	retype("0")
	b.press("Done")
	b.text(".ranks", "20-24")
	b.awaitEqual(positionTyped, "20,28/29 c 0-1")
	b.press("Set up")
	b.click(`[data-square="5"]`)
	b.openDialog("Play from here")
	b.press("Start")
	b.text("#described", "Cones on 5, 20, 28.")
}

func practise(b browser) {
	b.press("Practice")
	b.text("#says", "The natural move is wrong")
	position := b.text("#described", "")
	b.click(lit)
	b.text(".tally", "of 1 right")
	verdict := b.text(".ranks", "natural")
	b.reload()
	b.awaitEqual(`$('.ranks')?.textContent`, verdict)
	b.press("Next position")
	await[bool](b, fmt.Sprintf(`!!$(%q) && $('#described').textContent !== %q`, lit, position))

	b.openFile(twoBlunders + badGuess)
	b.text("#says", "Game 1, move 1")
	b.click(`[data-square="28"]`)
	b.text("#prompt", "Blunder: 28-off loses")
	b.text(".sequel", "costs most when the cones then throw")
	evaluate[bool](b, `((list) => (list.value = 'Lion', list.dispatchEvent(new Event('change'))))(document.querySelector('[name=player]'))`)
	b.click(`[aria-label="Guess 3"]`)
	b.text("#prompt", "Right: nothing is better than guessing 3. In the game, guessing 1 lost")
	b.press("Next position")
	b.text("#prompt", "no more mistakes")
}

var spelling = regexp.MustCompile(`\w=\w|standard,`)

func chooseRulesInWords(b browser) {
	for view, ready := range map[string]string{"play": "dialog[open] .borrowed", "analyse": "#panel .borrowed", "review": ".door"} {
		b.goTo(view + "?rules=safe=5%2B12,backward,no-corners")
		await[bool](b, fmt.Sprintf(`document.body.dataset.view === %q && !!$(%q)`, view, ready))
		if words := evaluate[string](b, `document.querySelector('#panel').textContent + document.querySelector('#stage').textContent + document.querySelector('dialog footer')?.textContent`); spelling.MatchString(words) {
			b.t.Errorf("%s has our spelling in: %s", view, words)
		}
	}
	b.goTo("analyse")
	b.text("#tools", "Set up")
	b.text(".changes", "On which squares can a piece never be swapped?5 and 12")
	b.openDialog("Change")
	b.click("dialog summary")
	b.click(`[name=safe][value="5"]`)
	await[bool](b, `!$('.sheet').textContent.includes('5 and 12')`)
	if link := b.copiedLink(); !strings.HasSuffix(link, "#analyse?rules=standard,no-corners,backward,safe=12") {
		b.t.Errorf("the link is %s", link)
	}

	// An answer that is still on its way leaves alone the list that is opened next.
	b.goTo("play?rules=standard")
	await[bool](b, `$('dialog[open] [name=level]')?.length > 2 && ($('[name=level]').options[0].dataset.old = true)`)
	b.click("dialog summary")
	b.click(`[name=safe][value="5"]`)
	evaluate[bool](b, `document.querySelector('[name=level]').focus(), true`)
	await[bool](b, `!!$('dialog .borrowed')`)
	if !evaluate[bool](b, `!!document.querySelector('[name=level]:focus [data-old]')`) {
		b.t.Error("the list of opponents was rebuilt, or lost the focus")
	}
}
