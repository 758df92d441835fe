import { flood } from 'floodpath';
import { generate } from 'floodpath/mazes';
import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../app/language.js';
import { prefersStillness } from '../app/preferences.js';
import { Board } from '../board/board.js';
import { Controls } from '../board/controls.js';
import { byDevice } from '../board/device.js';
import { Explanation } from '../board/explanation.js';
import { Announcer } from '../ui/announcer.js';
import { explainNumber } from '../figure/explain.js';
import { useTimeline } from '../figure/timeline.js';
import { gridOf, worldOf } from '../model/convert.js';
import { Frame } from '../model/frame.js';
import { record } from '../model/recording.js';
import { BLOCKED, cellOf } from '../model/world.js';
import { Button } from '../ui/button.js';
import { History } from '../workspace/history.js';

function caveControls(): Controls {
  const size =
    innerWidth < 600 ? { width: 22, height: 18, seed: 11 } : { width: 34, height: 24, seed: 160 };
  return new Controls(new History(worldOf(generate('caves', size))), BLOCKED);
}

/** A flood that starts by itself. The way downhill follows the pointer. */
export function Hero(): VNode {
  const controls = useMemo(caveControls, []);
  const world = controls.history.world.value;
  const { recording, field } = useMemo(() => {
    const grid = gridOf(world);
    return {
      recording: record(grid, world, { algorithm: 'dijkstra', stop: 'never' }),
      field: flood(grid, world.starts),
    };
  }, [world]);
  const timeline = useTimeline([recording], Math.round(recording.stepCount / 3));
  useLayoutEffect(() => {
    if (!prefersStillness()) timeline.playOrPause();
  }, []);

  const frame = new Frame(recording, timeline.time);
  const { cursor } = controls;
  const target = [cursor, world.goals[0]].find(
    (point) => point && frame.stateOf(cellOf(world, point)) === 'settled',
  );
  const route = target ? field.routeTo(target).path.map((point) => cellOf(world, point)) : [];
  const explanation = cursor && explainNumber(world, frame, cursor, route);
  const isPlaying = timeline.isPlaying.value;
  const hint = byDevice(
    say(
      'Point anywhere to walk downhill from it. Click to build a wall.',
      '指向任意一格，就能从那里一路下坡。点击可以砌墙。',
    ),
    say('Tap anywhere to walk downhill from it.', '点任意一格，就能从那里一路下坡。'),
  );
  return (
    <div class="hero-figure">
      <Board
        label={say('A flood in a cave', '洞穴里的泛洪')}
        scene={{ world, frame, isHeatMap: true, route }}
        controls={controls}
      />
      <div class="hero-caption">
        <Explanation controls={controls} text={explanation ?? hint} />
        <Button
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? say('Pause', '暂停') : say('Flood again', '再来一次')}
          onClick={() => {
            timeline.playOrPause();
          }}
        />
      </div>
      <Announcer text={explanation ?? ''} />
    </div>
  );
}
