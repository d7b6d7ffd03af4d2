// Says a prompt that asks something of the player, or teaches them, when it is new.

/** @import {Context} from "./context.js" */
/** @import {Prompt} from "./types.js" */

export class PromptVoice {
  #lastSaid = "";
  #output;

  /** @param {Context["output"]} output */
  constructor(output) {
    this.#output = output;
  }

  /**
   * @param {Prompt} prompt
   * @param {boolean} overheard Whether other players hear this device. A hint names cards that they may not know.
   */
  say({ text, note, yours, group }, overheard) {
    const sentence = note ?? (yours ? text : "");
    if (sentence === this.#lastSaid) return;
    if (!this.#lastSaid && group) this.#output.sound("turn");
    this.#lastSaid = sentence;
    if (!sentence) return;
    this.#output.announce(sentence);
    if (!(note && overheard)) this.#output.speak(sentence);
  }
}
