// What pages have beyond the standard.

/** A game for an embed's frame: a packed record, or the bytes of a file. */
interface EmbeddedGame {
  mode: string;
  packed: string;
  file: Uint8Array;
}

/** What the bots' worker starts from. */
interface WorkerRuntime {
  pyodide: string;
  engine: string;
  worker: string | null;
  touchPoints: number;
}

interface Window {
  /** All that Python reads from the scripts. lib/boot.js sets it. */
  trimato: {
    /** The site's address. */
    base: string;
    /** What every key in storage begins with. */
    prefix: string;
    /** Left for the next screen that Python opens, which takes it. */
    imported: Uint8Array | null;
    /** Shows an error, and tells the page with the event `trimato:fault`. */
    fail(detail: string): void;
    runtime: WorkerRuntime;
    game?: EmbeddedGame;
    /** On the app's page: what storage has refused, and the way to export what is kept under a key. */
    memory?: Map<string, string>;
    export?(key: string): void;
  };
}

interface WindowEventMap {
  "py:progress": CustomEvent<string>;
}

interface Navigator {
  /** Safari's alone: whether the page runs from the Home Screen. */
  standalone?: boolean;
}

// Constants that the site builder writes into the bundles.
declare const POLICY: string;
declare const OLDEST: Record<string, string>;
declare const WORDS: Record<string, Record<string, string>>;
declare const EMBED_STYLE: string;
declare const STORY_STYLE: string;
