// ../build.sh writes these at the top of the service worker.

/** A digest of all the site's files. */
declare const BUILD: string;
/** What `shasum -a 256` prints for each of them. */
declare const SUMS: string;
