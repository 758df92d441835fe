import { existsSync, readFileSync } from 'node:fs';

/** The milliseconds that `work` takes, and its result. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function geometricMean(values) {
  return Math.exp(mean(values.map(Math.log)));
}

/** The megabytes that are still reachable. Needs `node --expose-gc`. */
export function liveMegabytes() {
  // Array buffers are released one collection after they die.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** The most memory that this process has held. */
export function peakMegabytes() {
  // On Linux, a child's maxRSS starts at its parent's size.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const kibibytes = /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  return (Number(kibibytes) * 1024) / 1e6;
}

/** Keeps one entrant from being timed while the collector moves what the one before it made. */
export function sweepYoungObjects() {
  // An object leaves the young generation at its second collection.
  globalThis.gc?.({ type: 'minor' });
  globalThis.gc?.({ type: 'minor' });
}

export function figure(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

/** The ratios, and then their geometric mean. */
export function ratioCells(ratios) {
  return [...ratios, geometricMean(ratios)].map((ratio) => `${figure(ratio)}×`);
}

/** Marks a figure that is over its limit, or is not a number. */
export function verdict(value, limit) {
  return limit === null || value <= limit ? '' : 'OVER';
}

export function printTable(title, header, rows) {
  const lines = [header, ...rows].map((cells) => cells.map(String));
  const widths = header.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const pad = (cell, column) => cell.padEnd(widths[column]);
  console.log(`\n### ${title}\n`);
  for (const line of lines) console.log(`| ${line.map(pad).join(' | ')} |`);
}

const ROUNDS = 10;

/** The mean milliseconds of each piece of work. They take turns, so that noise hits all alike. */
export function takeTurns(...works) {
  for (const work of works) work();
  const totals = works.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, index) => (totals[index] += timed(work).ms));
  }
  return totals.map((total) => total / ROUNDS);
}

export function median(values) {
  return percentile(values, 50);
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)];
}
