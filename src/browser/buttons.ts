/** What buttons need, wherever they are. */

/** A picture of one filled path, in the colour of the text. */
export function icon(path: string, viewBox = '0 0 16 16'): SVGElement {
  const [svg, shape] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  shape.setAttribute('d', path);
  shape.setAttribute('fill', 'currentColor');
  svg.append(shape);
  return svg;
}

/** Makes a click on a button in `container` leave the focus where it is, so that a game in play does not pause. */
export function keepFocus(container: HTMLElement): void {
  container.addEventListener('mousedown', (event) => {
    if (!(event.target as Element).closest('input, select, textarea')) event.preventDefault();
  });
}
