/** @import {Scene, View} from '../types.js' */
import * as api from '../api.js';
import { showArrows } from '../board/board.js';
import { button, field, fill, html, part, row, select, tick } from '../dom.js';
import { go, settle } from '../links.js';
import { appendTo, scrollingList, turnEntry } from '../log.js';
import { recall, remember } from '../memory.js';
import { paced, SPEEDS, wait } from '../motion.js';
import { moveInWords, offer, offerButtons, THROW } from '../offer.js';
import { chooseRules, rulesHeading } from '../settings.js';
import { ask, setting, showChance, showScene, showTools, showTurn, sideName, tell, useRules } from '../stage.js';
import { throwSticks } from '../sticks.js';
import { clearAlert, oneAtATime } from '../tasks.js';
import { capital, chance, computerName, percent, recordOf } from '../words.js';
import { LocalGame } from './local-game.js';

/**
 * A game against the computer or at one screen. A link with a position offers a new
 * game from there.
 * @type {View}
 */
export async function play(params, signal) {
  const view = new PlayView(signal);
  const start = params.get('position');
  if (!start) return view.run();
  await useRules(params.get('rules') ?? '', signal);
  settle('play');
  part('settings').addEventListener('close', () => view.run(), { once: true, signal });
  view.newGame(start);
}

class PlayView {
  game = new LocalGame();
  log = scrollingList('Moves');
  hintButton = button('Hint', () => this.hints((signal) => this.hint(signal)));
  undoButton = button('Undo', () => {
    this.undoButton.disabled = true;
    this.game.undo();
    this.run();
  });
  /** @type {Scene | undefined} */
  scene;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.driver = oneAtATime(signal);
    this.hints = oneAtATime(signal);
    this.chances = oneAtATime(signal);
  }

  run() {
    clearAlert();
    return this.driver(async (signal) => {
      await useRules(this.game.saved.rules, signal);
      this.showPanel();
      const scene = await this.game.resume(signal);
      appendTo(fill(this.log), this.game.played.map(turnEntry));
      tell(this.game.played.at(-1)?.says ?? '');
      await this.playFrom(scene, signal);
    });
  }

  /**
   * @param {Scene} scene
   * @param {AbortSignal} signal
   */
  async playFrom(scene, signal) {
    this.show(scene);
    this.updateChance();
    while (scene.step !== 'over') {
      const action = await this.decide(scene, signal);
      this.hintButton.disabled = true;
      const next = await this.game.take(scene, action, signal);
      if (next.scene.sticks) await throwSticks(next.scene.sticks, signal);
      if (next.played) {
        appendTo(this.log, [turnEntry(next.played)]);
        await showTurn(next.played, signal);
      }
      this.show((scene = next.scene));
      if (next.played) this.updateChance();
    }
    ask(scene.result ?? '');
    offerButtons(button('Review the game', () => this.review(), { class: 'primary' }), button('Play again', () => this.newGame()));
  }

  /**
   * @param {Scene} scene
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async decide(scene, signal) {
    const { level } = this.game.saved.opponent;
    if (scene.choices[0]?.action === 'pass') return 'pass';
    if (!this.game.isPerson(scene.actor)) {
      ask('The computer is playing.');
      await wait(paced(scene.step === 'throw' ? 350 : 550), signal);
      return scene.step === 'throw' ? THROW : (await api.best(scene, level, signal)).move;
    }
    if (!level && scene.step === 'guess') {
      // A step between, so that the pointer is not left on the hidden number.
      ask('The marbles are hidden. Pass the screen over.');
      await new Promise((ready) => offerButtons(button('Ready to guess', () => ready(true), { class: 'primary' })));
    }
    this.hintButton.disabled = scene.step === 'throw';
    return new Promise((choose) => offer(scene, level ? '' : sideName(scene.actor), choose));
  }

  names() {
    const { level } = this.game.saved.opponent;
    return level ? [0, 1].map((side) => (this.game.isPerson(side) ? 'You' : computerName(level))) : [];
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    showScene(scene, this.names());
    this.hintButton.disabled = true;
    this.undoButton.disabled = this.game.lastChoice() < 0;
  }

  updateChance() {
    this.chances(async (signal) => {
      const { scene } = this;
      if (scene && recall('chances', true)) showChance(await api.analyze(scene, '20ms', signal), scene.turn);
      else part('chance').hidden = true;
    });
  }

  /** @param {AbortSignal} signal */
  async hint(signal) {
    const { scene } = this;
    if (!scene) return;
    const { throws, hide, guess } = await api.analyze(scene, '200ms', signal);
    if (scene !== this.scene || this.hintButton.disabled) return;
    const best = throws?.[0].moves[0];
    const choice = scene.choices.find(({ action }) => action === best?.move);
    if (best && choice) {
      showArrows([{ ...choice, kind: 'best' }]);
      tell(`Hint: ${moveInWords(choice)}. Your chance is then ${chance(best)}.`);
    } else {
      const odds = (scene.step === 'hide' ? hide : guess) ?? [];
      tell(`Hint: choose by lot among ${odds.map((share, i) => `${i + 1}\u00a0(${percent(share, 0)})`).join(', ')}.`);
    }
  }

  /** @param {string} [start] a position under the rules on the stage, used if those are kept */
  newGame(start) {
    const opponent = { ...this.game.saved.opponent };
    const { game } = setting;
    /** @param {string} rules */
    const begin = (rules) => {
      this.game.restart(rules, start && rules.startsWith(game) ? start : 'start', opponent);
      this.run();
    };
    chooseRules(start ? 'Play from this position' : 'New game', 'Start', begin, opponent);
  }

  review() {
    const tags = Object.fromEntries(this.names().map((name, side) => [sideName(side), name]));
    go('review', { record: recordOf(this.game.saved, tags) });
  }

  showPanel() {
    const chances = html('input', { type: 'checkbox', checked: recall('chances', true) });
    chances.addEventListener('change', () => {
      remember('chances', chances.checked);
      this.updateChance();
    });
    const speed = select(Object.keys(SPEEDS).map((name) => [name, capital(name)]), recall('speed', 'normal'), { name: 'speed' });
    speed.addEventListener('change', () => remember('speed', speed.value));
    showTools(this.hintButton, this.undoButton, button('New game', () => this.newGame()));
    fill(
      part('panel'),
      rulesHeading(button('Change', () => this.newGame(), { 'aria-label': 'Change the game or the opponent' })),
      this.log,
      row(
        button('Analyse', () => go('analyse', { rules: setting.rules, position: this.scene?.position, throw: this.scene?.sticks?.throw })),
        button('Review', () => this.review()),
      ),
      html('div', { class: 'row preferences' }, tick('Show chances', chances), field('Speed', speed)),
    );
  }
}
