import { type ReadonlySignal, computed, signal } from '@preact/signals';

function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const isMainlyTouch = matching('(pointer: coarse)');
const hasTouchScreen = matching('(any-pointer: coarse)');
const hasMouse = matching('(any-pointer: fine)');

/** A pen works a map as a finger does, but no media query tells of one. */
export const hasTapped = signal(false);
export const canTouch = computed(() => hasTouchScreen.value || hasTapped.value);
export const isTouchOnly = computed(() => hasTouchScreen.value && !hasMouse.value);

/** Chooses the hint that suits the reader's device. */
export function byDevice<Text>(forMouse: Text, forTouch: Text): Text {
  return isMainlyTouch.value ? forTouch : forMouse;
}
