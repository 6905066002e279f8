import axe from 'axe-core';
import { paint } from './profiles.ts';

/** What axe finds wrong in a page, or in the part that `within` selects, as one line for each element. */
export async function violationsIn(page, within: axe.ElementContext = 'html') {
  // Axe would pass over the contrast of a page that is not painted.
  await paint(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (part) => {
    const { violations } = await window.axe.run(part, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, within);
}
