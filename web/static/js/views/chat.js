/** @import {TableNews} from '../types.js' */
/** @import {Request} from './connection.js' */
import { button, fill, form, html } from '../dom.js';
import { draft, keepTyping } from '../drafts.js';
import { appendTo } from '../log.js';
import { friendCalled } from '../words.js';

/** The chat of an online table. A line stays in its box until the server has shown that it has it. */
export class Chat {
  lines = html('ol', { class: 'log chat', role: 'log', tabindex: 0, 'aria-label': 'Chat' });
  box = html('input', { name: 'chat', maxlength: 280, required: true, autocomplete: 'off', placeholder: 'Say something', 'aria-label': 'Chat message' });
  sendButton = html('button', {}, 'Send');
  form = form(() => this.say(), { class: 'row' }, this.box, this.sendButton);
  /** On a narrow screen the chat is out of sight, so this lights up for a new line. */
  shortcut = button('Chat', () => {
    this.shortcut.classList.remove('primary');
    this.form.scrollIntoView({ block: 'center' });
  }, { id: 'to-chat' });
  /** The lines that the table has had. */
  said = 0;
  /** The text that is on its way, or ''. */
  sending = '';

  /** @param {(request: Request) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} code of the table, whose unsent line comes back */
  sitAt(code) {
    keepTyping(this.box, (this.unsent = draft('chat', code)));
  }

  say() {
    this.expect(this.box.value);
    this.send({ type: 'say', text: this.sending });
  }

  /** @param {string} text that is on its way, or '' for none */
  expect(text) {
    this.sending = text;
    Object.assign(this.sendButton, { disabled: !!text, textContent: text ? 'Sending…' : 'Send' });
  }

  close() {
    this.expect('');
    this.sendButton.disabled = true;
  }

  /**
   * @param {TableNews} news
   * @param {boolean} fresh it holds all the lines that the server keeps
   */
  hear({ chat = [], said, players, you }, fresh) {
    const unseen = chat.slice(Math.max(0, chat.length - (said - this.said)));
    if (unseen.length > 0) this.shortcut.classList.toggle('primary', !unseen.at(-1)?.yours);
    this.said = said;
    const friend = friendCalled(players[1 - you].name);
    const entries = chat.map(({ yours, text }) => html('li', { class: yours && 'yours' }, html('b', {}, html('bdi', {}, yours ? 'You' : friend)), html('bdi', {}, text)));
    appendTo(fresh ? fill(this.lines) : this.lines, entries);

    if (!this.sending) return;
    if (unseen.some(({ yours }) => yours)) {
      if (this.box.value.startsWith(this.sending)) this.box.value = this.box.value.slice(this.sending.length);
      this.unsent?.write(this.box.value);
      this.expect('');
    } else if (fresh) {
      this.send({ type: 'say', text: this.sending }); // it was lost with the old line
    }
  }
}
