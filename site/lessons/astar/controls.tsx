// The controls that more than one part has.
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { Choice } from '../../ui/inputs.js';
import type { Moves } from './setup.js';
import { type Shown, workspace } from './study.js';

export function ShownChoice(): VNode {
  return (
    <Choice<Shown>
      label={say('Show', '显示')}
      value={workspace.settings.value.shown}
      options={[
        ['number', 'g'],
        ['estimate', 'h'],
        ['total', 'f'],
      ]}
      onChange={(shown) => {
        workspace.set({ shown });
      }}
    />
  );
}

export function MovesChoice(): VNode {
  return (
    <Choice<Moves>
      label={say('Moves', '走法')}
      isLabelHidden
      value={workspace.settings.value.moves}
      options={[
        [4, say('4 moves', '四方向')],
        [8, say('8 moves', '八方向')],
      ]}
      onChange={(moves) => {
        workspace.set({ moves });
      }}
    />
  );
}
