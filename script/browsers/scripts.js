// An ESLint rule: a script uses no built-in or web API that one of the oldest browsers lacks.
// It goes by types, so it knows `element.checkVisibility` from a method of our own.

import { fileURLToPath } from "node:url";
import ts from "typescript";
import { data, lacking } from "./support.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const SYNTAX = data.javascript;
const holders = { ...SYNTAX.builtins.Intl, ...SYNTAX.builtins, ...data.api };
let project;

function programWith(file) {
  project ??= ts.createProgram(fileNames, options);
  return project.getSourceFile(file) ? project : ts.createProgram([file], options);
}

/** The names of a type and of all that it extends. MDN lists a member under one of them. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.getSymbol()?.name, ...bases.flatMap(lineage)];
}

/** MDN's entry for a name in a script, if the browser is what provides it. */
function featureOf(name, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const isPicked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  const owner = isMember ? parent.expression : isPicked ? parent.parent : null;
  const type =
    owner && checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  const symbol = type ? type.getProperty(text) : checker.getSymbolAtLocation(name);
  const declared = symbol?.declarations?.[0];
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return null;

  const named = owner && holders[owner.getText().split(".").pop()];
  if (named) return named[`${text}_static`] ?? named[text];
  const owners = type ? lineage(type) : ["Window"];
  const members = owners.map((each) => holders[each]?.[text]);
  return members.find(Boolean) ?? (owners.includes("Window") ? holders[text] : null);
}

export default {
  meta: { schema: [] },
  create(context) {
    const check = (feature, what, place) => {
      const browsers = lacking(feature);
      if (browsers.length)
        context.report({ ...place, message: `${what} is missing in ${browsers.join(", ")}.` });
    };
    const checkPattern = (pattern, node) => {
      if (/\(\?<[=!]/.test(pattern))
        check(SYNTAX.regular_expressions.lookbehind_assertion, "Lookbehind", { node });
    };
    return {
      // The parser refuses what is newer than ES2022. These two are older, but came late to Safari.
      StaticBlock: (node) =>
        check(SYNTAX.classes.static.initialization_blocks, "A static block", { node }),
      "Literal[regex]": (node) => checkPattern(node.regex.pattern, node),
      "[callee.name=RegExp]": (node) => checkPattern(context.sourceCode.getText(node), node),
      Program() {
        const program = programWith(context.filename);
        const visit = (node) => {
          if (ts.isIdentifier(node)) {
            const loc = context.sourceCode.getLocFromIndex(node.getStart());
            check(featureOf(node, program), node.text, { loc });
          }
          ts.forEachChild(node, visit);
        };
        program.getTypeChecker(); // This gives the nodes their parents.
        visit(program.getSourceFile(context.filename));
      },
    };
  },
};
