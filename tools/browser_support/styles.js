// An ESLint rule that refuses CSS which a supported browser lacks.

import { mdn, requireSupport } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
/** MDN files each CSS function under the type of value that it makes. */
const FUNCTION_GROUPS = [
  types,
  types.color,
  types.image,
  types.gradient,
  types["basic-shape"],
  types["easing-function"],
];
/** MDN lists these units in groups, not by name. */
const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

const functionNamed = (name) => FUNCTION_GROUPS.find((group) => name in group)?.[name];

export default {
  meta: { schema: [{ type: "object", properties: { optional: { type: "array" } } }] },
  create(context) {
    const { optional = [] } = context.options[0] ?? {};
    const check = (node, name, ...rest) => {
      const isForOneEngine = /^:*-(webkit|moz)-/.test(name);
      if (!isForOneEngine && !optional.includes(name)) requireSupport(context, node, name, ...rest);
    };
    const ancestor = (node, type) =>
      context.sourceCode.getAncestors(node).findLast((one) => one.type === type);

    return {
      Declaration(node) {
        const siblings = context.sourceCode.getParent(node).children ?? [];
        const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
          siblings.some((other) => other.property === prefix + node.property),
        );
        check(node, node.property, properties[node.property], prefixes);
      },
      "Declaration > Value > Identifier"(node) {
        const { property } = ancestor(node, "Declaration");
        if (optional.includes(property)) return;
        check(node, `${property}: ${node.name}`, properties[property]?.[node.name]);
      },
      Function(node) {
        const feature = functionNamed(node.name);
        check(node, `${node.name}()`, feature);
        if (node.children[0]?.name === "from") check(node, "A relative colour", feature?.relative_syntax);
      },
      // The parser leaves a variable's value, and the fallback in var(), as plain text.
      Raw(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g))
          check(node, `${name}()`, functionNamed(name));
      },
      Dimension(node) {
        const group = Object.keys(UNIT_GROUPS).find((name) => UNIT_GROUPS[name].test(node.unit));
        check(node, `The unit ${node.unit}`, types.length[group ?? node.unit]);
      },
      PseudoClassSelector: (node) => check(node, `:${node.name}`, selectors[node.name]),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, selectors[node.name]),
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      "Rule :matches(Rule, Atrule)": (node) => check(node, "Nesting", selectors.nesting),
      "MediaQuery Feature"(node) {
        check(node, `The media feature ${node.name}`, atRules.media[node.name]);
      },
      "MediaQuery FeatureRange": (node) => check(node, "A range in @media", atRules.media.range_syntax),
    };
  },
};
