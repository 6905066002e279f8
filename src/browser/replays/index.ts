import type { Feature } from '../feature.ts';

export function start(): Feature {
  return {};
}
