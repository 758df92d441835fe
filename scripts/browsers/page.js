import assert from 'node:assert/strict';
import { eventually } from './eventually.js';

/** A browser's one page, worked through WebDriver's commands. Each method waits for its element. */
export class Page {
  #send;

  constructor(send) {
    this.#send = send;
  }

  /** Loads the page afresh, even if only the part after `#` is new. */
  async visit(url) {
    await this.#send('Navigate', { url: 'about:blank' });
    await this.#send('Navigate', { url });
  }

  /** Runs a function in the page. */
  evaluate(action, ...args) {
    return this.#send('ExecuteScript', { script: `return (${action})(...arguments)`, args });
  }

  /** One property of each element that matches, once there is any. */
  read(selector, property = 'textContent') {
    return eventually(async () => {
      const values = await this.evaluate(
        (selector, key) => [...document.querySelectorAll(selector)].map((each) => each[key]),
        selector,
        property,
      );
      assert.ok(values.length > 0, `Nothing matches ${selector}.`);
      return values;
    });
  }

  shows(selector, pattern) {
    return eventually(async () => assert.match((await this.read(selector)).join('\n'), pattern));
  }

  async press(name) {
    const id = await this.#find('xpath', `//button[.="${name}" or @aria-label="${name}"]`);
    await this.#send('ElementClick', { id });
  }

  async open(file) {
    const id = await this.#find('css selector', 'input[type=file]');
    await this.#send('ElementSendKeys', { id, text: file });
  }

  async #find(using, value) {
    const [id] = Object.values(await eventually(() => this.#send('FindElement', { using, value })));
    return id;
  }
}
