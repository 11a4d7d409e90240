// What stands beside a game at this screen: its moves, its chances, and the ways to other views.

/** @import {Scene} from '../types.js' */
/** @import {LocalGame, Saved} from './local-game.js' */
import * as api from '../api.js';
import { button, field, fill, html, part, select, tick } from '../dom.js';
import { copyLink, go, link } from '../links.js';
import { notation, scrollingList } from '../log.js';
import { recall, remember } from '../memory.js';
import { SPEEDS } from '../motion.js';
import { saveButton } from '../save.js';
import { borrowedNote, changer, rulesHeading } from '../settings.js';
import { setting, showChance, withholdChance } from '../stage.js';
import { oneAtATime, patiently } from '../tasks.js';
import { capital } from '../words.js';
import { earlierList } from './earlier-games.js';

/**
 * @typedef {object} Playing
 * @property {LocalGame} game
 * @property {Scene | undefined} scene
 * @property {() => void} newGame
 * @property {(game: Saved) => void} takeUp
 * @property {() => void} review
 */

export class PlayPanel {
  log = scrollingList('Moves');

  /**
   * @param {Playing} playing
   * @param {AbortSignal} signal
   */
  constructor(playing, signal) {
    this.playing = playing;
    this.chances = oneAtATime(signal);
    this.caveats = oneAtATime(signal);
    this.saver = saveButton(() => playing.game.record(playing.scene), signal);
  }

  /** Play does without the chances, so a failure is told in their place, and is no alert. */
  updateChance() {
    this.chances(async (signal) => {
      const { scene } = this.playing;
      if (!scene || !recall('chances', true)) return void (part('chance').hidden = true);
      if (scene.step === 'over') return showChance({ win: scene.score, exact: true }, 0);
      await patiently(() => api.chances(scene, signal), () => withholdChance(), signal).then(
        (value) => showChance(value, scene.turn),
        (error) => signal.aborted || withholdChance(error.message),
      );
    });
  }

  caveat() {
    const caveat = html('div', { hidden: true });
    const who = this.playing.game.saved.opponent.level === 'hard' ? 'Hard and the estimates use' : 'estimates come from';
    this.caveats(async (signal) => {
      const network = await patiently(() => api.network(setting.rules, signal), () => {}, signal);
      fill(caveat, borrowedNote(who, network)).hidden = !network;
    });
    return caveat;
  }

  preferences() {
    const chances = html('input', { type: 'checkbox', checked: recall('chances', true) });
    chances.addEventListener('change', () => {
      remember('chances', chances.checked);
      this.updateChance();
    });
    const speed = select(Object.keys(SPEEDS).map((name) => [name, capital(name)]), recall('speed', 'normal'), { name: 'speed' });
    speed.addEventListener('change', () => remember('speed', speed.value));
    return html('div', { class: 'row preferences' }, tick('Show chances', chances), field('Speed', speed));
  }

  show() {
    const { playing } = this;
    const analyse = () => go('analyse', { rules: setting.rules, position: playing.scene?.position, throw: playing.scene?.sticks?.throw });
    const copier = copyLink('Copy link', () => link('play', { rules: setting.rules }));
    copier.title = 'To a new game under these rules';
    fill(
      part('panel'),
      rulesHeading(changer(() => playing.newGame(), 'Change the game or the opponent')),
      this.caveat(),
      this.log,
      notation(),
      html('div', { class: 'row actions' }, button('Analyse', analyse), button('Review', () => playing.review()), this.saver, copier),
      this.preferences(),
      earlierList((game) => playing.takeUp(game)),
    );
  }
}
