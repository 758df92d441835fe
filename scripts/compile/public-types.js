import ts from 'typescript';

/** The classes and interfaces that a user can reach from the exports of the files `entries`. */
export function publicTypes(checker, entries) {
  const found = new Set();
  const seen = new Set();
  const isOurs = (declaration) => !declaration.getSourceFile().isDeclarationFile;
  const isShown = (declaration) =>
    isOurs(declaration) &&
    !(declaration.name && ts.isPrivateIdentifier(declaration.name)) &&
    !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private) &&
    !ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');

  function visit(type) {
    if (seen.has(type)) return;
    seen.add(type);
    type.symbol?.declarations?.forEach((declaration) => found.add(declaration));
    if (type.isUnionOrIntersection()) type.types.forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(visit);
    for (const { type: item } of checker.getIndexInfosOfType(type)) visit(item);
    for (const member of type.getProperties()) {
      const shown = member.declarations?.filter(isShown) ?? [];
      for (const declaration of shown) found.add(ownerOf(declaration));
      if (shown.length > 0) visit(checker.getTypeOfSymbol(member));
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (signature.declaration && !isShown(signature.declaration)) continue;
      for (const parameter of signature.parameters) visit(checker.getTypeOfSymbol(parameter));
      visit(signature.getReturnType());
    }
  }

  for (const entry of entries) {
    const module = checker.getSymbolAtLocation(entry);
    for (const exported of checker.getExportsOfModule(module)) {
      visit(checker.getTypeOfSymbol(exported));
      visit(checker.getDeclaredTypeOfSymbol(exported));
    }
  }
  return found;
}

/** The class, interface or literal that declares a member. */
export function ownerOf(member) {
  return ts.isParameterPropertyDeclaration(member, member.parent)
    ? member.parent.parent
    : member.parent;
}
