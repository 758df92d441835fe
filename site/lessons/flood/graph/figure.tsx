import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { address } from '../../../app/address.js';
import { say } from '../../../app/language.js';
import { showNumber } from '../../../app/wording.js';
import { Announcer } from '../../../ui/announcer.js';
import { Player } from '../../../figure/player.js';
import { useTimeline } from '../../../figure/timeline.js';
import { PartContext } from '../../../lesson-kit/part.js';
import { Stepper } from '../../../program/stepper.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/inputs.js';
import { Share } from '../../../workspace/share.js';
import { graphEvidence, workspace } from '../study.js';
import { GraphDrawing } from './drawing.js';
import type { Tables } from './program.js';
import { EDGES, FIRST_WEIGHTS, GREATEST_WEIGHT } from './shape.js';
import { RoundsTable } from './table.js';
import './graph.css';

const WEIGHTS = Array.from({ length: GREATEST_WEIGHT }, (_, index) => index + 1);

export function GraphFigure(): VNode {
  const { section } = useContext(PartContext);
  const { isEmbedded } = address.value;
  const { weights } = workspace.settings.value;
  const { run, rounds } = graphEvidence.value;
  const timeline = useTimeline([run], 1);
  const moment = run.at(timeline.time, timeline.lines);
  const shown = rounds.slice(0, timeline.time + 1);
  if (timeline.lines > 0) shown.push(moment.variables);
  const story = storyOf(shown);
  return (
    <>
      <div class="figure">
        <div class="stage">
          <GraphDrawing variables={moment.variables} />
          <p class="explanation">{story}</p>
          <Player timeline={timeline} recordings={timeline.recordings} />
        </div>
        <div class="settings">
          <RoundsTable rounds={shown} />
          <div class="weights" role="group" aria-label={say('Weights', '各边的权值')}>
            {EDGES.map(({ from, to }, edge) => (
              <Select
                key={edge}
                label={`${from}→${to}`}
                value={weights[edge]}
                options={WEIGHTS.map((weight) => [weight, String(weight)])}
                onChange={(weight) => {
                  workspace.set({ weights: weights.with(edge, weight) });
                }}
              />
            ))}
          </div>
          <div class="buttons">
            <Button
              label={say('Restore the weights', '还原权值')}
              onClick={() => {
                workspace.set({ weights: FIRST_WEIGHTS });
              }}
            />
            {!isEmbedded && <Share workspace={workspace} section={section} isCompact />}
          </div>
        </div>
        <Announcer text={story} />
      </div>
      {!isEmbedded && <Stepper moment={moment} timeline={timeline} />}
    </>
  );
}

/** What the latest round has done. */
function storyOf(rounds: readonly Tables[]): string {
  const [before, now] = rounds.slice(-2);
  const joiner = rounds.length < 2 ? -1 : now.inS.findIndex((isIn, at) => isIn && !before.inS[at]);
  if (joiner < 0) {
    return say(
      'The node outside S with the least dist joins S next.',
      '下一个加入 S 的，是 S 之外 dist 最小的结点。',
    );
  }
  const falls = now.dist.flatMap((dist, node) =>
    dist < before.dist[node] ? `dist[${node}] ${showNumber(before.dist[node])} → ${dist}` : [],
  );
  return (
    say(`Node ${joiner} joins S. `, `结点 ${joiner} 加入 S。`) +
    (falls.length > 0
      ? say(`Relaxed: ${falls.join(', ')}.`, `松弛：${falls.join('，')}。`)
      : say('No distance has fallen.', '没有距离变小。'))
  );
}
