// Opens the built site in real Chromium, straight from its one file.
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';

export const SITE = pathToFileURL('dist/site/index.html').href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LANGUAGES = [
  { locale: 'en-GB', say: (english) => english },
  { locale: 'zh-CN', say: (_, chinese) => chinese },
];

let browser;
let problems = [];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = problems;
  problems = [];
  expect(found).toEqual([]);
});

/** Any exception, console error or fetch fails the test. */
export async function visit(hash, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 900 },
    locale: 'en-GB',
    ...options,
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(SITE) && !url.startsWith('blob:')) problems.push(`fetched ${url}`);
  });
  await page.goto(hash.startsWith(SITE) ? hash : SITE + hash);
  await page.locator('h1').waitFor();
  return page;
}

/**
 * axe with every default rule, but without describing each element that passes. Legacy mode spares
 * it a second page, which only frames from other origins need.
 */
export function axeFor(page) {
  return new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
}

/** axe finds nothing, and nothing overflows sideways. */
export async function expectAccessible(page) {
  const { violations } = await axeFor(page).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

export function choose(scope, name) {
  return scope.getByRole('radio', { name, exact: true }).check();
}

function textsBy(scope, selector, key, inner = ':scope') {
  return scope
    .locator(selector)
    .evaluateAll(
      (elements, [key, inner]) =>
        Object.fromEntries(
          elements.map((each) => [
            each.dataset[key],
            (each.querySelector(inner) ?? each).textContent,
          ]),
        ),
      [key, inner],
    );
}

export function readouts(scope) {
  return textsBy(scope, '[data-readout]', 'readout');
}

export async function expectReadouts(scope, values) {
  const texts = Object.fromEntries(
    Object.entries(values).map(([id, value]) => [id, String(value)]),
  );
  await expect.poll(() => readouts(scope)).toMatchObject(texts);
}

/** The measured column of a part's ledger. */
export function ledger(scope) {
  return textsBy(scope, '[data-row]', 'row', '.measured');
}

export function verdicts(page) {
  return page.locator('[data-check]').evaluateAll((rows) => rows.map((row) => row.dataset.check));
}

/** The computed figures in a part's text. */
export function liveFigures(scope) {
  return scope.locator('.live').allTextContents();
}

/** The map in `scope`, worked by cell as a reader would, while it is zoomed out. */
export function boardIn(scope, width, height) {
  const canvas = scope.locator('canvas').first();
  const page = canvas.page();
  const placeOf = async (x, y) => {
    await canvas.scrollIntoViewIfNeeded();
    const box = await canvas.boundingBox();
    const scale = Math.min(box.width / width, box.height / height);
    return [
      box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
      box.y + box.height / 2 + (y + 0.5 - height / 2) * scale,
    ];
  };
  const hover = async (x, y) => page.mouse.move(...(await placeOf(x, y)));
  return {
    canvas,
    placeOf,
    hover,
    click: async (x, y) => page.mouse.click(...(await placeOf(x, y))),
    tap: async (x, y) => page.touchscreen.tap(...(await placeOf(x, y))),
    async drag(from, to) {
      await hover(...from);
      await page.mouse.down();
      await hover(...to);
      await page.mouse.up();
    },
    /** The drawing, once the next frame is painted. */
    picture: () =>
      canvas.evaluate(async (element) => {
        // An effect runs in a timer after a frame, and only then asks for the frame that paints.
        for (let frame = 0; frame < 3; frame++) {
          await new Promise(requestAnimationFrame);
          await new Promise((resolve) => setTimeout(resolve));
        }
        return element.toDataURL();
      }),
  };
}

/** Plays touches. Each frame lists the place of every finger that is down. */
export async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const frame of [...frames, []]) {
    const type =
      frame.length === 0 ? 'touchEnd' : frame.length > fingers ? 'touchStart' : 'touchMove';
    const touchPoints = frame.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    fingers = frame.length;
  }
}

/** One finger moves in small steps, and rests before it lifts so that the page does not coast. */
export function swipe(page, [x, y], [across, down]) {
  const frames = [0, 1, 2, 3, 4, 5, 6, 6, 6].map((step) => [
    [x + (across * step) / 6, y + (down * step) / 6],
  ]);
  return touch(page, ...frames);
}
