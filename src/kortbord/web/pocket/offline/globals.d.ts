// What the build writes at the top of the service worker.
declare const VERSION: string;
declare const FILES: Record<string, import("../kept.js").Listed>;
