import type { Switch } from '../../system/index.ts';

export const SWITCHES: readonly Switch[] = [
  { form: '/T', help: 'Text mode, where CGA starts' },
  { form: '/G', help: 'Graphics mode, where EGA and VGA start' },
  { form: '/S', help: 'Silent: start with the beep off' },
  { form: '/M', help: 'Crosshatches in place of colours, in graphics' },
  { form: '/C n', help: "Cut the Top Ten to each person's best n" },
];

export const USAGE = [
  `Usage: COLUMNS ${SWITCHES.map(({ form }) => `[${form}]`).join(' ')}`,
  '',
  ...SWITCHES.map(({ form, help }) => `  ${form.padEnd(6)}${help}`),
].join('\n');
