import ts from 'typescript';

/** A replacement for each read of a constant such as `NONE` whose value the compiler knows. */
export function inlinedConstants(checker, nodes) {
  return nodes.filter(isConstantRead).flatMap((node) => {
    const type = checker.getTypeAtLocation(node);
    return type.isNumberLiteral() ? [[node, `(${type.value} /* ${node.text} */)`]] : [];
  });
}

function isConstantRead(node) {
  return (
    ts.isIdentifier(node) &&
    /^[A-Z][A-Z\d_]+$/.test(node.text) &&
    node.parent.name !== node &&
    node.parent.propertyName !== node &&
    !ts.isTypeNode(node.parent)
  );
}
