// The site builder writes this into the service worker.
declare const PRECACHE: import("./checker.js").Entry[];
