import { expect, test } from 'vitest';
import { arrange } from '../../src/pages/site/side-by-side/arrangement.ts';
import {
  EVERY_MODE,
  FIRST_FOUR,
  nextScreen,
  readScreens,
  writeScreens,
} from '../../src/pages/site/side-by-side/screens.ts';

test('the address lists screens, and what is no screen or one too many is refused', () => {
  expect(writeScreens(readScreens('ega.amber,vga').screens)).toBe('ega.amber vga');
  expect(readScreens('vga.tv xga ega.flat.flat')).toEqual({
    screens: FIRST_FOUR,
    refused: ['vga.tv', 'xga', 'ega.flat.flat'],
  });
  expect(readScreens(`${writeScreens(EVERY_MODE)} vga`)).toEqual({ screens: EVERY_MODE, refused: ['vga'] });
});

test('adding screens one by one comes to every mode', () => {
  const screens = [...FIRST_FOUR];
  while (screens.length < 18) screens.push(nextScreen(screens));
  expect(new Set(screens.map(({ mode }) => mode)).size).toBe(18);
});

test('the screens fill a laptop, and scroll on a phone', () => {
  expect(arrange(4, 1368, 670)).toMatchObject({ columns: 2, isBeside: true });
  expect(arrange(18, 1368, 670)).toMatchObject({ columns: 6, isBeside: false });
  expect(arrange(18, 380, 380)).toEqual({ columns: 2, isBeside: false, screenWidth: 183 });
});
