/** An element's attributes written as a link, and as each kind of snippet. Their values are always escaped. */

/** Attributes and their values. An empty value is a flag. */
export type SharedAttributes = Readonly<Record<string, string>>;

export interface ShareForm {
  readonly name: string;
  readonly help: string;
  /** `site` is the address of the site's folder. */
  write(attributes: SharedAttributes, site: URL): string;
}

/** The iframe's size: a VGA screen, and the toolbar below it. */
const FRAME = { width: '640', height: String(480 + 44) };

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Escapes HTML, and all but printable ASCII, since a snippet may be pasted into a page of any encoding. */
function escaped(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`);
}

function tag(name: string, attributes: SharedAttributes): string {
  const written = Object.entries(attributes).map(([key, value]) => (value ? `${key}="${escaped(value)}"` : key));
  return `<${[name, ...written].join(' ')}></${name}>`;
}

function address(page: string, site: URL, attributes: SharedAttributes = {}): string {
  const url = new URL(page, site);
  // A slash is safe in a query, and DOS switches read better with it.
  url.search = new URLSearchParams(attributes).toString().replaceAll('%2F', '/');
  return url.href;
}

function withScript(script: SharedAttributes, attributes: SharedAttributes): string {
  const guard: SharedAttributes = attributes.args ? { guarded: '' } : {};
  return `${tag('script', script)}\n${tag('overscan-game', { ...attributes, ...guard, controls: '' })}`;
}

export const SHARE_FORMS: readonly ShareForm[] = [
  {
    name: 'Link',
    help: 'Opens this page, set up as it is now.',
    write: (attributes, site) => address('./', site, attributes),
  },
  {
    name: 'Module script',
    help: 'For your own page. From another origin, this site must be served with CORS.',
    write: (attributes, site) => withScript({ type: 'module', src: address('embed/overscan.js', site) }, attributes),
  },
  {
    name: 'Classic script',
    help: 'For your own page, on any origin, or opened as a file.',
    write: (attributes, site) => withScript({ defer: '', src: address('embed/overscan.classic.js', site) }, attributes),
  },
  {
    name: 'iframe',
    help: 'For blogs and forums that do not take scripts.',
    write: (attributes, site) =>
      tag('iframe', {
        src: address('embed/iframe.html', site, { ...attributes, controls: 'on' }),
        title: 'Overscan',
        ...FRAME,
        style: 'max-width: 100%; max-height: 100svh; border: 0',
        allow: 'fullscreen; gamepad; clipboard-write',
      }),
  },
];
