// The project away from this checkout: its archive, a clone, the installed command line, the packaged crates, and other programs' views of its CSVs.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test as base } from "@playwright/test";

import { cli, cliBytes, nativeHash } from "../browser/fixtures.mjs";
import { finishedPrograms, gapFrom } from "../support/programs.mjs";
import { DIST, serveSite } from "../support/server.mjs";

const ROOT = resolve(DIST, "..");
const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });

const test = base.extend({
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "paperwind-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

async function expectWorkingSite(page, root) {
  const site = await serveSite({ root });
  await page.goto(`${site.url}demo/fan/?until=60`);
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-hash", nativeHash("fan", "until=60"));
  site.close();
}

test("the archive, unpacked elsewhere, serves the site", async ({ page, folder }) => {
  run(`tar -xzf "${ROOT}/target/paperwind-site.tar.gz"`, folder);
  await expectWorkingSite(page, join(folder, "paperwind"));
});

test("cargo install --git gives a command line that works anywhere", ({ folder }) => {
  run(`cargo install --git "${pathToFileURL(ROOT)}" --locked --root . paperwind`, folder);
  expect(run("bin/paperwind run cavity", folder)).toBe(cli("run", "cavity"));
});

const GAME = `
workspace.members = ["paperwind-*"]

[package]
name = "game"
edition = "2024"

[[bin]]
name = "game"
path = "main.rs"

[dependencies]
mint = "0.5"
serde_json = "1"
paperwind-core = { version = "*", features = ["mint", "serde"] }
paperwind-things = "*"
paperwind-writers = "*"

[patch.crates-io]
`;

const CONVERSIONS = `
let place = paperwind_core::Vec2::from(mint::Point2::from([1.0, 2.0]));
let back: ([f32; 2], mint::Vector2<f32>) = (place.into(), place.into());
assert_eq!(back, ([1.0, 2.0], [1.0, 2.0].into()));
print!("{}", serde_json::to_string(&(place, Page::STANDARD)).unwrap());
`;

test("the README's program runs against the packaged crates, as do their examples", ({ folder }) => {
  const crates = { "paperwind-core": "gust", "paperwind-writers": "fan", "paperwind-things": "candle" };
  const names = Object.keys(crates);
  run(`cargo package --allow-dirty --locked --target-dir "${folder}/target" -p ${names.join(" -p ")}`, ROOT);
  for (const name of names) {
    run(`mkdir ${name} && tar -xzf target/package/${name}-*.crate -C ${name} --strip-components 1`, folder);
    expect(readdirSync(join(folder, name))).toEqual(expect.arrayContaining(["LICENSE-APACHE", "LICENSE-MIT", "README.md"]));
  }
  const example = readFileSync(join(ROOT, "README.md"), "utf8").split("```rust\n")[1].split("```")[0];
  writeFileSync(join(folder, "main.rs"), `fn main() {\n${example}${CONVERSIONS}}`);
  writeFileSync(join(folder, "Cargo.toml"), GAME + names.map((name) => `${name}.path = "${name}"\n`).join(""));
  expect(JSON.parse(run("cargo run --quiet", folder))).toEqual([{ x: 1, y: 2 }, { width: 512, height: 384 }]);
  for (const name of names) expect(run(`cargo run --quiet -p ${name} --example ${crates[name]}`, folder)).toContain("a second");
});

test("a clone builds the site, and a changed constant changes its prose, chart, table and CSV together", async ({ page, folder }) => {
  // It borrows the tools and the compiled dependencies, to save ten minutes. Its own crates are built afresh.
  run(`git clone "${pathToFileURL(ROOT)}" . && ln -s "${ROOT}/.tools" .tools`, folder);
  run(`mkdir target && cp -Rp "${ROOT}"/target/debug "${ROOT}"/target/release "${ROOT}"/target/wasm32-* target && ./dev build`, folder);
  await expectWorkingSite(page, join(folder, "dist"));

  const gust = () => {
    const [html, csv] = ["air/wind/index.html", "data/gust.csv"].map((file) => readFileSync(join(folder, "dist", file), "utf8"));
    const peak = csv.match(/^0\.25,(.*)\r/m)[1];
    expect(html).toContain(`<data value="${peak}"`);
    expect(html).toContain(`>${Number(peak).toFixed(4)}</td>`);
    return [peak, html.split('id="chart-gust"')[1].split("</svg>")[0]];
  };
  const [before, source] = [gust(), join(folder, "demos/writers/src/jet.rs")];
  writeFileSync(source, readFileSync(source, "utf8").replace("1.0 - x, 0.6)", "1.0 - x, 0.62)"));
  run("./dev build", folder);
  gust().forEach((part, index) => expect(part).not.toBe(before[index]));
});

test("pandas reads every CSV with no options, and finds its numbers", ({ folder }) => {
  run("python3 -m venv . && bin/pip install --quiet pandas", folder);
  writeFileSync(join(folder, "run.csv"), cli("run", "co2", "until=9"));
  const files = readdirSync(join(DIST, "data")).filter((file) => file.endsWith(".csv"));
  const script = "import sys, pandas; [print(*pandas.read_csv(file).select_dtypes(exclude='number')) for file in sys.argv[1:]]";
  const words = run(`bin/python -c "${script}" run.csv ${files.map((file) => `"${DIST}/data/${file}"`).join(" ")}`, folder);
  expect(new Set(words.split(/\s+/).filter(Boolean))).toEqual(new Set(["hash", "field", "line", "method", "outcome", "scheme", "shape", "solver", "source", "what"]));
});

const READ_FIELDS = `
import sys, numpy, vtk
from vtk.util.numpy_support import vtk_to_numpy
records = numpy.load("field.npy")
table = numpy.genfromtxt("field.csv", delimiter=",", names=True, dtype="f4")
reader = vtk.vtkDataSetReader()
reader.SetFileName("field.vtk")
reader.Update()
data, names = reader.GetOutput(), records.dtype.names
assert names == table.dtype.names and all((records[name].ravel() == table[name]).all() for name in names)
assert all((vtk_to_numpy(data.GetPointData().GetArray(name)) == table[name]).all() for name in names[2:])
assert data.GetPoint(len(table) - 2)[:2] == tuple(table[-2])[:2]
assert (vtk_to_numpy(data.GetPointData().GetVectors())[:, 1] == table[names[3]]).all()
if "dy_m" in names:
    through = ((1.204 * records["u_m_per_s"].astype("f8") ** 2 + records["pressure_Pa"]) * records["dy_m"]).sum(axis=0)
    print(through[1] - through[-4])
`;

test("NumPy and VTK open each kind of field, and a wing's drag is the momentum that its field loses", ({ folder }) => {
  run("python3 -m venv . && bin/pip install --quiet numpy vtk", folder);
  writeFileSync(join(folder, "read.py"), READ_FIELDS);
  const read = (id, query) => {
    for (const format of ["csv", "vtk", "npy"]) writeFileSync(join(folder, `field.${format}`), cliBytes("field", id, query, "--format", format));
    return run("bin/python read.py", folder);
  };
  for (const id of ["fan", "tank", "basin", "cylinder", "compare-grid"]) expect(read(id, "until=30")).toBe("");
  const [names, ...rows] = cli("run", "tunnel", "angle=5").trimEnd().split("\r\n").map((row) => row.split(","));
  expect(Number(read("tunnel", "angle=5")) / Number(rows.at(-1)[names.indexOf("drag-force")])).toBeCloseTo(1, 1);
});

const PRINT_FIELDS = `
import json, solver
solver.Start()
for _ in range(6): solver.Tick()
fields = {name: field for name, field in vars(solver).items() if isinstance(field, solver.Field)}
print(json.dumps({name: solver.Everywhere(field.now).tolist() for name, field in fields.items()}))
`;

test("each program's NumPy agrees with the engine", ({ folder }) => {
  run("python3 -m venv . && bin/pip install --quiet numpy", folder);
  writeFileSync(join(folder, "fields.py"), PRINT_FIELDS);
  for (const path of finishedPrograms()) {
    writeFileSync(join(folder, "solver.py"), cli("export", "--program", path, "--to", "python"));
    const fields = JSON.parse(run("bin/python -B fields.py", folder));
    const gapAt = (tick) => gapFrom(cli("field", "workshop", `until=${tick}`, "--program", path), fields);
    expect([gapAt(6) < 1e-4, gapAt(0) > 1e-3], path).toEqual([true, true]);
    expect(run("bin/python -B solver.py 2", folder)).not.toContain("nan");
  }
});
