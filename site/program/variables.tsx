import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { showNumber } from '../app/wording.js';
import type { Moment } from './program-run.js';
import type { ListView } from './program.js';

const MOST_ITEMS = 12;

/** Tables are left to the figure, and the inputs can be read in the listing. */
export function Variables<Values>({ moment }: { moment: Moment<Values> }): VNode {
  const { run, variables, printed } = moment;
  const plain = Object.entries(variables as object).filter(
    ([name, value]) => name !== name.toUpperCase() && isPlain(value),
  );
  const shown = [...plain, ...(run.program.watch?.(variables) ?? [])];
  return (
    <div class="program-state">
      <dl class="variables" aria-label={say('Variables', '变量')}>
        {shown.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-variable={name}>{showPlain(value)}</dd>
          </div>
        ))}
      </dl>
      {run.program.lists(variables).map((list, index) => (
        <List key={index} {...list} />
      ))}
      <p class="hint">
        {say('Last line printed: ', '最后输出的一行：')}
        <samp data-printed>{printed.at(-1) ?? '–'}</samp>
      </p>
    </div>
  );
}

/** A long list shows the items round the one that goes next. */
function List({ title, items, next }: ListView): VNode {
  const first = Math.max(0, Math.min((next ?? 0) - 1, items.length - MOST_ITEMS));
  const after = items.length - first - MOST_ITEMS;
  const more = (count: number): VNode | false =>
    count > 0 && <li class="more">{say(`${count} more`, `另有 ${count} 个`)}</li>;
  return (
    <div class="program-list">
      <p>{title}</p>
      <ol data-length={items.length}>
        {more(first)}
        {items.slice(first, first + MOST_ITEMS).map((item, index) => (
          <li key={index} class={first + index === next ? 'goes-next' : undefined}>
            {item}
          </li>
        ))}
        {more(after)}
        {items.length === 0 && <li class="more">{say('empty', '空')}</li>}
      </ol>
    </div>
  );
}

function isPlain(value: unknown): boolean {
  return ['number', 'boolean', 'string'].includes(typeof value);
}

function showPlain(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(showPlain).join(',')})`;
  return typeof value === 'number' ? showNumber(value) : String(value);
}
