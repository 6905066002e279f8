import type { Binding } from '../../system/keys.ts';

/** The bindings under each heading, in their order. */
export function grouped(bindings: readonly Binding[]): [heading: string, bindings: Binding[]][] {
  const headings = new Set(bindings.map(({ group = '' }) => group));
  return Array.from(headings, (heading) => [heading, bindings.filter(({ group = '' }) => group === heading)]);
}
