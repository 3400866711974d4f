import { chromium, expect, test } from "@playwright/test";
import lighthouse from "lighthouse";

import { launchOptions } from "../support/launch.mjs";
import { listen, serveSite } from "../support/server.mjs";

for (const route of ["", "checks/", "embed/fan/"]) {
  test(`/${route} scores at least 95 in each of Lighthouse's mobile categories, and does not shift`, async () => {
    const [site, free] = [await serveSite({ compresses: true }), await listen(() => {})];
    const port = Number(new URL(free.origin).port);
    free.close();
    const browser = await chromium.launch({ ...launchOptions, args: [`--remote-debugging-port=${port}`] });
    const { lhr } = await lighthouse(site.url + route, { port }).finally(() => (site.close(), browser.close()));
    const scores = Object.fromEntries(Object.values(lhr.categories).map(({ id, score }) => [id, Math.round(100 * score)]));
    const faults = Object.values(lhr.audits).filter(({ score, scoreDisplayMode }) => score !== null && score < 0.9 && scoreDisplayMode !== "metricSavings");
    const shift = lhr.audits["cumulative-layout-shift"].numericValue;
    console.log(`/${route}`, scores, `layout shift ${shift}`, faults.map(({ id, displayValue }) => `${id} ${displayValue ?? ""}`));
    expect(Math.min(...Object.values(scores))).toBeGreaterThanOrEqual(95);
    expect(shift).toBeLessThan(0.02);
  });
}
