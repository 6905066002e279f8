import { describe, expect, test } from 'vitest';
import { readStory } from '../../src/games/tworld/index.ts';
import { DISPLAY_MODES } from '../../display-modes/index.ts';
import { field, latin1, utf8 } from './support/files.ts';
import { lacksPacks, packFile } from './support/outside.ts';
import { play } from './support/player.ts';

const page = (text) => `<page><![CDATA[${text}]]></page>`;
const CCX = `<levelset format="html" author="All of us" ms="yes">
  <level number="1" author="Zo&amp;euml;">
    <prologue>${page('<p>First\n words</p><script>alert(1)</script>')}${page('Second &lt;b&gt;')}</prologue>
    <epilogue>${page('Well done')}</epilogue>
  </level>
  <level number="2" ms="no"/>
</levelset>`;

describe('readStory', () => {
  test('gives authors, marks and pages as text', () => {
    const { levels, usual } = readStory(utf8(CCX));
    expect(levels.get(1)).toMatchObject({
      author: 'Zoë',
      ms: true,
      lynx: undefined,
      prologue: ['First words', 'Second <b>'],
      epilogue: ['Well done'],
    });
    expect([levels.get(2).author, levels.get(2).ms, usual.author]).toEqual(['All of us', false, 'All of us']);
  });

  test('a repeated number keeps the pages that it does not replace, and a plain page keeps its markup', () => {
    const text = `<levelset><level number="1" author="A"><prologue>${page('<i>\nb')}</prologue></level><g><level number="1"/><level number="x"/></g></levelset>`;
    expect([...readStory(utf8(text)).levels]).toMatchObject([[1, { author: '', prologue: ['<i>\nb'] }]]);
  });

  test.each([
    utf8('\ufeff<levelset author="é"/>\r\n'),
    Uint8Array.from(latin1('<?xml version="1.0" encoding="ISO-8859-1"?><levelset author="é"/>')),
    new Uint8Array(Buffer.from('\ufeff<levelset author="é"/>', 'utf16le')),
  ])('reads the encoding that a file declares: %#', (bytes) => expect(readStory(bytes).usual.author).toBe('é'));

  test.each([
    ['<levelset><level></levelset>', 'not a story file: Missing end tag'],
    ['<html/>', 'not a story file: its root is not <levelset>'],
    ['<!DOCTYPE a [<!ENTITY b "c">]><levelset author="&b;"/>', 'not a story file: Named entity'],
    ['<a>'.repeat(100_000), 'not a story file: it is nested too deeply'],
    [' '.repeat(2 ** 20 + 1), 'larger than the 1 MB limit'],
  ])('refuses by name: %#', (text, cause) => expect(() => readStory(utf8(text), 'a.ccx')).toThrow(`a.ccx: ${cause}`));

  test.skipIf(lacksPacks).each([
    ['CCLP1', 32, 68, 'Daniel Bouwmeester', 52, 'Rock Généreux'],
    ['CCLP2', 1, 1, 'David Stanley', 33, 'Christian Ståhl'],
    ['CCLP3', 23, 36, 'John Lewis', 2, '"Firefly"'],
    ['CCLXP2', 7, 7, 'David Stanley', 1, 'Drew Thomas'],
  ])('reads %s', (name, prologues, pages, last, number, author) => {
    const { levels } = readStory(packFile(`data/${name}.ccx`));
    const counts = [...levels.values()].map(({ prologue }) => prologue.length).filter(Boolean);
    expect([counts.length, counts.reduce((sum, count) => sum + count)]).toEqual([prologues, pages]);
    expect([levels.get(149).author, levels.get(number).author]).toEqual([last, author]);
    expect([...levels.values()].flatMap(({ prologue }) => prologue).join()).not.toMatch(/<\/?\w+>|&\w+;/);
  });
});

describe('in the game', () => {
  const files = { 'data/test.CCX': CCX };

  test('pages show once, and again when asked for', async () => {
    const game = await play(undefined, { files });
    expect(game.words()).toMatch(/1 of 2 First words/);
    game.press('n');
    expect(game.words()).toContain('Second <b>');
    game.press('Enter');
    expect(game.words()).toContain('by Zoë');
    game.walk();
    game.press('Enter');
    expect(game.words()).toContain('Well done');
    game.press('Escape');
    expect([game.scene().level, game.words()]).toEqual([2, expect.stringMatching(/does not.*work/)]);
    game.press('p');
    expect(game.scene()).toMatchObject({ state: 'start', level: 1 });
    game.press('i');
    expect(game.words()).toContain('1 of 3');
    game.press('Escape');
    expect(game.scene()).toMatchObject({ state: 'start', level: 1 });
  });

  test('they can be turned off, which is remembered', async () => {
    const game = await play(undefined, { files });
    game.press('Escape');
    game.press('Shift-I');
    game.walk();
    game.press('Enter');
    expect(game.scene()).toMatchObject({ state: 'start', level: 2 });
    await game.machine.saved();
    const again = await play(undefined, { files: { ...files, 'save/init': await game.disk.read('save/init') } });
    expect(again.scene().state).toBe('start');
  });

  test('the story and the author show in every mode, and a level’s own author comes first', async () => {
    const game = await play([{ fields: field(9, [...latin1('Ann'), 0]) }], { files });
    for (const words of ['First words', 'by Ann']) {
      for (const { id } of DISPLAY_MODES) {
        game.machine.mode = id;
        await game.machine.pendingArt;
        expect(`${id}: ${game.words()}`).toContain(words);
      }
      game.press('Escape');
    }
  });

  test('a damaged story is reported, and the set plays', async () => {
    const game = await play(undefined, { files: { 'sets/Test.ccx': '<levelset>' } });
    expect([game.scene().state, game.events('error').map(({ message }) => message)]).toEqual([
      'start',
      [expect.stringContaining('sets/Test.ccx: not a story file')],
    ]);
  });
});
