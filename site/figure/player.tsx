import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { Button } from '../ui/button.js';
import { Select, Slider } from '../ui/inputs.js';
import type { Playable, Timeline } from './timeline.js';
import './player.css';

const SPEEDS = [1, 4, 15, 60, 250, 1000, 5000, 25_000, 150_000];

interface PlayerProps {
  timeline: Timeline;
  /** The timeline's own, passed apart so that the player is drawn again when they change. */
  recordings: readonly Playable[];
}

export function Player({ timeline, recordings }: PlayerProps): VNode {
  const { time, length, isAtStart, isPlaying, stepsPerSecond } = timeline;
  const speeds = SPEEDS.filter((speed) => speed <= Math.max(length, 15, stepsPerSecond.value));
  const hasLayers = recordings.some(({ layerEnds }) => layerEnds.length < length);
  const noun = recordings.at(0)?.layerNoun?.() ?? say('layer', '层');
  const back = (icon: LucideIcon, label: string, move: Move): VNode => (
    <Button
      icon={icon}
      label={label}
      isCompact
      isDisabled={isAtStart}
      onClick={() => {
        timeline[move]();
      }}
    />
  );
  const forward = (icon: LucideIcon, label: string, move: Move): VNode => (
    <Button
      icon={icon}
      label={label}
      onClick={() => {
        timeline[move]();
      }}
    />
  );
  return (
    <div class="player" role="group" aria-label={say('Player', '播放控制')}>
      <div class="transport">
        {back(SkipBack, say('Rewind', '回到开头'), 'rewind')}
        {hasLayers && back(ChevronsLeft, say(`Previous ${noun}`, `上一${noun}`), 'layerBack')}
        {back(ChevronLeft, say('Step back', '后退一步'), 'stepBack')}
        <Button
          icon={isPlaying.value ? Pause : Play}
          label={isPlaying.value ? say('Pause', '暂停') : say('Play', '播放')}
          isCompact
          isPrimary
          onClick={() => {
            timeline.playOrPause();
          }}
        />
        {forward(ChevronRight, say('Step', '单步'), 'step')}
        {hasLayers && forward(ChevronsRight, say(`Next ${noun}`, `下一${noun}`), 'nextLayer')}
        <Button
          icon={SkipForward}
          label={say('Run to the end', '运行到底')}
          isCompact
          onClick={() => {
            timeline.seek(length);
          }}
        />
      </div>
      <Select
        label={say('Steps a second', '每秒步数')}
        isLabelHidden
        value={stepsPerSecond.value}
        options={speeds.map((speed) => [speed, say(`${speed}/s`, `${speed}/秒`)])}
        onChange={(speed) => (stepsPerSecond.value = speed)}
      />
      <div class="scrubber">
        <Slider
          label={say('Steps taken', '已走步数')}
          value={time}
          most={length}
          onChange={(to) => {
            timeline.seek(to);
          }}
        />
        <span class="clock">
          {time} / {length}
        </span>
        {hasLayers && <span class="layer-name">{layerName(timeline, noun)}</span>}
      </div>
    </div>
  );
}

type Move = 'rewind' | 'layerBack' | 'stepBack' | 'step' | 'nextLayer';

function layerName({ layer }: Timeline, noun: string): string {
  if (!layer) return '';
  const { recording, index } = layer;
  return recording.layerName?.(index) ?? say(`${noun} ${index + 1}`, `第 ${index + 1} ${noun}`);
}
