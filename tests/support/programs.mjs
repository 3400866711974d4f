import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = join(ROOT, "demos/families/workshop/programs");

/**
 * The path of each of the workshop's programs. A lesson has the answer that its page gives.
 * @returns {string[]}
 */
export function finishedPrograms() {
  const out = join(ROOT, "target/programs", String(process.pid));
  mkdirSync(out, { recursive: true });
  const written = readdirSync(FOLDER).map((name) => {
    const text = readFileSync(join(FOLDER, name), "utf8");
    const answer = () => answerTo(name.replace(".txt", ""));
    writeFileSync(join(out, name), name.startsWith("lesson-") ? text.replace(/# your lines.*# end of your lines/s, answer) : text);
    return join(out, name);
  });
  return [...written, join(ROOT, "tests/fixtures/every-word.txt")];
}

/**
 * @param {string} lesson
 * @returns {string}
 */
export function answerTo(lesson) {
  const page = readFileSync(join(ROOT, "content/pages/workshop.md"), "utf8");
  return new RegExp(`demo ${lesson}\n.*?\`\`\`text\n(.*?)\n\`\`\``, "s").exec(page)?.[1] ?? "";
}

/**
 * How far another program's fields are from the engine's, as a share of the largest value in any.
 * @param {string} csv from `paperwind field`
 * @param {Record<string, number[][]>} fields each by row, from the bottom, and then by column
 * @returns {number}
 */
export function gapFrom(csv, fields) {
  const [names = [], ...rows] = csv.trimEnd().split("\r\n").map((row) => row.split(","));
  const pairs = rows.flatMap((row) => {
    const [x = NaN, y = NaN, ...values] = row.map(Number);
    return values.map((value, index) => ({ value, other: fields[names[index + 2] ?? ""]?.[Math.floor(y)]?.[Math.floor(x)] ?? NaN }));
  });
  const largest = (/** @type {number[]} */ values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return largest(pairs.map(({ value, other }) => value - other)) / largest(pairs.map(({ value }) => value));
}
