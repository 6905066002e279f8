/**
 * `<overscan-game>` in React's JSX. In a project without React's types, the two marked lines find nothing, and must
 * stay silent. Only comments of this form reach the declaration file.
 */
/** @ts-ignore */
import type * as React from 'react';
import type { OverscanGame } from './element.ts';
import type { OverscanAttributes, OverscanEvents } from './public-types.ts';

type Listeners = { [Name in keyof OverscanEvents as `on${Name}`]?: (event: OverscanEvents[Name]) => void };

/** Only React 19, which is the first to have `use`, sets a custom element's listeners and properties. */
type SinceReact19 = 'use' extends keyof typeof React ? Listeners & Pick<OverscanGame, 'replayLink'> : unknown;

export type OverscanProps = React.DetailedHTMLProps<React.HTMLAttributes<OverscanGame>, OverscanGame> &
  Partial<OverscanAttributes> &
  SinceReact19 & {
    /** React 18 passes `className` to a custom element under that very name. */
    class?: string;
  };

/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'overscan-game': OverscanProps;
    }
  }
}
