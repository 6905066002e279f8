import type { Plugin } from 'vite';

/** Runs last in a module. V8 makes an object fast, and its values constants, once it is listed as another's prototype. */
const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
  Object.defineProperty(__vite_ssr_exports__, name, { value });
}
for (const name in Object.create(__vite_ssr_exports__)) break;`;

/** An enum has been compiled to a variable too, but never changes. */
const EXPORTED_VARIABLE = /^export (let|var) (?!\w+ = \/\* @__PURE__ \*\/ \(?function)/m;

/**
 * In Node, Vitest makes every use of an import a look-up in a dictionary and a call to a getter, which slows the
 * drawing and the rules several times over. This turns a module's getters into plain values once it has run. So an
 * exported variable would not be seen to change, and a module that has one is left alone.
 */
export const plainExports: Plugin = {
  name: 'plain-exports',
  enforce: 'post',
  transform(code, id) {
    if (!id.endsWith('.ts') || EXPORTED_VARIABLE.test(code)) return undefined;
    return { code: `${code}\n;${SETTLE}`, map: null };
  },
};
