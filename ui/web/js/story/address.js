// A story in the address of a link or a plain iframe.

/** @typedef {{record: string, story: string, mode: string | null}} StoryFields */

/**
 * The fields of an address, if it has a story. Messengers add their own after ours.
 * @param {string} hash
 * @returns {StoryFields | null}
 */
export function storyFields(hash) {
  const fields = new URLSearchParams(hash.slice(1).replaceAll("&amp;", "&"));
  const [record, story] = ["r", "story"].map((name) => /^[\w.-]*[\w-]/.exec(fields.get(name) ?? "")?.[0]);
  return record && story ? { record, story, mode: fields.get("mode") } : null;
}
