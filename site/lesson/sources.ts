// The library's own files, as text, for the code panels.
import downhill from '../../src/kernels/downhill.ts?raw';
import depthFirst from '../../src/search/depth-first.ts?raw';
import frontiers from '../../src/search/frontiers.ts?raw';
import tree from '../../src/search/search-tree.ts?raw';
import rule from '../../src/search/rule.ts?raw';
import ties from '../../src/search/ties.ts?raw';

export const SOURCES = {
  depthFirst: { path: 'src/search/depth-first.ts', text: depthFirst },
  downhill: { path: 'src/kernels/downhill.ts', text: downhill },
  frontiers: { path: 'src/search/frontiers.ts', text: frontiers },
  tree: { path: 'src/search/search-tree.ts', text: tree },
  rule: { path: 'src/search/rule.ts', text: rule },
  ties: { path: 'src/search/ties.ts', text: ties },
};
