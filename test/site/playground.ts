// Works the playground as a user would.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { boardIn, expectReadouts, press, visit } from './browser.js';

export const YARD = 'S....\n.....\n....E\n';

export async function paste(page, text) {
  await press(page, 'Paste');
  await page.locator('textarea').fill(text);
  await press(page, 'Use this map');
}

export async function openYard() {
  const page = await visit('#/playground');
  await paste(page, YARD);
  await expectReadouts(page, { cost: 6 });
  await press(page, 'Dismiss');
  return { page, board: boardIn(page, 5, 3) };
}

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

export async function expectMap(page, text) {
  expect(String(await saved(page, 'Save text'))).toBe(text);
}

export async function expectNotice(page, message) {
  await expect.poll(() => page.getByRole('alert').textContent()).toMatch(message);
}

export async function shareLink(page) {
  await press(page, 'Share');
  const link = await page.getByLabel('Link to this map').inputValue();
  await press(page, 'Close');
  return link;
}

export function openFile(page, name, content) {
  const file = { name, mimeType: '', buffer: Buffer.from(content) };
  return page.locator('input[type=file]').setInputFiles(file);
}

/** Pastes with no dialog open. */
export function pasteOnPage(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}
