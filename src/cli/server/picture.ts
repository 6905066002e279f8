import { ADAPTERS, DISPLAY_MODES } from '../../../display-modes/index.ts';
import { MONITOR_CHOICES } from '../../browser/display/monitors.ts';
import { PICTURE_OPTIONS, type ServerOptions } from './options.ts';

const CHOICES: Readonly<Record<(typeof PICTURE_OPTIONS)[number], readonly string[]>> = {
  adapter: ADAPTERS,
  mode: DISPLAY_MODES.map(({ id }) => id),
  monitor: MONITOR_CHOICES,
};

/** The element's attributes for the picture options. Throws if an option has an unknown value. */
export function pictureAttributes(options: ServerOptions): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of PICTURE_OPTIONS) {
    const value = options[name]?.toLowerCase();
    if (value === undefined) continue;
    if (!CHOICES[name].includes(value)) throw new Error(`--${name} ${value}: use one of ${CHOICES[name].join(', ')}`);
    attributes[name] = value;
  }
  return attributes;
}
