/** Test files share their modules. An import that is cut off by the end of its file would fail in every later one. */
import { afterAll, vi } from 'vitest';

afterAll(() => vi.dynamicImportSettled());
