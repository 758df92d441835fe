import { MAZE_CHECKS } from '../../site/lessons/maze/checks.js';
import { gatherEvidence } from '../../site/lessons/maze/evidence.js';
import { testChecks } from './spoiling.js';

const spoilers = {
  explorer: [
    (e) => e.explorer.route.splice(3, 1),
    (e) => e.explorer.route.splice(2, 0, 11, 12),
    (e) => (e.explorer.route = []),
  ],
  generations: [(e) => e.everywhere.numbers[22]++],
  queue: [
    (e) => e.slots.push(e.slots[3]),
    (e) => (e.slots[5].pre = 0),
    (e) => (e.slots[1].pre = 3),
    (e) => (e.slots[0].pre = 0),
  ],
  shortest: [(e) => (e.clones.route = e.explorer.route), (e) => (e.clones.route[4] = 0)],
  empty: [(e) => (e.clones.route = []), (e) => (e.explorer.route = [])],
  ties: [
    (e) => e.ties.count++,
    (e) => e.ties.union.pop(),
    (e) => e.ties.listed.push(e.ties.listed[0]),
  ],
};

testChecks('maze', { checks: MAZE_CHECKS, gather: gatherEvidence, spoilers, costs: [0, 1, 1] });
