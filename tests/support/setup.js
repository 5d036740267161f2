import { afterAll, vi } from 'vitest';

// Test files share their process, so that the source is loaded and made hot only once.
afterAll(() => vi.unstubAllGlobals());
