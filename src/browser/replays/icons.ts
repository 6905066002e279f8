export const ICONS = {
  play: 'M3 1.5l11 6.5-11 6.5z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  stepBack: 'M2 3h2v10H2zM13 3v10L5 8z',
  stepOn: 'M12 3h2v10h-2zM3 3l8 5-8 5z',
  link: 'M4 4h3v2H4a2 2 0 000 4h3v2H4a4 4 0 010-8zM12 4a4 4 0 010 8H9v-2h3a2 2 0 000-4H9V4zM5 7h6v2H5z',
  clip: 'M7 1h2v6h3l-4 4-4-4h3zM2 13h12v2H2z',
  flag: 'M2 1h2v14H2zM5 1.5h10l-3 3.75L15 9H5z',
  close: 'M3.4 2L8 6.6 12.6 2 14 3.4 9.4 8l4.6 4.6-1.4 1.4L8 9.4 3.4 14 2 12.6 6.6 8 2 3.4z',
};
