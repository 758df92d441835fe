import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { say } from '../../app/language.js';
import { outcomeOf } from './program.js';
import { PLAIN, SCALES, SCALE_STEP, TOP_SCALE } from './setup.js';
import { workspace } from './study.js';

/** In milliseconds. A search for every stop would make drawing drag, so the chart waits for a pause. */
const CHART_DELAY = 200;

export function ScaleSlider({ hasChart = false }: { hasChart?: boolean }): VNode {
  const { scale } = workspace.settings.value;
  const id = useId();
  return (
    <div class={hasChart ? 'scale charted' : 'scale'} style={{ '--stops': SCALES.length }}>
      <label for={id} class="control-name">
        {say('Scale w', '倍数 w')}
      </label>
      <span class="scale-value" aria-hidden>
        ×{scale}
      </span>
      {hasChart && <SweepChart chosen={scale} />}
      <input
        id={id}
        type="range"
        min={0}
        max={TOP_SCALE}
        step={SCALE_STEP}
        value={scale}
        onInput={(event) => {
          workspace.set({ scale: event.currentTarget.valueAsNumber });
        }}
      />
      {hasChart && (
        <div class="scale-ticks" aria-hidden>
          {SCALES.map((stop) => (
            <span key={stop}>{Number.isInteger(stop) && stop}</span>
          ))}
        </div>
      )}
    </div>
  );
}

interface Bar {
  scale: number;
  closedCount: number;
  isDearer: boolean;
}

function useBars(): Bar[] {
  const world = workspace.world.value;
  const [bars, setBars] = useState<Bar[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => {
      const stops = SCALES.map((scale) => ({ scale, ...outcomeOf(world, { ...PLAIN, scale }) }));
      setBars(stops.map((stop) => ({ ...stop, isDearer: stop.cost > stops[0].cost })));
    }, CHART_DELAY);
    return (): void => {
      clearTimeout(timer);
    };
  }, [world]);
  return bars;
}

/** A bar over each stop of the slider. */
function SweepChart({ chosen }: { chosen: number }): VNode {
  const bars = useBars();
  const most = Math.max(...bars.map(({ closedCount }) => closedCount));
  const title = say('Cells closed at each scale', '各倍数下关闭的格子数');
  const spoken = bars
    .filter(({ scale }) => Number.isInteger(2 * scale))
    .map(({ scale, closedCount }) => `×${scale}: ${closedCount}`)
    .join(', ');
  return (
    <>
      <p class="sweep-key">
        {title}
        <span>
          <span class="swatch dearer" aria-hidden />
          {say('Not a shortest path', '不是最短路径')}
        </span>
      </p>
      <div class="sweep" role="img" aria-label={`${title}: ${spoken}`}>
        {bars.map(({ scale, closedCount, isDearer }) => (
          <div
            key={scale}
            class={isDearer ? 'dearer' : undefined}
            data-chosen={scale === chosen || undefined}
            data-count={closedCount}
            style={{ '--share': closedCount / most }}
          />
        ))}
      </div>
    </>
  );
}
