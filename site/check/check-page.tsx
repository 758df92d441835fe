import type { VNode } from 'preact';

export function CheckPage(): VNode {
  return <h1>check</h1>;
}
