/** The path of the file of which `path` is an old copy, if it is one. `keepAside` names such copies. */
export function originalOf(path: string): string | undefined {
  return /^(.*[^/])\.\d+\.bak$/i.exec(path)?.[1];
}
