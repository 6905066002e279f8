/** Elements described as plain data, so that a view can say all that it shows and only the differences reach the page. */

type Attributes = Readonly<Record<string, string | undefined>>;

export type Markup =
  | string
  | { readonly tag: string; readonly attributes: Attributes; readonly children: readonly Markup[] };

const SVG_TAGS = ['svg', 'path'];

const shown = new WeakMap<Node, Markup>();

/** A string in place of the attributes is the class. */
export function tag(
  name: string,
  attributes: Attributes | string,
  ...children: (Markup | false | undefined)[]
): Markup {
  return {
    tag: name,
    attributes: typeof attributes === 'string' ? { class: attributes || undefined } : attributes,
    children: children.filter((child) => child !== false && child !== undefined),
  };
}

/** The names whose values are true, as a class. */
export function classes(flags: Readonly<Record<string, unknown>>): string | undefined {
  return (
    Object.keys(flags)
      .filter((name) => flags[name])
      .join(' ') || undefined
  );
}

/** Makes the children of `parent` match. */
export function patch(parent: Element, children: readonly Markup[]): void {
  let node = parent.firstChild;
  for (const child of children) {
    const before = node ? shown.get(node) : undefined;
    const fits = before !== undefined && tagOf(before) === tagOf(child);
    const current = fits ? node! : create(child);
    if (!node) parent.append(current);
    else if (!fits) node.replaceWith(current);
    if (child !== before) update(current, child, fits ? before : undefined);
    node = current.nextSibling;
  }
  while (parent.childNodes.length > children.length) parent.lastChild!.remove();
}

const tagOf = (markup: Markup): string => (typeof markup === 'string' ? '' : markup.tag);

function create(markup: Markup): ChildNode {
  const name = tagOf(markup);
  if (SVG_TAGS.includes(name)) return document.createElementNS('http://www.w3.org/2000/svg', name);
  return name ? document.createElement(name) : document.createTextNode('');
}

function update(node: ChildNode, markup: Markup, before: Markup | undefined): void {
  shown.set(node, markup);
  if (typeof markup === 'string') return void (node.nodeValue = markup);
  const [target, old] = [node as HTMLElement, typeof before === 'object' ? before.attributes : {}];
  for (const name in { ...old, ...markup.attributes }) {
    const value = markup.attributes[name];
    if (value === old[name]) continue;
    // A Content-Security-Policy may forbid the style attribute, but not the property.
    if (name === 'style') target.style.cssText = value ?? '';
    else if (value === undefined) target.removeAttribute(name);
    else target.setAttribute(name, value);
  }
  patch(target, markup.children);
}
