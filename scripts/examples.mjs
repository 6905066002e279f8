// Serves the examples beside the built embed, and opens the first: `npm run examples`.
import { preview } from 'vite';

await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: '.' },
  preview: { open: '/examples/four-machines.html' },
}).then(({ resolvedUrls: { local } }) => {
  for (const page of ['four-machines.html', 'kiosk.html', 'template/index.html'])
    console.log(`${local[0]}examples/${page}`);
});
