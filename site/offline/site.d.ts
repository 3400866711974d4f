/** One download of the offline copy: a file, or a pack of `pages`. `sent` is its size from a host that gzips. */
interface Parcel {
  file: string;
  pages?: string[];
  sent: number;
}

/** What site/tools/offline.mjs tells the worker of this version of the site. `bytes` is the room that its copy takes. */
declare const SITE: { version: string; parcels: Parcel[]; bytes: number };

/** What the worker tells the pages. `done` and `total` are bytes of download. */
interface CopyReport {
  state: "none" | "copying" | "cut" | "full" | "refused" | "ready";
  /** There is a whole copy to use meanwhile, though it may be of an earlier version. */
  hasSpare: boolean;
  done: number;
  total: number;
  bytes: number;
}

/** What a page asks of the worker. */
type Errand = { act: "keep" | "resume" | "remove" } | { act: "note"; addresses: string[] };
