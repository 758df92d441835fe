import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { Scene } from '../../board/scene.js';
import { type Readout, settledAndWaiting } from '../../board/readouts.js';
import { Figure } from '../../lesson-kit/figure.js';
import { NO_CELL, cellOf } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { explainLanding, explainScans } from './explain.js';
import { jumpPoints, scanCounts, scanLines } from './layers.js';
import { type View, costReadout, queuedReadout, usePlayback } from './playback.js';
import { evidence, workspace } from './study.js';
import { tally } from './trace.js';

/** Jump point search at one moment. */
export function jumpScene(view: View): Scene {
  const { frame } = view;
  const { dry, jumps } = evidence.value;
  const landings = jumps.queued.filter((cell) => frame.parentOf(cell) !== NO_CELL);
  return { world: dry, frame, layers: [scanLines(view), jumpPoints(landings)] };
}

/** A* or jump point search, on the dry map. */
export function SearchFigure({ hasCounts = false }: { hasCounts?: boolean }): VNode {
  const { dry, astar, jumps } = evidence.value;
  const { isJumping, countsLooks } = workspace.settings.value;
  const trace = isJumping ? jumps : astar;
  const view = usePlayback(dry, trace, 4);
  const { timeline, moment, frame, scans } = view;
  const showsCounts = hasCounts && countsLooks;
  const counts = tally(scans);
  const sceneNow = (): Scene => {
    if (showsCounts)
      return {
        world: dry,
        frame: null,
        route: frame.route,
        layers: [scanCounts(counts, frame.route)],
      };
    return isJumping ? jumpScene(view) : { world: dry, frame };
  };
  const work: Readout[] = hasCounts
    ? [
        { id: 'seen', label: say('Cells scanned', '扫描过的格子'), value: counts.size },
        { id: 'scans', label: say('Scans', '扫描次数'), value: scans.length },
      ]
    : settledAndWaiting(frame);
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={sceneNow()}
      readouts={[queuedReadout(frame), ...work, costReadout(frame, trace)]}
      explain={(point) =>
        (isJumping && !showsCounts ? explainLanding(dry, frame, point, jumps) : null) ??
        explainScans(dry, frame, point, counts.get(cellOf(dry, point)))
      }
    >
      <Choice
        label={say('Search', '算法')}
        value={isJumping}
        options={[
          [false, 'A*'],
          [true, say('Jump point search', '跳点搜索')],
        ]}
        onChange={(chosen) => {
          workspace.set({ isJumping: chosen });
        }}
      />
      {hasCounts && (
        <Choice
          label={say('Show', '显示')}
          value={countsLooks}
          options={[
            [false, 'g'],
            [true, say('Times scanned', '扫描次数')],
          ]}
          onChange={(chosen) => {
            workspace.set({ countsLooks: chosen });
          }}
        />
      )}
    </Figure>
  );
}
