import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../app/language.js';
import { type Playable, type Timeline, useTimeline } from '../../figure/timeline.js';
import { type Crowd, type March, marchAt } from './march.js';

export interface Pace {
  stepsPerTick: number;
  stepsPerSecond: number;
}

/** A timeline that opens before the crowd sets out, and keeps its tick when the map is edited. */
export function useMarch(
  crowd: Crowd,
  { stepsPerTick, stepsPerSecond }: Pace,
): { timeline: Timeline; march: March; tick: number } {
  const playableOf = ({ lastTick }: March): Playable => ({
    stepCount: lastTick * stepsPerTick,
    layerEnds: Array.from({ length: lastTick }, (_, tick) => (tick + 1) * stepsPerTick),
    layerNoun: () => say('tick', '拍'),
  });
  const shown = useRef<March | undefined>(undefined);
  const timeline = useTimeline(shown.current ? [playableOf(shown.current)] : [], stepsPerSecond);
  const timeShown = timeline.time;
  // A crowd of another size is other walkers, who have yet to set out.
  const time = shown.current?.journeys.length === crowd.walkers.length ? timeShown : 0;
  const tick = time / stepsPerTick;
  const march = (shown.current = marchAt(shown.current, crowd, tick));
  timeline.recordings = [playableOf(march)];
  // A timeline at its end stays at the end, which an edit may have put further off.
  useLayoutEffect(() => {
    if (timeline.time !== time) timeline.seek(time);
  });
  return { timeline, march, tick };
}
