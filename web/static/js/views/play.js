/** @import {Scene, View} from '../types.js' */
/** @import {Saved} from './local-game.js' */
import * as api from '../api.js';
import { button, fill } from '../dom.js';
import { go, settle } from '../links.js';
import { appendTo, turnEntry } from '../log.js';
import { throwLots } from '../lots.js';
import { isUnsaved } from '../memory.js';
import { paced, wait } from '../motion.js';
import { offer, offerButtons, PASS, THROW } from '../offer.js';
import { NO_TABLES, opponentControls, PERFECT, STAND_IN, UNAIDED } from '../opponent.js';
import { chooseRules } from '../settings.js';
import { ask, bringStageIntoSight, clearMarkings, notify, setting, showScene, showTools, showTurn, sideName, tellTurn, useRules } from '../stage.js';
import { oneAtATime, patiently } from '../tasks.js';
import { greeting, resultInWords, rulesButton } from '../teaching.js';
import { capital, sentence } from '../words.js';
import { earlierNotice } from './earlier-games.js';
import { hint } from './hint.js';
import { LocalGame, Overtaken } from './local-game.js';
import { PlayPanel } from './play-panel.js';

/** In milliseconds, at any speed: longer than a double tap. */
const HAND_OVER = 600;
const UNSAVED = 'This browser will not keep the game past a reload. Save writes it to a file.';

/**
 * A game against the computer or at one screen. A link with rules or a position offers a
 * new game with them, and stays the address until that has been taken or left.
 * @type {View}
 */
export async function play(params, signal) {
  const view = new PlayView(signal);
  const position = params.get('position');
  let begun = false;
  if (position || params.has('rules')) {
    await useRules(params.get('rules') ?? '', signal);
    const scene = position ? (await api.step({ rules: setting.rules, position }, signal)).scene : setting.start;
    showScene(scene);
    begun = await view.chooseGame(scene.position === setting.start.position ? 'start' : scene.position);
    signal.throwIfAborted();
  }
  settle('play');
  if (!begun) view.run();
}

class PlayView {
  game = new LocalGame();
  hintButton = button('Hint', () => this.hints(async (signal) => this.scene && hint(this.scene, signal)), { disabled: true });
  undoButton = button('Undo', () => this.undo(), { disabled: true });
  resignButton = button('Resign', () => this.resign(), { disabled: true });
  /** Where the saved game stands, once that is known. @type {Scene | undefined} */
  scene;
  /** What has happened to the game of itself. It is shown until a person next moves. */
  news = '';

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.driver = oneAtATime(signal);
    this.hints = oneAtATime(signal);
    this.panel = new PlayPanel(this, signal);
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
      this.undoButton.disabled = this.resignButton.disabled = true;
      this.allowHint(false);
      clearMarkings();
      try {
        change?.();
        change = undefined; // or trying again would repeat it
        await this.playFrom(await this.patiently(() => this.resume(signal), signal), signal);
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof Overtaken) return void this.catchUp();
        await this.offerWaysOn(signal);
        throw error;
      }
    });
  }

  /** @param {AbortSignal} signal */
  async offerWaysOn(signal) {
    if (!setting) await useRules('', signal); // for the dialog, if the game's own are what is refused
    const computerFailed = this.scene && !this.game.isPerson(this.scene.actor) && [PERFECT, STAND_IN].includes(this.game.saved.opponent.level);
    ask('Play has stopped.');
    offerButtons(
      button('Play on', () => this.run(), { class: 'primary' }),
      !!computerFailed && button(`Let ${capital(UNAIDED)} play`, () => this.run(() => this.game.changeLevel(UNAIDED))),
      !this.scene && button('New game', () => this.newGame()),
    );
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

  /** Of two people, it is the one whose turn it is who resigns. Undo takes it back. */
  resign() {
    const { level, side } = this.game.saved.opponent;
    const loser = level ? side : this.scene?.actor;
    if (loser !== undefined) this.runInSight(() => this.game.resign(loser));
  }

  /**
   * @template T
   * @param {() => Promise<T>} request one without which play cannot go on
   * @param {AbortSignal} signal
   */
  patiently(request, signal) {
    return patiently(request, (cause) => {
      ask(cause ? `${sentence(cause)} Waiting to play on…` : 'Waiting…');
      if (cause) this.panel.updateChance();
    }, signal);
  }

  /** @param {AbortSignal} signal */
  async resume(signal) {
    const { rules, opponent } = this.game.saved;
    await useRules(rules, signal);
    if (opponent.level === PERFECT && !(await api.levels(rules, signal)).includes(PERFECT)) this.replacePerfect();
    showTools(this.hintButton, this.undoButton, rulesButton('Rules'), this.resignButton, button('New game', () => this.newGame()));
    this.panel.show();
    const scene = await this.game.resume(signal);
    appendTo(fill(this.panel.log), this.game.played.map(turnEntry));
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
    this.panel.updateChance();
    while (scene.step !== 'over') {
      const action = await this.decide(scene, signal);
      const next = await this.patiently(() => this.game.take(scene, action, signal), signal);
      this.scene = scene = next.scene;
      this.resignButton.disabled = scene.step === 'over';
      if (scene.sticks) await throwLots(scene.sticks, signal);
      if (next.played) {
        appendTo(this.panel.log, [turnEntry(next.played)]);
        await showTurn(next.played, signal);
        this.panel.updateChance();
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
      if (level !== PERFECT || !(error instanceof api.Beyond)) throw error;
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
    const welcome = () => [earlierNotice((earlier) => this.takeUp(earlier)), isUnsaved('game') && UNSAVED, greeting(level ? side : undefined)];
    notify(this.news, ...(scene.step === 'over' ? [scene.ending] : opening ? welcome() : []));
    this.undoButton.disabled = !game.saved.resigned && game.lastChoice(scene) < 0;
    this.resignButton.disabled = scene.step === 'over';
  }

  /** @param {boolean} allowed */
  allowHint(allowed) {
    this.hintButton.disabled = !allowed;
    this.hints(async () => {}); // one that is on its way, or has failed, was for an earlier choice
  }

  /**
   * Asks for a game to replace the saved one, and begins it. Reports whether there was one.
   * @param {string} start a position under the rules on the stage, used if the chosen ones allow it
   */
  async chooseGame(start) {
    const players = opponentControls(this.game.saved.opponent);
    let fault = '';
    /** @type {typeof players.prepare} */
    async function prepare(rules, signal) {
      await players.prepare(rules, signal);
      if (start !== 'start') fault = await api.step({ rules, position: start }, signal).then(() => '', api.ifRefused((cause) => cause));
    }
    const rules = await chooseRules(start === 'start' ? 'New game' : 'Play from this position', 'Start', { ...players, prepare });
    if (!rules) return false;
    this.news = fault && `This game is from the start, since that position cannot stand under these rules: ${fault}.`;
    this.runInSight(() => this.game.restart(rules, fault ? 'start' : start, players.chosen()));
    return true;
  }

  newGame() {
    this.chooseGame('start');
  }

  /** @param {Saved} earlier */
  takeUp(earlier) {
    this.news = '';
    this.runInSight(() => this.game.replaceWith(earlier));
  }

  /** @param {() => void} change to the saved game, asked for from where the board may be out of sight */
  runInSight(change) {
    this.run(change);
    bringStageIntoSight();
  }

  review() {
    go('review', { record: this.game.record(this.scene) });
  }
}
