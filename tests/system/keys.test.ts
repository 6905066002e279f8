import { expect, test } from 'vitest';
import { commandFor, isAnyKey, readKey } from '../../src/system/keys.ts';

test.each([
  ['QWERTY', { key: 'j', code: 'KeyJ' }, 'J'],
  ['Caps Lock', { key: 'J', code: 'KeyJ' }, 'J'],
  ['AZERTY, by what is printed', { key: 'q', code: 'KeyA' }, 'Q'],
  ['Dvorak, off the letter block', { key: 's', code: 'Semicolon' }, 'S'],
  ['Dvorak punctuation on the letter block', { key: "'", code: 'KeyQ' }, "'"],
  ['Russian, by position', { key: 'о', code: 'KeyJ' }, 'J'],
  ['a Hindi vowel sign, by position', { key: 'ि', code: 'KeyF' }, 'F'],
  ['an Alt chord on a Mac, by position', { key: 'π', code: 'KeyP', altKey: true }, 'P'],
  ['an Alt chord on Dvorak, by what is printed', { key: 'j', code: 'KeyC', altKey: true }, 'J'],
  ['an Alt chord on AZERTY', { key: 'a', code: 'KeyQ', altKey: true }, 'A'],
  ['Alt with Dvorak punctuation', { key: "'", code: 'KeyQ', altKey: true }, "'"],
  ['an Option chord on a Dvorak Mac', { key: '∆', code: 'KeyC', keyCode: 74, altKey: true }, 'J'],
  ['Option with punctuation on a Dvorak Mac', { key: 'æ', code: 'KeyQ', keyCode: 222, altKey: true }, 'æ'],
  ['a dead Option chord, by position', { key: 'Dead', code: 'KeyN', keyCode: 229, altKey: true }, 'N'],
  ['an Alt chord in Russian', { key: 'к', code: 'KeyR', keyCode: 82, altKey: true }, 'R'],
  ['Russian [', { key: 'х', code: 'BracketLeft' }, '['],
  ['Russian ]', { key: 'ъ', code: 'BracketRight' }, ']'],
  ['Russian comma', { key: 'б', code: 'Comma' }, ','],
  ['Russian full stop', { key: 'ю', code: 'Period' }, '.'],
  ['a German letter where [ would be', { key: 'ü', code: 'BracketLeft' }, 'ü'],
  ['the keypad with NumLock', { key: '4', code: 'Numpad4' }, 'Pad4'],
  ['the keypad without', { key: 'Clear', code: 'Numpad5' }, 'Pad5'],
  ['the AZERTY digit row', { key: "'", code: 'Digit4' }, '4'],
  ['keypad plus', { key: '+', code: 'NumpadAdd' }, '+'],
  ['the space bar', { key: ' ', code: 'Space' }, 'Space'],
])('%s', (_, raw, name) => {
  expect(readKey(raw).name).toBe(name);
});

test('AltGr types, and other chords do not', () => {
  const raw = { key: 'ł', code: 'KeyL', ctrlKey: true, altKey: true };
  expect(readKey(raw, true)).toMatchObject({ text: 'ł', ctrl: false, alt: false });
  expect(readKey(raw).text).toBe('');
});

test.each([
  ['German', { key: '[', code: 'Digit5' }],
  ['French', { key: '[', code: 'Digit5', shiftKey: true }],
  ['Italian', { key: '[', code: 'BracketLeft' }],
])('Option types a bracket on a %s Mac', (_, raw) => {
  expect(readKey({ ...raw, altKey: true })).toMatchObject({ name: '[', text: '[', alt: false });
});

test('Option is still Alt in a browser that also reports it as AltGr', () => {
  expect(readKey({ key: '®', code: 'KeyR', altKey: true }, true)).toMatchObject({ name: 'R', alt: true, text: '' });
});

test('what a key types counts before where it lies, and chords are not commands', () => {
  const bindings = [
    { command: 'one', keys: ['1'] },
    { command: 'plus', keys: ['+', 'R'] },
  ];
  expect(commandFor(bindings, readKey({ key: '+', code: 'Digit1' }))).toBe('plus');
  expect(commandFor(bindings, readKey({ key: 'r', code: 'KeyR', metaKey: true }))).toBeUndefined();
});

test('"any key" leaves out the keys that work the browser', () => {
  const counts = (key) => isAnyKey(readKey({ key, code: key }));
  expect(['x', 'Enter', 'Escape', 'ArrowUp', 'Home'].filter(counts)).toHaveLength(5);
  expect(['Tab', 'F5', 'F11', 'Shift', 'Alt', 'CapsLock', 'AudioVolumeUp'].filter(counts)).toEqual([]);
});
