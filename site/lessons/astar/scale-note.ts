import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { p } from '../../lesson-kit/prose.js';
import { workspace } from './study.js';

/** Reminds a reader who has left the slider somewhere else. */
export function scaleNote(): VNode | null {
  const { scale } = workspace.settings.value;
  if (scale === 1) return null;
  return say(
    p`The slider is still at ${scale}, and these counts follow it. Put it back to 1 for plain A*.`,
    p`滑块还停在 ${scale}，这里的结果都是按这个倍数算的。把它拨回 1，才是标准的 A*。`,
  );
}
