import { FLOOD_CHECKS } from '../../site/lessons/flood/checks.js';
import { gatherEvidence } from '../../site/lessons/flood/evidence.js';
import { testChecks } from './spoiling.js';

const spoilers = {
  layers: [(e) => e.unit.numbers[0]++],
  order: [(e) => e.whole.settled.push(e.whole.settled.shift())],
  parents: [(e) => e.whole.numbers[0]--, (e) => (e.whole.parents[0] = 500)],
  repriced: [(e) => ([e.whole, e.unit] = [e.unit, e.whole])],
  early: [
    (e) => (e.early.numbers = e.unit.numbers),
    (e) => (e.early.settled = [...e.whole.settled, 0]),
  ],
  region: [(e) => e.whole.settled.pop(), (e) => e.whole.settled.push(20)],
  legal: [
    (e) => e.whole.route.splice(5, 1),
    (e) => e.whole.route.pop(),
    (e) => (e.whole.route = []),
  ],
  sum: [(e) => (e.whole.route = e.unit.route)],
  tuned: [(e) => e.tuned[999]++],
  downhill: [
    (e) => e.downhill.pop(),
    (e) => (e.downhill = e.unit.route.toReversed()),
    (e) => (e.whole.numbers[e.downhill[3]] = 99),
  ],
};

testChecks('flood', {
  checks: FLOOD_CHECKS,
  gather: (world) => gatherEvidence(world, 4),
  spoilers,
  costs: [0, 1, 4],
});
