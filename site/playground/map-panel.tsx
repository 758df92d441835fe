import { useSignal } from '@preact/signals';
import { MAP_KINDS, type MapKind } from 'floodpath/mazes';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../app/language.js';
import { complain } from '../app/notice.js';
import { cleared } from '../model/edits.js';
import { resized } from '../model/reshaping.js';
import { MOST_CELLS, type Size } from '../model/world.js';
import { Button } from '../ui/button.js';
import { NumberField, Select } from '../ui/inputs.js';
import { generateMap } from './files.js';
import { kindName } from './names.js';
import { whyNotShape } from './reasons.js';
import { workspace } from './workspace.js';

const LONGEST_SIDE = Math.sqrt(MOST_CELLS);
const SHORTEST_GENERATED_SIDE = 5;
const LAST_SEED = 2 ** 32 - 1;

/** The number typed, or null after telling the reader what is wrong. */
function wholeNumber(
  text: string,
  name: () => string,
  lowest: number,
  highest: number,
): number | null {
  // A Chinese keyboard may type full-width digits.
  const digits = text.normalize('NFKC').trim();
  if (/^\d+$/.test(digits) && Number(digits) >= lowest && Number(digits) <= highest)
    return Number(digits);
  complain(() =>
    say(
      `${name()} must be a whole number from ${lowest} to ${highest}.`,
      `${name()}必须是 ${lowest} 到 ${highest} 之间的整数。`,
    ),
  );
  return null;
}

const NAMES = {
  width: (): string => say('Width', '宽度'),
  height: (): string => say('Height', '高度'),
  seed: (): string => say('Seed', '种子'),
};

export function MapPanel(): VNode {
  const world = workspace.world.value;
  const [width, height, seed] = [useSignal(''), useSignal(''), useSignal('1')];
  const kind = useSignal<MapKind>('backtracker');
  useLayoutEffect(() => {
    width.value = String(world.width);
    height.value = String(world.height);
  }, [world.width, world.height]);

  const typedSize = (shortest: number): Size | null => {
    const across = wholeNumber(width.value, NAMES.width, shortest, LONGEST_SIDE);
    const down = across && wholeNumber(height.value, NAMES.height, shortest, LONGEST_SIDE);
    if (!across || !down) return null;
    const size = { width: across, height: down };
    const reason = (): string => whyNotShape({ ...world, ...size }) ?? '';
    if (reason()) complain(reason);
    return reason() ? null : size;
  };
  const resize = (): void => {
    const size = typedSize(1);
    if (size) workspace.change(resized(world, size));
  };
  const generate = (): void => {
    const size = typedSize(SHORTEST_GENERATED_SIDE);
    const chosen = size && wholeNumber(seed.value, NAMES.seed, 0, LAST_SEED);
    if (size && chosen !== null)
      void generateMap(kind.value, { ...size, seed: chosen, hex: world.hex, wrap: world.wrap });
  };
  const generateAnother = (): void => {
    seed.value = String(Math.floor(Math.random() * 1_000_000));
    generate();
  };
  return (
    <section class="panel">
      <h2>{say('Map', '地图')}</h2>
      <div class="pair">
        <NumberField
          label={NAMES.width()}
          value={width.value}
          onChange={(text) => (width.value = text)}
        />
        <NumberField
          label={NAMES.height()}
          value={height.value}
          onChange={(text) => (height.value = text)}
        />
        <Button label={say('Resize', '调整大小')} onClick={resize} />
        <Button
          label={say('Clear', '清空')}
          onClick={() => {
            workspace.change(cleared(world));
          }}
        />
        <Select
          label={say('Kind', '类型')}
          value={kind.value}
          options={MAP_KINDS.map((each) => [each, kindName(each)])}
          onChange={(chosen) => (kind.value = chosen)}
        />
        <NumberField
          label={NAMES.seed()}
          value={seed.value}
          onChange={(text) => (seed.value = text)}
        />
        <Button label={say('Generate', '生成')} onClick={generate} />
        <Button label={say('Another', '换一张')} onClick={generateAnother} />
      </div>
    </section>
  );
}
