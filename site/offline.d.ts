/** What the press puts in front of offline.js. */
declare const SITE: { version: string; files: string[] };
