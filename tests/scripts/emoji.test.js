import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = new URL("../../src/kortbord/", import.meta.url);

// Pictographs, which include the suits, then dingbats, flags and keycaps, and escapes for them.
const EMOJI =
  /\p{Extended_Pictographic}|[\u2700-\u27bf]|\p{Regional_Indicator}|\u20e3|\\(u\{|U000)?1f[0-9a-f]{3}|\\ud83|&#x1f[0-9a-f]{3}/iu;

for (const folder of ["web", "pages", "i18n"]) {
  test(`nothing in ${folder} is an emoji, which each device draws in its own way`, () => {
    const files = readdirSync(new URL(folder, SOURCE), { recursive: true }).filter((name) =>
      /\.(js|css|html|svg|json|py)$/.test(name),
    );
    const found = files.flatMap((name) =>
      readFileSync(new URL(`${folder}/${name}`, SOURCE), "utf8")
        .split("\n")
        .filter((line) => EMOJI.test(line))
        .map((line) => `${name}: ${line.trim()}`),
    );
    assert.ok(files.length > 0);
    assert.deepEqual(found, []);
  });
}
