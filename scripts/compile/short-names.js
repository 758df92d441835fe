import ts from 'typescript';
import { ownerOf } from './public-types.js';

/** In the order that minifiers use for variables, which compresses best. Points have `x`, `y` and `z`. */
const LETTERS = [...'etnriaoslcudfphmgvbwkjqETNRIAOSLCUDFPHMGVBWKJQ'];
const SHORT_NAMES = ['', ...LETTERS].flatMap((end) => LETTERS.map((letter) => letter + end));

/**
 * A replacement for each of `nodes` that names a member of one of `types`. The long name stays in a
 * comment, for whoever follows a stack trace there.
 */
export function shortNames(checker, nodes, types) {
  const owners = new Set(types);
  const names = namesToShorten(checker, types);
  const isInternal = (member) => member?.declarations?.some((each) => owners.has(ownerOf(each)));
  const uses = nodes.filter(
    (node) => names.has(node.text) && membersAt(checker, node).some(isInternal),
  );
  const shapes = [...types, ...nodes.filter(ts.isObjectLiteralExpression)];
  const shortOf = assignNames(
    uses.map(({ text }) => text),
    shapes.map((shape) => membersOf(checker, shape).map(({ name }) => name)),
  );
  return uses.map((node) => [node, spell(node, shortOf.get(node.text))]);
}

/** Optional members are left alone, since the compiler would not notice one that went missing. */
function namesToShorten(checker, types) {
  const members = types.flatMap((type) => membersOf(checker, type));
  const names = new Set(members.map(({ name }) => name).filter((name) => /^\w+$/.test(name)));
  for (const { name, flags } of members) if (flags & ts.SymbolFlags.Optional) names.delete(name);
  // Some of our types stand in for a Map or a Set.
  for (const name of ['get', 'set', 'has']) names.delete(name);
  return names;
}

function membersOf(checker, shape) {
  const statics = ts.isClassLike(shape) ? checker.getTypeOfSymbol(shape.symbol) : null;
  return [checker.getTypeAtLocation(shape), statics]
    .flatMap((type) => type?.getProperties() ?? [])
    .filter(({ flags }) => !(flags & ts.SymbolFlags.Prototype));
}

/** The members, if any, that a name declares, reads or fills in. */
function membersAt(checker, node) {
  const { parent } = node;
  const lookUp = (type) =>
    (type?.isUnion() ? type.types : [type]).map(
      (each) => each && checker.getApparentType(each).getProperty(node.text),
    );
  if (ts.isStringLiteral(node))
    return ts.isLiteralTypeNode(parent) ? [checker.getSymbolAtLocation(node)] : [];
  if (!ts.isIdentifier(node)) return [];
  if (ts.isObjectBindingPattern(parent.parent) && node === (parent.propertyName ?? parent.name))
    return parent.dotDotDotToken ? [] : lookUp(checker.getTypeAtLocation(parent.parent));
  if (ts.isObjectLiteralExpression(parent.parent) && node === parent.name)
    return lookUp(checker.getContextualType(parent.parent));
  return [checker.getSymbolAtLocation(node)];
}

/** The commonest names choose first. Two may share a short name unless some shape has both. */
function assignNames(uses, shapes) {
  const counts = new Map();
  for (const name of uses) counts.set(name, (counts.get(name) ?? 0) + 1);
  const shortOf = new Map();
  for (const [name] of [...counts].sort(([, a], [, b]) => b - a)) {
    const rivals = shapes.filter((shape) => shape.includes(name)).flat();
    const taken = new Set(rivals.map((rival) => shortOf.get(rival) ?? rival));
    const free = SHORT_NAMES.find((short) => !taken.has(short));
    shortOf.set(name, free);
  }
  return shortOf;
}

function spell(node, short) {
  const { parent, text } = node;
  if (ts.isStringLiteral(node)) return `'${short}'`;
  const isShorthand =
    (ts.isShorthandPropertyAssignment(parent) || ts.isBindingElement(parent)) &&
    parent.name === node;
  return isShorthand ? `${short}: ${text}` : `${short} /* ${text} */`;
}
