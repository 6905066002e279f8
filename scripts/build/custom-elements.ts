/** Writes the custom-elements manifest, from the declarations and comments that the types are made from. */
import { readFileSync } from 'node:fs';
import { parseSync, type ESTree, type Plugin } from 'vite';

interface Described {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
}

type Member = ESTree.TSPropertySignature | ESTree.MethodDefinition | ESTree.PropertyDefinition;

/** The members of an exported class or interface that have a plain name. */
function membersOf(path: string, owner: string): { member: Member; described: Described }[] {
  const source = readFileSync(path, 'utf8');
  const { program, comments } = parseSync(path, source);
  const declared = program.body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : undefined))
    .find((node) => node && 'id' in node && (node.id as ESTree.BindingIdentifier).name === owner);
  const members = (declared as ESTree.Class).body.body as Member[];
  return members
    .filter(({ key, computed }) => key && key.type !== 'PrivateIdentifier' && !computed)
    .map((member) => {
      const comment = comments.find(({ end }) => end <= member.start && !source.slice(end, member.start).trim());
      const type = (
        'value' in member && member.value && 'params' in member.value
          ? member.value.returnType
          : (member as ESTree.PropertyDefinition).typeAnnotation
      )?.typeAnnotation;
      const described = {
        name: source.slice(member.key.start, member.key.end).replaceAll("'", ''),
        description: comment?.value.replace(/\s*(^|\n\s*)\*\s*/g, ' ').trim(),
        type: type && { text: source.slice(type.start, type.end) },
      };
      return { member, described };
    });
}

function classMembers(): object[] {
  return membersOf('src/browser/element.ts', 'OverscanGame')
    .filter(({ described }) => !/^(constructor|observedAttributes|\w+Callback)$/.test(described.name))
    .map(({ member, described: { type, ...described } }) => {
      if (member.type !== 'MethodDefinition' || member.kind === 'get')
        return { kind: 'field', ...described, type, static: member.static || undefined };
      const parameters = member.value.params.map((parameter) => {
        const optional = parameter.type === 'AssignmentPattern' || ('optional' in parameter && parameter.optional);
        const { name } = (parameter.type === 'AssignmentPattern' ? parameter.left : parameter) as { name: string };
        return { name, optional: optional || undefined };
      });
      return { kind: 'method', ...described, parameters, return: { type } };
    });
}

export function customElementsManifest(): object {
  const [attributes, events] = ['OverscanAttributes', 'OverscanEvents'].map((owner) =>
    membersOf('src/browser/public-types.ts', owner).map(({ described }) => described),
  );
  const [name, tagName, path] = ['OverscanGame', 'overscan-game', 'dist/lib/index.js'];
  const fields = attributes.map((attribute) => ({ kind: 'field', ...attribute, attribute: attribute.name }));
  const element = {
    kind: 'class',
    customElement: true,
    name,
    tagName,
    description: 'A game of about 1990 on emulated video and sound hardware.',
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: attributes.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: [...fields, ...classMembers()],
    events,
  };
  const declaration = { name, module: path };
  const exports = [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations: [element], exports }] };
}

export const customElements: Plugin = {
  name: 'custom-elements',
  generateBundle() {
    const source = JSON.stringify(customElementsManifest(), undefined, 2);
    this.emitFile({ type: 'asset', fileName: 'custom-elements.json', source });
  },
};
