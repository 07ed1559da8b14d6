// An ESLint rule that refuses the built-in classes, functions and members which a supported browser lacks.
//
// It asks TypeScript what each name refers to, so it also knows the methods of an element or an array.
// A member that is followed by `?.`, as in `navigator.vibrate?.(200)`, is allowed to be missing.

import { mdn, requireSupport } from "./support.js";

const ownerNamed = (name) => mdn.api[name] ?? mdn.javascript.builtins[name];

/** The names of a type and of all that it extends. For a class itself, such as `Array`, the class's name. */
function typeNames(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => typeNames(checker, part));
  const { symbol, target } = checker.getApparentType(type);
  const bases = (target ?? type).getBaseTypes() ?? [];
  const name = symbol?.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...bases.flatMap((base) => typeNames(checker, base))];
}

const isGuarded = (node) => node.parent.optional && (node.parent.callee ?? node.parent.object) === node;

export default {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));

    function checkMember(node, ownerNames, member) {
      for (const name of ownerNames) {
        const feature = ownerNamed(name)?.[member] ?? ownerNamed(name)?.[`${member}_static`];
        if (feature) return requireSupport(context, node, `${name}.${member}`, feature);
      }
    }

    return {
      "MemberExpression[computed=false]"(node) {
        if (isGuarded(node) || !isBuiltIn(getSymbolAtLocation(node.property))) return;
        const ownerNames = [...typeNames(checker, getTypeAtLocation(node.object)), node.object.name];
        checkMember(node.property, ownerNames, node.property.name);
      },
      "ObjectPattern > Property[computed=false]"(node) {
        const type = getTypeAtLocation(node.parent);
        if (!isBuiltIn(type.getProperty(node.key.name))) return;
        checkMember(node.key, typeNames(checker, type), node.key.name);
      },
      "Program:exit"(node) {
        const globals = context.sourceCode.getScope(node);
        for (const { identifier } of [
          ...globals.through,
          ...globals.variables.flatMap((one) => one.references),
        ]) {
          const { name } = identifier;
          requireSupport(context, identifier, name, ownerNamed(name) ?? mdn.api.Window[name]);
        }
      },
      ImportAttribute(node) {
        requireSupport(
          context,
          node,
          "An import attribute",
          mdn.javascript.statements.import.import_attributes,
        );
      },
    };
  },
};
