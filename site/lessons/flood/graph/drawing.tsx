import type { VNode } from 'preact';
import { say } from '../../../app/language.js';
import { showNumber } from '../../../app/wording.js';
import type { GraphVariables } from './program.js';
import { EDGES, NODES } from './shape.js';

const RADIUS = 16;
const MIDDLE_Y = NODES[0].y;

/** The graph, with each node's distance beside it and the edge from its predecessor drawn thick. */
export function GraphDrawing({ variables }: { variables: GraphVariables }): VNode {
  const { WEIGHT, dist, path, inS, u, v } = variables;
  const edges = EDGES.map(({ from, to }) => `${from}→${to}: ${WEIGHT[from][to]}`).join(', ');
  return (
    <svg
      class="graph"
      viewBox="0 0 380 210"
      role="img"
      aria-label={say(`A directed graph. Weights: ${edges}`, `有向图，各边的权值为 ${edges}`)}
    >
      {EDGES.map(({ from, to }, edge) => (
        <Edge
          key={edge}
          from={from}
          to={to}
          weight={WEIGHT[from][to]}
          kind={from === u && to === v ? 'relaxing' : path[to] === from ? 'chosen' : 'unused'}
        />
      ))}
      {NODES.map(({ x, y }, node) => (
        <g key={node} class={inS[node] ? 'closed' : dist[node] < Infinity ? 'open' : 'unreached'}>
          {node === u && <circle class="current" cx={x} cy={y} r={RADIUS + 4} />}
          <circle cx={x} cy={y} r={RADIUS} />
          <text x={x} y={y}>
            {node}
          </text>
          <text class="distance" x={x} y={y + (y > MIDDLE_Y ? 31 : -30)}>
            {showNumber(dist[node])}
          </text>
        </g>
      ))}
    </svg>
  );
}

interface EdgeProps {
  from: number;
  to: number;
  weight: number;
  kind: 'relaxing' | 'chosen' | 'unused';
}

function Edge({ from, to, weight, kind }: EdgeProps): VNode {
  const [a, b] = [NODES[from], NODES[to]];
  const tip = Math.hypot(b.x - a.x, b.y - a.y) - RADIUS - 2;
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return (
    <g class={`edge ${kind}`}>
      <g transform={`translate(${a.x} ${a.y}) rotate(${degrees})`}>
        <line x1={RADIUS} x2={tip - 8} />
        <path d={`M${tip} 0l-11 -5v10z`} />
      </g>
      <rect x={middle.x - 10} y={middle.y - 9} width={20} height={18} rx={4} />
      <text {...middle}>{weight}</text>
    </g>
  );
}
