// The slips that the author of a demo can make, each made in a copy of the source, and what stops it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { expect, test } from "@playwright/test";

const ROOT = resolve(import.meta.dirname, "../..");
const FAN = "demos/families/air/src/fan.rs";

const CHECK = ["check", "--package", "paperwind-air"];
const RELEASED = ["test", "--package", "paperwind-scenes", "--test", "scenes", "released::each_released_run"];

let copy;
test.describe.configure({ mode: "serial" });
test.beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), "paperwind-"));
  for (const part of ["Cargo.toml", "Cargo.lock", "README.md", "content", "demos", "site", "tests"]) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  }
});
test.afterAll(() => rmSync(copy, { recursive: true }));

/** What cargo says with each `[from, to]` replaced in `file`, or with no such file if there are no edits. */
function cargoWith(file, edits, command) {
  const path = join(copy, file);
  const original = readFileSync(path, "utf8");
  edits.forEach(([from]) => expect(original).toMatch(from));
  if (edits.length === 0) rmSync(path);
  else writeFileSync(path, edits.reduce((text, [from, to]) => text.replace(from, to), original));
  const { status, stdout, stderr } = spawnSync("cargo", command, { cwd: copy, encoding: "utf8", env: { ...process.env, CARGO_TARGET_DIR: "target" } });
  writeFileSync(path, original);
  return { passes: status === 0, said: stdout + stderr };
}

const FAULTS = [
  ["no file", FAN, [], CHECK, "file not found for module `fan`"],
  ["no picture", FAN, [[/impl Picture[^]*/, ""]], CHECK, "Picture` is not satisfied"],
  ["no readouts", FAN, [[/const READOUTS[^]*?\];/, ""]], CHECK, "missing `READOUTS`"],
  ["a mistyped parameter", FAN, [["params.scale", "params.scael"]], CHECK, "no field `scael`"],
  ["a mistyped change", FAN, [["Name::x", "Name::across"]], CHECK, "`across`"],
  ["a parameter of the wrong type", FAN, [["x: f32", "x: bool"]], CHECK, "mismatched types"],
  ["a mistyped default", FAN, [['CHOICES, "fan"', 'CHOICES, "fna"']], CHECK, "no row has that name"],
  ["a released option renamed", FAN, [['"dryer"', '"drier"']], RELEASED, "test result: FAILED"],
  ["a released button given a new id", FAN, [['"blow-again"', '"once-more"']], RELEASED, "which fan does not have"],
];

for (const [name, file, edits, command, message] of FAULTS) {
  test(`${name} is stopped`, () => {
    const { passes, said } = cargoWith(file, edits, command);
    expect([passes, said]).toEqual([false, expect.stringContaining(message)]);
  });
}

test("reordering a choice and the buttons, and rewording both, breaks no link", () => {
  const edits = [
    [/(Fan = .*\n)(.*\n)/, "$2$1"],
    [/(\("blow-again".*\n)(.*\n)/, "$2$1"],
    ['"Blow again"', '"Once more"'],
    ['"Dryer"', '"Hair dryer"'],
  ];
  const { passes, said } = cargoWith(FAN, edits, RELEASED);
  expect([passes, said]).toEqual([true, expect.stringContaining("1 passed")]);
});
