/** @import {Scene, View} from '../types.js' */
import * as api from '../api.js';
import { button, field, fill, html, part, row, select, tick } from '../dom.js';
import { go, settle } from '../links.js';
import { appendTo, notation, scrollingList, turnEntry } from '../log.js';
import { recall, remember } from '../memory.js';
import { paced, SPEEDS, wait } from '../motion.js';
import { offer, offerButtons, PASS, THROW } from '../offer.js';
import { NO_TABLES, opponentControls, PERFECT, STAND_IN } from '../opponent.js';
import { borrowedNote, chooseRules, rulesHeading } from '../settings.js';
import { ask, awaitChance, clearMarkings, notify, setting, showChance, showScene, showTools, showTurn, sideName, tellTurn, useRules } from '../stage.js';
import { throwLots } from '../lots.js';
import { oneAtATime, patiently } from '../tasks.js';
import { greeting, resultInWords, rulesButton } from '../teaching.js';
import { capital, today } from '../words.js';
import { hint } from './hint.js';
import { LocalGame, Overtaken } from './local-game.js';

/** In milliseconds, at any speed: longer than a double tap. */
const HAND_OVER = 600;

/**
 * A game against the computer or at one screen. A link with rules or a position offers a
 * new game with them.
 * @type {View}
 */
export async function play(params, signal) {
  const view = new PlayView(signal);
  const start = params.get('position') ?? undefined;
  if (!start && !params.has('rules')) return view.run();
  await useRules(params.get('rules') ?? '', signal);
  settle('play');
  part('settings').addEventListener('close', () => view.run(), { once: true, signal });
  view.newGame(start);
}

class PlayView {
  game = new LocalGame();
  log = scrollingList('Moves');
  caveat = html('div', { hidden: true });
  hintButton = button('Hint', () => this.hints(async (signal) => this.scene && hint(this.scene, signal)), { disabled: true });
  undoButton = button('Undo', () => this.undo(), { disabled: true });
  /** Where the saved game stands, once that is known. @type {Scene | undefined} */
  scene;
  /** What has happened to the game of itself. It is shown until a person next moves. */
  news = '';

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.driver = oneAtATime(signal);
    this.hints = oneAtATime(signal);
    this.chances = oneAtATime(signal);
    this.restarts = oneAtATime(signal);
    this.caveats = oneAtATime(signal);
    document.addEventListener('visibilitychange', () => !document.hidden && this.scene && this.game.isOvertaken() && this.catchUp(), { signal });
  }

  /**
   * Plays the saved game on, from wherever it stands.
   * @param {() => void} [change] is made to it first
   * @returns {Promise<void>}
   */
  run(change) {
    return this.driver(async (signal) => {
      this.scene = undefined;
      this.undoButton.disabled = true;
      this.allowHint(false);
      clearMarkings();
      try {
        change?.();
        change = undefined; // or trying again would repeat it
        await this.playFrom(await this.patiently(() => this.resume(signal), signal), signal);
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof Overtaken) return void this.catchUp();
        ask('Play has stopped.');
        offerButtons(button('Play on', () => this.run(), { class: 'primary' }));
        throw error;
      }
    });
  }

  catchUp() {
    this.game = new LocalGame();
    this.news = 'The game has gone on in another tab. This is where it stands now.';
    this.run();
  }

  undo() {
    const { scene } = this;
    if (scene) this.run(() => this.game.undo(scene));
  }

  /**
   * @template T
   * @param {() => Promise<T>} request one without which play cannot go on
   * @param {AbortSignal} signal
   */
  patiently(request, signal) {
    return patiently(request, (cause) => {
      ask(cause ? `${capital(cause)}. Waiting to play on…` : 'Waiting…');
      if (cause) this.updateChance();
    }, signal);
  }

  /** @param {AbortSignal} signal */
  async resume(signal) {
    const { rules, opponent } = this.game.saved;
    await useRules(rules, signal);
    if (opponent.level === PERFECT && !(await api.levels(rules, signal)).includes(PERFECT)) this.replacePerfect();
    this.showPanel();
    this.caveats((signal) => this.updateCaveat(signal));
    const scene = await this.game.resume(signal);
    appendTo(fill(this.log), this.game.played.map(turnEntry));
    tellTurn(this.game.played.at(-1));
    return scene;
  }

  replacePerfect() {
    this.game.changeLevel(STAND_IN);
    this.news = NO_TABLES;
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
      const next = await this.patiently(() => this.game.take(scene, action, signal), signal);
      this.scene = scene = next.scene;
      if (scene.sticks) await throwLots(scene.sticks, signal);
      if (next.played) {
        appendTo(this.log, [turnEntry(next.played)]);
        await showTurn(next.played, signal);
        this.updateChance();
      }
      this.show(scene);
    }
    const { level, side } = this.game.saved.opponent;
    ask(resultInWords(scene, this.game.names(), level ? side : undefined));
    offerButtons(button('Review the game', () => this.review(), { class: 'primary' }), button('Play again', () => this.newGame()));
  }

  /**
   * @param {Scene} scene
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async decide(scene, signal) {
    if (scene.choices.length === 1 && scene.choices[0].action === PASS) return PASS;
    if (!this.game.isPerson(scene.actor)) return this.askComputer(scene, signal);
    const who = this.game.saved.opponent.level ? '' : this.game.names()[scene.actor] || sideName(scene.actor);
    if (who && scene.step === 'guess') {
      ask('The marbles are hidden. Pass the screen over.');
      await wait(HAND_OVER, signal);
      await new Promise((ready) => offerButtons(button('Ready to guess', () => ready(true), { class: 'primary' })));
    }
    this.allowHint(scene.step !== 'throw');
    const action = await new Promise((choose) => offer(scene, who, choose, this.game.played.at(-1)));
    this.allowHint(false);
    this.undoButton.disabled = true; // until the choice has been made, and so is the one to take back
    if (scene.step !== 'throw') this.news = '';
    return action;
  }

  /**
   * @param {Scene} scene
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async askComputer(scene, signal) {
    ask(scene.step === 'throw' && this.game.played.at(-1)?.again ? 'The computer throws again.' : 'The computer is playing.');
    await wait(paced(scene.step === 'throw' ? 350 : 550), signal);
    if (scene.step === 'throw') return THROW;
    const { level } = this.game.saved.opponent;
    try {
      return (await this.patiently(() => api.best(scene, level, signal), signal)).move;
    } catch (error) {
      if (level !== PERFECT || !(error instanceof api.Refusal)) throw error;
      this.replacePerfect(); // the tables have gone since the game was resumed
      this.show(scene);
      return this.askComputer(scene, signal);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const { game } = this;
    const { level, side } = game.saved.opponent;
    const opening = !game.played.some((turn) => game.isPerson(turn.side));
    this.scene = scene;
    showScene(scene, game.names());
    notify(this.news, scene.step === 'over' ? scene.ending : opening && greeting(level ? side : undefined));
    this.undoButton.disabled = game.lastChoice(scene) < 0;
  }

  /** @param {boolean} allowed */
  allowHint(allowed) {
    this.hintButton.disabled = !allowed;
    this.hints(async () => {}); // one that is on its way, or has failed, was for an earlier choice
  }

  updateChance() {
    this.chances(async (signal) => {
      const { scene } = this;
      if (!scene || !recall('chances', true)) return void (part('chance').hidden = true);
      if (scene.step === 'over') return showChance({ win: scene.score, exact: true }, 0);
      const value = await patiently(() => api.analyze(scene, '20ms', signal), awaitChance, signal).catch((error) => {
        if (!signal.aborted) part('chance').hidden = true;
        throw error;
      });
      showChance(value, scene.turn);
    });
  }

  /** @param {AbortSignal} signal */
  async updateCaveat(signal) {
    const network = await patiently(() => api.network(setting.rules, signal), () => {}, signal);
    const who = this.game.saved.opponent.level === 'hard' ? 'Hard and the estimates use' : 'estimates come from';
    fill(this.caveat, borrowedNote(who, network)).hidden = !network;
  }

  /** @param {string} [start] a position under the rules on the stage, used if the chosen ones allow it */
  newGame(start) {
    const players = opponentControls(this.game.saved.opponent);
    /** @param {string} rules */
    const begin = (rules) =>
      this.restarts(async (signal) => {
        const from = start ? await api.carryOver(rules, start, signal) : 'start';
        this.news = '';
        this.run(() => this.game.restart(rules, from, players.chosen()));
      });
    chooseRules(start ? 'Play from this position' : 'New game', 'Start', begin, players);
  }

  review() {
    go('review', { record: this.game.record(this.scene) });
  }

  save() {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${this.game.record(this.scene)}\n`)}`;
    html('a', { href, download: `senet-${this.game.saved.date ?? today()}.txt` }).click();
  }

  showPanel() {
    const chances = html('input', { type: 'checkbox', checked: recall('chances', true) });
    chances.addEventListener('change', () => {
      remember('chances', chances.checked);
      this.updateChance();
    });
    const speed = select(Object.keys(SPEEDS).map((name) => [name, capital(name)]), recall('speed', 'normal'), { name: 'speed' });
    speed.addEventListener('change', () => remember('speed', speed.value));
    showTools(this.hintButton, this.undoButton, rulesButton('Rules'), button('New game', () => this.newGame()));
    fill(
      part('panel'),
      rulesHeading(button('Change', () => this.newGame(), { 'aria-label': 'Change the game or the opponent' })),
      this.caveat,
      this.log,
      notation(),
      row(
        button('Analyse', () => go('analyse', { rules: setting.rules, position: this.scene?.position, throw: this.scene?.sticks?.throw })),
        button('Review', () => this.review()),
        button('Save', () => this.save()),
      ),
      html('div', { class: 'row preferences' }, tick('Show chances', chances), field('Speed', speed)),
    );
  }
}
