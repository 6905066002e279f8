/** The attributes that the page's address gives. Anyone can write a link, so `guarded` is always among them. */
export function attributesInAddress(names: readonly string[]): Record<string, string | boolean> {
  const given = [...new URLSearchParams(location.search)].filter(([name]) => names.includes(name));
  return { ...Object.fromEntries(given), guarded: true };
}
