// Runs inside every page, before anything is fetched. It is ES5, so that any browser can be told it is too old.
// The builder supplies POLICY and OLDEST.

// The policy in the markup cannot name our origin: the builder does not know it, and WebKit takes 'self' to
// mean nothing in a sandboxed frame. This second policy narrows the first one to it.
function confineToOrigin() {
  var meta = document.createElement("meta");
  // 'self' stays for hosts that a policy cannot spell, such as an IPv6 address.
  var origin = "'self' " + location.protocol + "//" + location.host;
  meta.httpEquiv = "Content-Security-Policy";
  meta.content = POLICY.replace(/\*/g, origin);
  document.head.appendChild(meta);
}

/** @param {string} name */
function isOlder(name) {
  var found = navigator.userAgent.match(name + "/(\\d+)");
  return found && Number(found[1]) < Number(OLDEST[name]);
}

// Apps on iOS report any Safari version they like, so Safari is known by syntax that came with 16.4.
function hasNewSyntax() {
  try {
    return Boolean(new Function("class Probe { static { /(?<=a)b/ } }"));
  } catch (error) {
    return !(error instanceof SyntaxError);
  }
}

confineToOrigin();
if (typeof WebAssembly !== "object" || isOlder("Chrome") || isOlder("Firefox") || !hasNewSyntax()) {
  document.documentElement.setAttribute("data-fault", "unsupported");
}
