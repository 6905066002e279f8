type Attributes = Readonly<Record<string, string>>;

/** Builds an element without parsing any HTML, so text stays text and strict pages allow it. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** The window that shows a node. After a move to another document, that is not the one that loaded this script. */
export function windowOf(node: Element): typeof window {
  return node.ownerDocument.defaultView ?? window;
}
