import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import type { SearchState } from '../model/search-state.js';
import { stateNames } from './state-names.js';

export interface Readout {
  /** Names the readout in the page's markup, in any language. */
  id: string;
  label: string;
  value: string | number;
}

export function Readouts({ readouts }: { readouts: readonly Readout[] }): VNode {
  return (
    <dl class="readouts">
      {readouts.map(({ id, label, value }) => (
        <div key={id}>
          <dt>{label}</dt>
          <dd data-readout={id}>{showValue(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function showValue(value: string | number): string {
  return typeof value === 'number' ? showNumber(value) : value;
}

export function spoken(readouts: readonly Readout[]): string {
  return readouts.map(({ label, value }) => `${label} ${showValue(value)}`).join(say(', ', '，'));
}

/** Stands for a value that the search has not reached yet. */
export const NOT_YET = '–';

export function settledAndWaiting(frame: SearchState): Readout[] {
  const names = stateNames(frame.frontier);
  return [
    { id: 'settled', label: names.settled, value: frame.settledCount },
    { id: 'waiting', label: names.waiting, value: frame.waitingCount },
  ];
}

export function routeSteps(frame: SearchState): Readout {
  const { length } = frame.route;
  return { id: 'steps', label: say('Steps', '路径步数'), value: length > 0 ? length - 1 : NOT_YET };
}
