import type { VNode } from 'preact';

export function LabPage(): VNode {
  return <h1>lab</h1>;
}
