// An ESLint rule: a style sheet uses nothing that one of the oldest browsers lacks, except inside
// @supports or after a declaration that those browsers fall back on.

import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** MDN files a function under the type that it gives, at any depth. The shallowest one counts. */
function functionNamed(name, groups = [types]) {
  if (!groups.length) return null;
  const deeper = groups.flatMap((group) =>
    Object.keys(group)
      .filter((key) => key !== "__compat")
      .map((key) => group[key]),
  );
  return groups.find((group) => group[name])?.[name] ?? functionNamed(name, deeper);
}

function unitNamed(name) {
  return name.startsWith("cq") ? types.length.container_query_length_units : types.length[name];
}

/** Each keyword, function and unit in a value, with MDN's entry for it. */
function partsOf(property, value) {
  const bare = value.replace(/"[^"]*"|'[^']*'|url\([^)]*\)|\/\*.*?\*\/|#\w+|--[\w-]+/gs, "");
  const parts = [...bare.matchAll(/(\d)?([a-z-]+)(\()?/g)].map(([text, digit, name, call]) => {
    if (digit) return [name, unitNamed(name)];
    const keyword = properties[property]?.[name];
    // What a keyword shares with its property is said once, of the property.
    const isNews = lacking(keyword).length > lacking(properties[property]).length;
    return [text, keyword ? isNews && keyword : call && functionNamed(name)];
  });
  if (/\(\s*from\s/.test(bare)) parts.push(["A relative colour", types.color.rgb.relative_syntax]);
  return parts;
}

export default {
  meta: { schema: [{ type: "object", properties: { optional: { type: "array" } } }] },
  create({ sourceCode, options: [{ optional = [] } = {}], report }) {
    const isGuard = (node) =>
      node.name === "supports" && !/^not\b/.test(sourceCode.getText(node.prelude));
    const isExcused = (node) =>
      node.type === "Atrule" && (isGuard(node) || optional.includes(`@${node.name}`));
    const check = (node, what, feature, prefixed) => {
      const browsers = lacking(feature, prefixed);
      if (
        !browsers.length ||
        optional.includes(what) ||
        sourceCode.getAncestors(node).some(isExcused)
      )
        return;
      report({ loc: node.loc, message: `${what} is missing in ${browsers.join(", ")}.` });
    };
    const checkSelector = (node) => check(node, node.name, selectors[node.name]);
    return {
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      "MediaQuery Feature": (node) => check(node, node.name, atRules.media[node.name]),
      "MediaQuery FeatureRange": (node) =>
        check(node, "A range in @media", atRules.media.range_syntax),
      "Rule Rule, Rule Atrule, Rule > Block > Raw": (node) =>
        check(node, "Nesting", selectors.nesting),
      PseudoClassSelector: checkSelector,
      PseudoElementSelector: checkSelector,
      "Nth[selector]": (node) =>
        check(node, ":nth-child(… of …)", selectors["nth-child"].of_syntax),
      "Block > Declaration"(node) {
        const { property } = node;
        if (optional.includes(property) || property.startsWith("-webkit-")) return;
        const siblings = sourceCode.getParent(node).children;
        const written = (name, among) => among.some((other) => other.property === name);
        check(node, property, properties[property], (prefix) =>
          written(prefix + property, siblings),
        );

        // With a custom property, the browser finds the fault too late to fall back.
        const value = sourceCode.getText(node.value);
        const isLate = property.startsWith("--") || value.includes("var(");
        if (!isLate && written(property, siblings.slice(0, siblings.indexOf(node)))) return;
        for (const [what, feature] of partsOf(property, value)) check(node, what, feature);
      },
    };
  },
};
