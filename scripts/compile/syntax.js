/** A node and everything inside it. */
export function descendants(node, all = []) {
  all.push(node);
  node.forEachChild((child) => void descendants(child, all));
  return all;
}

/** Applies pairs of a node and its new text, and gives the text of each changed file by its name. */
export function rewrite(replacements) {
  const texts = new Map();
  // Working backwards keeps the positions of the others right.
  for (const [node, text] of replacements.toSorted(([a], [b]) => b.end - a.end)) {
    const file = node.getSourceFile();
    const old = texts.get(file.fileName) ?? file.text;
    texts.set(file.fileName, old.slice(0, node.getStart()) + text + old.slice(node.end));
  }
  return texts;
}
